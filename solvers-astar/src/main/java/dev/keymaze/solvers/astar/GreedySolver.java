package dev.keymaze.solvers.astar;

import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.search.GridMoves;
import dev.keymaze.core.search.Order;

/** Greedy best-first search, which goes wherever the estimate is least. Its route is legal, and may be far from the cheapest. */
public final class GreedySolver implements Solver {
    /** Creates the solver. */
    public GreedySolver() {}

    @Override
    public String name() {
        return "greedy";
    }

    @Override
    public String description() {
        return "Greedy best-first search: follows the estimate of astar alone, and proves no route cheapest";
    }

    @Override
    public double promisedRatio() {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public Outcome search(Search search) {
        Order order = Order.greedy(new ManhattanHeuristic().prepare(search));
        return GridMoves.findRoute(search, order, search.space()::isGoal)
                .map(search::found)
                .orElseGet(search::noRoute);
    }
}
