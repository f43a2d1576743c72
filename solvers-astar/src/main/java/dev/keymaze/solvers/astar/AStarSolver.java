package dev.keymaze.solvers.astar;

import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Support;

/**
 * A* over (cell, flags). It takes every map, and is optimal with any admissible heuristic, consistent or not.
 *
 * <pre>{@code Solver mine = new AStarSolver("mine", search -> (cell, flags) -> 0);}</pre>
 */
public final class AStarSolver implements Solver {
    private final String name;
    private final Heuristic heuristic;

    /** Creates {@code astar}, whose heuristic is the {@link ManhattanHeuristic}. */
    public AStarSolver() {
        this("astar", new ManhattanHeuristic());
    }

    /** Creates an A* of this name with a heuristic of your own. */
    public AStarSolver(String name, Heuristic heuristic) {
        this.name = name;
        this.heuristic = heuristic;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String description() {
        return heuristic instanceof ManhattanHeuristic
                ? "A* with Manhattan distance by way of the missing keys"
                : "A* with a custom heuristic";
    }

    @Override
    public Support support(Maze maze) {
        return new Support.Takes(50);
    }

    @Override
    public Outcome search(Search search) {
        return new AStar(search, heuristic).run();
    }
}
