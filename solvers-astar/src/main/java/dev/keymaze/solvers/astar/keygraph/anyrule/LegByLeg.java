package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Limits;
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
     * That takes only as many short searches as there are pickups, however many orders they could come in. Where that
     * state, or then the goal, is not soon found, it settles for the nearest key or item of any kind.
     */
    static Optional<Route> climb(RuleGraph graph, RuleEstimator estimator, Search search) {
        LegMoves moves = graph.moves();
        LegByLeg walk = new LegByLeg(moves, search);
        Order nearest = (node, flags, cost) ->
                estimator.estimate(node, flags) == Heuristic.DEAD_END ? Heuristic.DEAD_END : cost;
        while (!moves.isGoal(walk.node, walk.flags)) {
            int left = estimator.pickupsLeft(walk.node, walk.flags);
            long taken = graph.taken(walk.flags);
            Limits oneSweep = Limits.NONE.withMaxStates(graph.targets().nodes);
            if (!walk.goTo(
                            (node, flags) -> estimator.pickupsLeft(node, flags) < left || moves.isGoal(node, flags),
                            left == 0 ? Order.aStar(estimator) : nearest,
                            oneSweep)
                    && !walk.goTo(
                            (node, flags) -> graph.taken(flags) > taken || moves.isGoal(node, flags),
                            nearest,
                            Limits.NONE)) {
                return Optional.empty();
            }
        }
        return Optional.of(walk.route());
    }

    /** Walks to the first state in an order that passes a test, and returns whether it found one within some limits. */
    boolean goTo(BestFirst.GoalTest test, Order order, Limits limits) {
        try (Budget leg = search.budget().nest(limits)) {
            SparseTree tree = new SparseTree(node, flags, leg);
            BestFirst loop = new BestFirst(search.within(leg), tree, Order.provingNothing(order));
            OptionalInt last = leg.attempt(() -> loop.run(test, moves)).orElse(OptionalInt.empty());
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
