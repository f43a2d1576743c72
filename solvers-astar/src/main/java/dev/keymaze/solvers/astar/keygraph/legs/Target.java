package dev.keymaze.solvers.astar.keygraph.legs;

import dev.keymaze.graph.Digraph;

/**
 * Something to walk to, such as a key, an item or the exit.
 *
 * @param nodes the nodes where it lies
 * @param distances for each node, a cost that no real way from there to the target undercuts
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
public record Target(int[] nodes, long[] distances) {
    /** Returns the least distance from any place where this lies to another target. */
    public long distanceTo(Target other) {
        long least = Digraph.FAR;
        for (int node : nodes) {
            least = Math.min(least, other.distances[node]);
        }
        return least;
    }

    /** Returns the lesser of the two directions between this and another target. */
    public long distanceBetween(Target other) {
        return Math.min(distanceTo(other), other.distanceTo(this));
    }
}
