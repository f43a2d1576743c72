package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.function.BooleanSupplier;

/**
 * Runs the strategies by turns, until the best lower bound meets the best route. Which of the two exact ones suits a
 * map is hard to tell beforehand, so the one that had the higher bound after the same effort gets most of the turns.
 * None is ever starved.
 */
public final class Portfolio {
    /** The work of one turn: enough that changing turns costs little. */
    private static final long TURN = 1000;

    /** A runner that trails pays this many times over for its work. Equal shares take up to four times as long. */
    private static final int TRAILING = 10;

    /** Past this work, the bounds say more than the shape of the search does. */
    private static final long EARLY = 32 * TURN;

    // Most maps are settled in the first few turns by the runner that suits them, and should not pay for the others.
    private static final long SECOND_STARTS = 12 * TURN;
    private static final long ROUTE_FINDER_STARTS = 200 * TURN;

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

        Runner(Strategy strategy, long workToWait) {
            this.strategy = strategy;
            this.account = workToWait;
        }

        boolean hasRun() {
            return spent > 0;
        }

        void takeTurn(BooleanSupplier isTrailing) {
            long before = problem.budget.workDone();
            strategy.runUntil(before + TURN);
            long used = problem.budget.workDone() - before;
            spent += used;
            while (bounds.size() < spent / TURN) {
                bounds.add(strategy.lowerBound());
            }
            account = strategy.hasGivenUp() ? Long.MAX_VALUE : account + (isTrailing.getAsBoolean() ? TRAILING : 1) * used;
        }

        /** Returns whether its bound was behind the other's after the same work. */
        boolean trails(Runner other) {
            int turn = Math.min(bounds.size(), other.bounds.size()) - 1;
            return turn >= 0 && !other.strategy.hasGivenUp() && bounds.get(turn) < other.bounds.get(turn);
        }
    }

    private Portfolio(Problem problem) {
        this.problem = problem;
        this.relaxation = new DecrementalRelaxation(problem);
        BranchAndBound branchAndBound = new BranchAndBound(problem);
        boolean hasOptionalKeys = problem.keys.all != problem.keys.required;
        this.branching = new Runner(branchAndBound, hasOptionalKeys ? SECOND_STARTS : 0);
        this.tracking = new Runner(relaxation, hasOptionalKeys ? 0 : SECOND_STARTS);
        this.dives = new Runner(new BeamSearch(problem, branchAndBound::latest), ROUTE_FINDER_STARTS);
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
                dives.takeTurn(() -> true);
            } else if (dives.account < Math.min(branching.account, tracking.account)) {
                dives.takeTurn(() -> true);
            } else if (tracking.account < branching.account) {
                tracking.takeTurn(() -> fansOut() || tracking.trails(branching));
            } else {
                branching.takeTurn(() -> !fansOut() && branching.trails(tracking));
            }
            lowerBound = Math.max(branching.strategy.lowerBound(), tracking.strategy.lowerBound());
        }
    }
}
