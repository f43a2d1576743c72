package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.function.IntSupplier;

/**
 * Runs the strategies by turns, until the best lower bound meets the best route. Which of the two exact ones suits a
 * map is hard to tell beforehand, so the one that had the higher bound after the same effort gets most of the turns.
 * None is ever starved.
 */
public final class Portfolio {
    private static final long TURN = 1000;

    // What a unit of effort costs a runner. The one with the least on its account goes next.
    private static final int LEADING = 1;
    private static final int TRAILING = 6;
    private static final int FAR_BEHIND = 24;
    private static final int DIVING = 10;

    /** A runner whose bound is this share lower is far behind. */
    private static final double WIDE_GAP = 0.2;

    /** Past this effort, the bounds say more than the shape of the search does. */
    private static final long EARLY = 32 * TURN;

    private final Problem problem;
    private final DecrementalRelaxation relaxation;
    private final Runner branching;
    private final Runner tracking;
    private final Runner dives;

    private final class Runner {
        final Strategy strategy;

        /** Its lower bound after each turn's worth of effort. */
        final LongList bounds = new LongList(problem.budget);

        long spent;
        long account;

        Runner(Strategy strategy, long turnsToWait) {
            this.strategy = strategy;
            this.account = turnsToWait * TURN;
        }

        boolean hasRun() {
            return spent > 0;
        }

        void takeTurn(IntSupplier rate) {
            long before = problem.budget.workDone();
            strategy.runUntil(before + TURN);
            long used = problem.budget.workDone() - before;
            spent += used;
            while (bounds.size() < spent / TURN) {
                bounds.add(strategy.lowerBound());
            }
            account = strategy.hasGivenUp() ? Long.MAX_VALUE : account + rate.getAsInt() * used;
        }

        /** The farther its bound was behind the other's after the same effort, the dearer its turns. */
        int rateAgainst(Runner other) {
            int turn = Math.min(bounds.size(), other.bounds.size()) - 1;
            if (turn < 0 || other.strategy.hasGivenUp() || bounds.get(turn) >= other.bounds.get(turn)) {
                return LEADING;
            }
            double gap = 1 - (double) bounds.get(turn) / other.bounds.get(turn);
            return (int) (TRAILING + (FAR_BEHIND - TRAILING) * Math.min(1, gap / WIDE_GAP));
        }
    }

    private Portfolio(Problem problem) {
        this.problem = problem;
        this.relaxation = new DecrementalRelaxation(problem);
        BranchAndBound branchAndBound = new BranchAndBound(problem);
        // Most maps are settled in the first few turns, and should not pay for the other runners.
        boolean hasOptionalKeys = problem.keys.all != problem.keys.required;
        this.branching = new Runner(branchAndBound, hasOptionalKeys ? 10 : 0);
        this.tracking = new Runner(relaxation, hasOptionalKeys ? 0 : 16);
        this.dives = new Runner(new BeamSearch(problem, branchAndBound::latest), 200);
    }

    /** Searches a reduced maze to the end. */
    public static Outcome solve(KeyGraph map, Search search) {
        Problem problem = new Problem(map, search);
        if (problem.relaxations.ofAllRoutes().isPresent()) {
            new Portfolio(problem).closeTheGap(search);
        }
        return problem.incumbent.asAnswer();
    }

    /** An early lead does not last if tracking is about to try every set of many keys. */
    private boolean fansOut() {
        return tracking.spent < EARLY && relaxation.fansOut();
    }

    private void closeTheGap(Search search) {
        long lowerBound = 0;
        while (lowerBound < problem.incumbent.cost()) {
            problem.incumbent.publish();
            search.raiseLowerBound(lowerBound);
            if (!dives.hasRun() && problem.budget.statesLeft() <= TURN) {
                // A turn could reach the limit on states, and a first route takes none.
                dives.takeTurn(() -> DIVING);
            } else if (dives.account < Math.min(branching.account, tracking.account)) {
                dives.takeTurn(() -> DIVING);
            } else if (tracking.account < branching.account) {
                tracking.takeTurn(() -> fansOut() ? FAR_BEHIND : tracking.rateAgainst(branching));
            } else {
                branching.takeTurn(() -> fansOut() ? LEADING : branching.rateAgainst(tracking));
            }
            lowerBound = Math.max(branching.strategy.lowerBound(), tracking.strategy.lowerBound());
        }
    }
}
