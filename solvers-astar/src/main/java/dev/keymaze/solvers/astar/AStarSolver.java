package dev.keymaze.solvers.astar;

import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.State;
import dev.keymaze.core.Support;
import dev.keymaze.core.collect.MinHeap;
import dev.keymaze.core.collect.SearchTree;

/**
 * A* over (cell, flags). It takes every map, and is optimal with any admissible heuristic, consistent or not.
 *
 * <pre>{@code Solver mine = new AStarSolver("mine", search -> (cell, flags) -> 0);}</pre>
 */
public final class AStarSolver implements Solver {
    private final String name;
    private final Heuristic heuristic;

    /** Creates {@code astar}. */
    public AStarSolver() {
        this("astar", Heuristic.ZERO);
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
        return "A* with Manhattan distance by way of the missing keys";
    }

    @Override
    public Support support(Maze maze) {
        return new Support.Takes(50);
    }

    @Override
    public Outcome search(Search search) {
        Heuristic.Estimator estimator = heuristic.prepare(search);
        SearchTree tree = new SearchTree(search);
        MinHeap open = new MinHeap(search);
        State start = search.space().start();
        open.push(0, tree.improve(start.cell(), start.flags(), 0, SearchTree.NONE));
        while (!open.isEmpty()) {
            long priority = open.leastPriority();
            int id = open.pop();
            int cell = tree.cell(id);
            long flags = tree.flags(id);
            long cost = tree.cost(id);
            if (priority - cost > estimator.estimate(cell, flags)) {
                continue;
            }
            search.raiseLowerBound(priority);
            if (search.space().isGoal(cell, flags)) {
                return search.solved(tree.pathTo(id));
            }
            Moves moves = search.expand(cell, flags, cost);
            for (int i = 0; i < moves.count(); i++) {
                int next = tree.improve(moves.cell(i), moves.flags(i), cost + moves.cost(i), id);
                if (next != SearchTree.NONE) {
                    long estimate = estimator.estimate(moves.cell(i), moves.flags(i));
                    if (estimate != Heuristic.DEAD_END) {
                        open.push(tree.cost(next) + estimate, next);
                    }
                }
            }
        }
        return search.noRoute();
    }
}
