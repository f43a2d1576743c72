package dev.keymaze.graph;

import dev.keymaze.core.collect.BucketQueue;
import dev.keymaze.core.collect.Memory;

/** A directed graph with weighted edges, in flat arrays. The edges out of each node are numbered in one run. */
public final class Digraph {
    /** The distance to what cannot be reached. Far above any real total, yet safe to add up a few times. */
    public static final long FAR = 1L << 56;

    private final int nodes;
    private final int[] first;
    private final long unit;
    final int[] to;
    final long[] weight;

    private Digraph(int nodes, int[] first, int[] to, long[] weight, long unit) {
        this.nodes = nodes;
        this.unit = unit;
        this.first = first;
        this.to = to;
        this.weight = weight;
    }

    /** Returns the number of nodes. */
    public int nodes() {
        return nodes;
    }

    /** Returns what one plain step costs, for a {@link BucketQueue}. */
    public long unit() {
        return unit;
    }

    /** Returns the first edge out of a node. */
    public int firstEdge(int node) {
        return first[node];
    }

    /** Returns one more than the last edge out of a node. */
    public int endEdge(int node) {
        return first[node + 1];
    }

    /** Returns the number of edges out of a node. */
    public int degree(int node) {
        return first[node + 1] - first[node];
    }

    /** Returns the node that an edge leads to. */
    public int to(int edge) {
        return to[edge];
    }

    /** Returns what an edge costs. */
    public long weight(int edge) {
        return weight[edge];
    }

    /** Returns the cheapest edge between two nodes, which must have one. */
    public int cheapestEdge(int from, int target) {
        int cheapest = -1;
        for (int edge = first[from]; edge < first[from + 1]; edge++) {
            if (to[edge] == target && (cheapest < 0 || weight[edge] < weight[cheapest])) {
                cheapest = edge;
            }
        }
        return cheapest;
    }

    /** Returns whether so many shortest paths add up to well below {@link #FAR}, so that bounds can scale them freely. */
    public boolean hasRoomFor(int paths) {
        double longest = 0;
        for (int node = 0; node < nodes; node++) {
            long dearest = 0;
            for (int edge = first[node]; edge < first[node + 1]; edge++) {
                dearest = Math.max(dearest, weight[edge]);
            }
            longest += dearest;
        }
        return longest * paths < FAR / 4.0;
    }

    /** Returns the graph with every edge turned round, and numbered anew. */
    public Digraph reversed(Memory memory) {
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
        return new Digraph(nodes, starts, from, weights, unit);
    }

    /** Takes the edges of each node in turn. */
    public static final class Builder {
        private final Memory memory;
        private final int[] first;
        private int[] to;
        private long[] weight;
        private int node;
        private int edges;

        /** Begins a graph of so many nodes, with room for as many edges as a grid has. */
        public Builder(int nodes, Memory memory) {
            this.memory = memory;
            this.first = memory.ints(nodes + 1);
            this.to = memory.ints(4 * nodes);
            this.weight = memory.longs(4 * nodes);
        }

        /** Adds an edge out of the present node. */
        public void addEdge(int target, long cost) {
            if (edges == to.length) {
                to = memory.grow(to);
                weight = memory.grow(weight);
            }
            to[edges] = target;
            weight[edges++] = cost;
        }

        /** Goes on to the next node. */
        public void endNode() {
            first[++node] = edges;
        }

        /** Returns the graph of the nodes that were ended. */
        public Digraph build() {
            return build(1);
        }

        Digraph build(long unit) {
            return new Digraph(node, first, to, weight, unit);
        }
    }
}
