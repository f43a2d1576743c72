package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.graph.Digraph;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.function.BooleanSupplier;

/**
 * Runs the strategies by turns, until the best lower bound meets the best route. Which of the two exact ones suits a
 * map is hard to tell beforehand, so the one that had the higher bound after the same work gets most of the turns.
 * The search for better routes gets as many while it finds them. None is ever starved. Work is counted in nodes and
 * not in time, so a map always gives the same route.
 */
public final class Portfolio {
    /** The work of one turn: enough that changing turns costs little. */
    private static final long TURN = 1000;

    /** A runner that trails pays this many times over for its work. Equal shares take up to four times as long. */
    private static final int TRAILING = 10;

    /** Past this work, the bounds say more than the shape of the search does. */
    private static final long EARLY = 32 * TURN;

    // Most maps are settled in the first few turns by the runner that suits them, and should not pay for the others.
    private static final long SECOND_STARTS = 16 * TURN;
    private static final long ROUTES_START = 200 * TURN;
    private static final long ANNEALING_STARTS = 2000 * TURN;

    /** Annealing trails once it has done this many times the work after which it last found a better route. */
    private static final int PATIENCE = 3;

    private final Problem problem;
    private final DecrementalRelaxation relaxation;
    private final Runner branching;
    private final Runner relaxing;

    private final Runner annealing;
    private boolean hasWalked;

    private final class Runner {
        final Strategy strategy;

        /** Its lower bound after each turn's worth of work. */
        final LongList bounds = new LongList(problem.budget);

        long spent;
        long spentAtLastRoute;

        /** What it has paid. The runner that has paid least goes next. */
        long account;

        Runner(Strategy strategy, long account) {
            this.strategy = strategy;
            this.account = account;
        }

        void takeTurn(BooleanSupplier isTrailing) {
            long before = problem.budget.workDone();
            long costBefore = problem.incumbent.cost();
            strategy.runUntil(before + TURN);
            long used = problem.budget.workDone() - before;
            spent += used;
            spentAtLastRoute = problem.incumbent.cost() < costBefore ? spent : spentAtLastRoute;
            while (bounds.size() < spent / TURN) {
                bounds.add(strategy.lowerBound());
            }
            long price = isTrailing.getAsBoolean() ? TRAILING * used : used;
            account = strategy.hasGivenUp() ? Long.MAX_VALUE : account + price;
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
        boolean hasOptionalKeys = problem.keys.all != problem.keys.required;
        this.branching = new Runner(new BranchAndBound(problem), hasOptionalKeys ? SECOND_STARTS : 0);
        this.relaxing = new Runner(relaxation, hasOptionalKeys ? 0 : SECOND_STARTS);

        this.annealing = new Runner(new Annealing(problem), ANNEALING_STARTS);
    }

    /** Searches a reduced maze to the end. */
    public static Outcome solve(KeyGraph map, Search search) {
        Problem problem = new Problem(map, search);
        new Portfolio(problem).closeTheGap();
        return problem.incumbent.asAnswer();
    }

    private void closeTheGap() {
        // The first bound takes a sweep of the graph for each key, and a route should not wait long for that.
        if ((long) problem.map.graph.nodes() * Long.bitCount(problem.keys.all) > ROUTES_START) {
            walk();
        }
        long lowerBound = problem.relaxations.ofAllRoutes().isPresent() ? 0 : Digraph.FAR;
        while (lowerBound < problem.incumbent.cost()) {
            problem.incumbent.publish();
            problem.search.raiseLowerBound(lowerBound + problem.map.prepaid());
            takeNextTurn();
            lowerBound = Math.max(branching.strategy.lowerBound(), relaxing.strategy.lowerBound());
        }
    }

    private void takeNextTurn() {
        long exactAccount = Math.min(branching.account, relaxing.account);
        // A turn could reach the limit on states, and a walk takes none.
        if (!hasWalked && (ROUTES_START < exactAccount || problem.budget.statesLeft() <= TURN)) {
            walk();
        } else if (problem.incumbent.exists() && annealing.account < exactAccount) {
            annealing.takeTurn(() -> annealing.spent > PATIENCE * annealing.spentAtLastRoute);
        } else if (relaxing.account < branching.account) {
            relaxing.takeTurn(() -> fansOut() || relaxing.trails(branching));
        } else {
            branching.takeTurn(() -> !fansOut() && branching.trails(relaxing));
        }
    }

    private void walk() {
        hasWalked = true;
        GreedyWalk.run(problem);
    }

    /** An early lead does not last if the relaxation is about to try every set of many keys. */
    private boolean fansOut() {
        return relaxing.spent < EARLY && relaxation.fansOut();
    }
}
