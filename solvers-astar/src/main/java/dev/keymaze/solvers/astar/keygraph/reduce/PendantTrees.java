package dev.keymaze.solvers.astar.keygraph.reduce;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.Digraph;

/**
 * The trees of two-way edges that hang from the rest of a graph, found by peeling leaves. Their nodes are ranked with
 * each before its parent. The only way into or out of a node's subtree is by the two edges to its parent.
 */
public final class PendantTrees {
    public static final int NONE = -1;

    private final IntList nodes;
    private final IntList parents;
    private final IntList edgesUp;

    /** Stored plus one, so that 0 means a node of no tree. */
    private final int[] ranks;

    PendantTrees(Digraph graph, Digraph backwards, Memory memory) {
        this.nodes = new IntList(memory);
        this.parents = new IntList(memory);
        this.edgesUp = new IntList(memory);
        this.ranks = memory.ints(graph.nodes());
        int[] children = memory.ints(graph.nodes());
        for (int leaf = 0; leaf < graph.nodes(); leaf++) {
            int node = leaf;
            while (ranks[node] == 0
                    && graph.degree(node) == children[node] + 1
                    && backwards.degree(node) == children[node] + 1
                    && graph.to(onlyEdge(graph, node)) == backwards.to(onlyEdge(backwards, node))) {
                nodes.add(node);
                ranks[node] = nodes.size();
                int edge = onlyEdge(graph, node);
                edgesUp.add(edge);
                node = graph.to(edge);
                parents.add(node);
                children[node]++;
            }
        }
        memory.work(graph.nodes());
    }

    private int onlyEdge(Digraph graph, int node) {
        int edge = graph.firstEdge(node);
        while (ranks[graph.to(edge)] != 0) {
            edge++;
        }
        return edge;
    }

    public int size() {
        return nodes.size();
    }

    public int node(int rank) {
        return nodes.get(rank);
    }

    public int parent(int rank) {
        return parents.get(rank);
    }

    /** Returns the edge from a node to its parent. */
    public int edgeUp(int rank) {
        return edgesUp.get(rank);
    }

    /** Returns a node's rank, or {@link #NONE} if it is in no tree or is the root of one. */
    public int rankOf(int node) {
        return ranks[node] - 1;
    }
}
