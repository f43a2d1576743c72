package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.SparseTree;
import dev.keymaze.graph.Digraph;

/** A state space for a {@link ModelSearch}. A state is a place and flags, and each model says what those stand for. */
public interface Model extends BestFirst.GoalTest, BestFirst.MoveSource {
    /** Returns a search tree that holds the first state. */
    SparseTree newTree(Memory memory);

    /** Returns an admissible estimate of the cost from a state to the goal, or at least {@link Digraph#FAR} if it has no route. */
    long estimate(int place, long flags);

    /** Takes the path to a goal state, which is cheaper than the incumbent. */
    void accept(SparseTree tree, int goal);

    /** Returns whether to expand a state whose turn has come, or else to prune it. */
    default boolean admits(int place, long flags, long cost) {
        return true;
    }

    /** Returns whether it has a cheapest route of the maze, so that its lower bounds hold for the maze. */
    default boolean hasEveryRoute() {
        return true;
    }

    /** Returns the number of a state's layer. The states of one layer compete for the width of a beam. */
    default long layer(int place, long flags) {
        return Long.bitCount(flags);
    }

    /** Returns what to add to a state's priority, to steer a beam. It must be 0 if the search is to be exact. */
    default long penalty(long flags) {
        return 0;
    }
}
