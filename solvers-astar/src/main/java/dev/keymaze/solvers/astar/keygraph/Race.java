package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.LongList;

/**
 * Runs the strategies by turns, until the best lower bound meets the best route. Which of the two exact ones suits a
 * map is hard to tell beforehand, so the one that had the higher bound after the same effort gets most of the turns.
 * None is ever starved.
 */
final class Race {
    private static final long TURN = 1000;

    // What a unit of effort costs a runner. The one with the least on its account goes next.
    private static final int LEADING = 1;
    private static final int TRAILING = 6;
    private static final int DIVING = 10;

    private final Problem problem;
    private final Runner branching;
    private final Runner tracking;
    private final Runner dives;

    private final class Runner {
        final Strategy strategy;

        /** Its lower bound after each turn's worth of effort. */
        final LongList bounds = new LongList(problem.effort);

        long spent;
        long account;

        Runner(Strategy strategy, long turnsToWait) {
            this.strategy = strategy;
            this.account = turnsToWait * TURN;
        }

        void takeTurn(int rate) {
            long before = problem.effort.spent();
            strategy.runUntil(before + TURN);
            long used = problem.effort.spent() - before;
            spent += used;
            account = strategy.hasGivenUp() ? Long.MAX_VALUE : account + rate * used;
            while (bounds.size() < spent / TURN) {
                bounds.add(strategy.lowerBound());
            }
        }

        boolean trails(Runner other) {
            int turn = Math.min(bounds.size(), other.bounds.size()) - 1;
            return turn >= 0 && !other.strategy.hasGivenUp() && bounds.get(turn) < other.bounds.get(turn);
        }
    }

    Race(Problem problem) {
        this.problem = problem;
        KeyBranching keyBranching = new KeyBranching(problem);
        // Most maps are settled in the first few turns, and should not pay for the other runners.
        this.branching = new Runner(keyBranching, 0);
        this.tracking = new Runner(new KeyTracking(problem), problem.keys.all == problem.keys.required ? 16 : 0);
        this.dives = new Runner(new Dives(problem, keyBranching::latest), 64);
    }

    Outcome run(Search search) {
        try {
            closeTheGap(search);
        } catch (RuntimeException ending) {
            findAnyRoute(ending);
            throw ending;
        }
        return problem.incumbent.asAnswer();
    }

    /** A limit on states leaves time for a first route. Any other limit ends this walk as it did the race. */
    private void findAnyRoute(RuntimeException ending) {
        try {
            if (problem.incumbent.cost() == Graph.FAR) {
                GreedyWalk.run(problem);
            }
        } catch (RuntimeException later) {
            ending.addSuppressed(later);
        }
    }

    private void closeTheGap(Search search) {
        long lowerBound = 0;
        while (lowerBound < problem.incumbent.cost()) {
            problem.incumbent.publish();
            search.raiseLowerBound(lowerBound);
            if (dives.account < Math.min(branching.account, tracking.account)) {
                dives.takeTurn(DIVING);
            } else if (tracking.account < branching.account) {
                tracking.takeTurn(tracking.trails(branching) ? TRAILING : LEADING);
            } else {
                branching.takeTurn(branching.trails(tracking) ? TRAILING : LEADING);
            }
            lowerBound = Math.max(branching.strategy.lowerBound(), tracking.strategy.lowerBound());
        }
    }
}
