package dev.keymaze.graph;

import dev.keymaze.core.collect.BucketQueue;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.Arrays;

/**
 * Dijkstra's algorithm on a {@link Digraph}, or A* if it is given estimates. The caller drives it, and so decides
 * which nodes may be passed and when to stop:
 *
 * <pre>{@code
 * paths.begin(source);
 * for (int node = paths.next(); node != ShortestPaths.DONE && node != goal; node = paths.next()) {
 *     if (isOpen(node)) {
 *         paths.expand(node);
 *     }
 * }
 * }</pre>
 */
public final class ShortestPaths {
    /** What {@link #next} returns once every node in reach has been returned. */
    public static final int DONE = -1;

    /** As a cost: one that no path improves on. */
    private static final long SHUT = -1;

    private final Digraph graph;
    private final Memory memory;
    private final BucketQueue queue;
    private final long[] costs;
    private final int[] parents;
    private final long[] noEstimates;
    private final int[] touched;
    private int touchedCount;
    private long[] estimates;

    /** Creates a finder that can be used again and again. Each search costs only as much as it touches. */
    public ShortestPaths(Digraph graph, Memory memory) {
        this.graph = graph;
        this.memory = memory;
        this.queue = new BucketQueue(memory, graph.unit());
        this.costs = memory.longs(graph.nodes());
        this.parents = memory.ints(graph.nodes());
        this.noEstimates = memory.longs(graph.nodes());
        this.touched = memory.ints(graph.nodes() + 1);
        this.estimates = noEstimates;
        Arrays.fill(costs, Digraph.FAR);
    }

    /** Begins a search from several different nodes at once. */
    public void begin(int... sources) {
        clear(noEstimates, 0);
        for (int source : sources) {
            reach(source, 0, source);
        }
    }

    /** Begins a search that is guided by a consistent estimate for each node, and keeps out of those that are FAR. */
    public void beginGuided(int source, long[] toGo) {
        clear(toGo, toGo[source]);
        reach(source, 0, source);
    }

    /** Keeps this search out of a node that it has not reached yet, which is quicker than turning back there. */
    public void shut(int node) {
        if (costs[node] == Digraph.FAR) {
            touched[touchedCount++] = node;
            costs[node] = SHUT;
        }
    }

    private void clear(long[] toGo, long leastPriority) {
        for (int i = 0; i < touchedCount; i++) {
            costs[touched[i]] = Digraph.FAR;
        }
        touchedCount = 0;
        estimates = toGo;
        queue.clear(leastPriority);
    }

    /** Returns the next node whose cost is final, or {@link #DONE}. */
    public int next() {
        while (!queue.isEmpty()) {
            int node = queue.pop();
            if (queue.highestPopped() == costs[node] + estimates[node]) {
                return node;
            }
        }
        return DONE;
    }

    /** Goes on from a node that {@link #next} returned. */
    public void expand(int node) {
        long here = costs[node];
        int end = graph.endEdge(node);
        for (int edge = nextBetter(here, graph.firstEdge(node), end);
                edge < end;
                edge = nextBetter(here, edge + 1, end)) {
            reach(graph.to[edge], here + graph.weight[edge], node);
        }
        memory.work(1 + graph.degree(node) / 8);
    }

    /** Most edges improve nothing, and a loop with no call in it passes them far faster. */
    private int nextBetter(long here, int from, int end) {
        int edge = from;
        while (edge < end && here + graph.weight[edge] >= costs[graph.to[edge]]) {
            edge++;
        }
        return edge;
    }

    private void reach(int node, long cost, int parent) {
        if (estimates[node] != Digraph.FAR) {
            touched[touchedCount] = node;
            touchedCount += costs[node] == Digraph.FAR ? 1 : 0;
            costs[node] = cost;
            parents[node] = parent;
            queue.push(cost + estimates[node], node);
        }
    }

    /** Searches to the end, and returns each node's cost from the nearest source, or {@link Digraph#FAR} if there is no way. */
    public long[] costsFrom(int[] sources, Memory owner) {
        begin(sources);
        for (int node = next(); node != DONE; node = next()) {
            expand(node);
        }
        owner.charge((long) Long.BYTES * costs.length);
        return costs.clone();
    }

    /** Returns the cost of the cheapest path to a node that {@link #next} returned. */
    public long cost(int node) {
        return costs[node];
    }

    /** Returns the node before one on its cheapest path; for a source, itself. */
    public int parent(int node) {
        return parents[node];
    }

    /** Adds the edges of the cheapest path to a node, in order. */
    public void addEdges(int goal, IntList edges) {
        int start = edges.size();
        for (int node = goal; parents[node] != node; node = parents[node]) {
            edges.add(graph.cheapestEdge(parents[node], node));
        }
        edges.reverseFrom(start);
    }
}
