package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.collect.Memory;

/**
 * A directed graph with weighted edges, in flat arrays. The edges of node {@code n} are those from {@code first[n]} up
 * to {@code first[n + 1]}.
 */
final class Graph {
    /** Where every route begins. No edge enters it. */
    static final int SOURCE = 0;

    /** Every exit has a free edge to this node, if the goal asks for an exit. No edge leaves it. */
    static final int END = 1;

    /** The distance to what cannot be reached. Far above any real total, yet safe to add up a few times. */
    static final long FAR = 1L << 56;

    final int nodes;
    final int[] first;
    final int[] to;
    final long[] weight;

    private Graph(int nodes, int[] first, int[] to, long[] weight) {
        this.nodes = nodes;
        this.first = first;
        this.to = to;
        this.weight = weight;
    }

    int degree(int node) {
        return first[node + 1] - first[node];
    }

    /** Returns whether every edge out of a node costs something, so that all that lies past it is strictly farther. */
    boolean chargesToLeave(int node) {
        for (int edge = first[node]; edge < first[node + 1]; edge++) {
            if (weight[edge] == 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns the cheapest edge between two nodes, which must have one. */
    int cheapestEdge(int from, int target) {
        int cheapest = -1;
        for (int edge = first[from]; edge < first[from + 1]; edge++) {
            if (to[edge] == target && (cheapest < 0 || weight[edge] < weight[cheapest])) {
                cheapest = edge;
            }
        }
        return cheapest;
    }

    Graph reversed(Memory memory) {
        int edges = first[nodes];
        int[] starts = memory.ints(nodes + 2);
        for (int edge = 0; edge < edges; edge++) {
            starts[to[edge] + 2]++;
        }
        for (int node = 0; node < nodes; node++) {
            starts[node + 2] += starts[node + 1];
        }
        int[] from = memory.ints(edges);
        long[] weights = memory.longs(edges);
        for (int node = 0; node < nodes; node++) {
            for (int edge = first[node]; edge < first[node + 1]; edge++) {
                int slot = starts[to[edge] + 1]++;
                from[slot] = node;
                weights[slot] = weight[edge];
            }
        }
        return new Graph(nodes, starts, from, weights);
    }

    /** Takes the edges of each node in turn. */
    static final class Builder {
        private final Memory memory;
        private final int[] first;
        private int[] to;
        private long[] weight;
        private int node;
        private int edges;

        Builder(int nodes, int expectedEdges, Memory memory) {
            this.memory = memory;
            this.first = memory.ints(nodes + 1);
            this.to = memory.ints(expectedEdges);
            this.weight = memory.longs(expectedEdges);
        }

        void addEdge(int target, long cost) {
            if (edges == to.length) {
                to = memory.grow(to);
                weight = memory.grow(weight);
            }
            to[edges] = target;
            weight[edges++] = cost;
        }

        void endNode() {
            first[++node] = edges;
        }

        Graph build() {
            return new Graph(node, first, to, weight);
        }
    }
}
