package dev.keymaze.solvers.astar;

import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Support;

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
        return new AStar(search, Heuristic.ZERO).run();
    }
}
