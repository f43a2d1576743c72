package dev.keymaze.graph;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.state.Transition;

/** Finds the nodes and edges of a {@link LegGraph}. That class documents the methods. */
interface Tracing {
    /**
     * What was found.
     *
     * @param cells for each node, its cell
     * @param headings for each edge, its heading
     */
    record Traced(Digraph digraph, int stops, int terminals, IntList cells, IntList headings) {}

    Traced traced();

    int nodeAfter(Transition move);

    void unpack(int node, int edge, IntList entered);

    /** Returns the flags of a state with the mode of a node, if nodes have modes. */
    default long withModeOf(int node, long flags) {
        return flags;
    }
}
