package dev.keymaze.graph;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.state.Transition;

/** The nodes and edges of a {@link LegGraph} as they were found. That class documents the methods. */
interface Tracing {
    Digraph digraph();

    int stops();

    int terminals();

    int cell(int node);

    int heading(int edge);

    int nodeAfter(Transition move);

    void unpack(int node, int edge, IntList entered);

    /** Returns the flags of a state with the mode of a node, if nodes have modes. */
    default long withModeOf(int node, long flags) {
        return flags;
    }
}
