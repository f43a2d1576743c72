package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.analysis.LegGraph;
import dev.keymaze.core.analysis.LegMoves;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.Order;
import dev.keymaze.core.search.SparseTree;
import java.util.Optional;
import java.util.OptionalInt;

/** A route that is walked one leg at a time by the real rules, with no going back. */
final class LegByLeg {
    private final LegMoves moves;
    private final Search search;
    private final IntList cells;
    private int node = LegGraph.SOURCE;
    private long flags;

    LegByLeg(LegMoves moves, Search search) {
        this.moves = moves;
        this.search = search;
        this.cells = new IntList(search);
        this.flags = search.space().start().flags();
        cells.add(search.space().start().cell());
    }

    /**
     * Finds a route by enforced hill climbing: it goes to the nearest state with fewer pickups left, again and again.
     * That takes only as many short searches as there are pickups, however many orders they could come in.
     */
    static Optional<Route> climb(LegMoves moves, RuleEstimator estimator, Search search) {
        LegByLeg walk = new LegByLeg(moves, search);
        Order nearest = (node, flags, cost) ->
                estimator.estimate(node, flags) == Heuristic.DEAD_END ? Heuristic.DEAD_END : cost;
        while (!moves.isGoal(walk.node, walk.flags)) {
            int left = estimator.pickupsLeft(walk.node, walk.flags);
            if (!walk.goTo(
                    (node, flags) -> estimator.pickupsLeft(node, flags) < left || moves.isGoal(node, flags),
                    left == 0 ? Order.aStar(estimator) : nearest)) {
                return Optional.empty();
            }
        }
        return Optional.of(walk.route());
    }

    /** Walks to the first state in an order that passes a test, and returns whether there is one. */
    boolean goTo(BestFirst.GoalTest test, Order order) {
        try (Budget leg = search.budget().nest()) {
            SparseTree tree = new SparseTree(node, flags, leg);
            OptionalInt last = new BestFirst(search.within(leg), tree, Order.provingNothing(order)).run(test, moves);
            search.budget().checkTime();
            if (last.isPresent()) {
                moves.addCells(tree, last.getAsInt(), cells);
                node = tree.place(last.getAsInt());
                flags = tree.flags(last.getAsInt());
            }
            return last.isPresent();
        }
    }

    long flags() {
        return flags;
    }

    Route route() {
        return search.space().route(cells.toArray());
    }
}
