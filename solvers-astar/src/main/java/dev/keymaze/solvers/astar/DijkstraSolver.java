package dev.keymaze.solvers.astar;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Support;
import dev.keymaze.core.search.GridMoves;
import dev.keymaze.core.search.Order;

/** Dijkstra's algorithm, which is A* with no heuristic. It takes every map. */
public final class DijkstraSolver implements Solver {
    /** Creates the solver. */
    public DijkstraSolver() {}

    @Override
    public String name() {
        return "dijkstra";
    }

    @Override
    public String description() {
        return "Dijkstra's algorithm: A* with no heuristic";
    }

    @Override
    public Support support(Maze maze) {
        return new Support.Takes(15);
    }

    @Override
    public Outcome search(Search search) {
        return GridMoves.findRoute(search, Order.BY_COST, search.space()::isGoal)
                .map(search::solved)
                .orElseGet(search::noRoute);
    }
}
