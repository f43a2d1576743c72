package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.collect.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the cheapest ways from a stop to a target with given keys in hand: A*, guided by {@link Distances}. */
final class LegFinder {
    private final Effort effort;
    private final KeyGraph map;
    private final Graph graph;
    private final Distances distances;
    private final Frontier frontier;
    private final IntList touched;
    private final long[] cost;
    private final int[] parent;
    private final int[] parentEdge;
    private long shutDoors;

    LegFinder(KeyGraph map, Distances distances, Effort effort) {
        this.effort = effort;
        this.map = map;
        this.graph = map.graph;
        this.distances = distances;
        // On a grid, a step away from the target adds two to the estimate.
        this.frontier = new Frontier(2, effort);
        this.touched = new IntList(effort);
        this.cost = effort.longs(graph.nodes);
        this.parent = effort.ints(graph.nodes);
        this.parentEdge = effort.ints(graph.nodes);
        Arrays.fill(cost, Graph.FAR);
    }

    /** Returns a way to each stop of the target that can be reached before any other of its stops. */
    @Nullable
    Way find(int from, int target, long held) {
        long[] toGo = distances.to(target).costs();
        while (!touched.isEmpty()) {
            cost[touched.removeLast()] = Graph.FAR;
        }
        shutDoors = 0;
        cost[from] = 0;
        touched.add(from);
        frontier.reset(toGo[from]);
        Way ways = null;
        int wanted = map.stopsOf(target).length;
        for (int node = from; node != Frontier.EMPTY && wanted > 0; node = frontier.pop()) {
            if (frontier.priority() > cost[node] + toGo[node]) {
                continue;
            }
            long missing = map.takes(node) & ~held;
            if (missing != 0) {
                shutDoors |= (missing & shutDoors) == 0 ? Long.lowestOneBit(missing) : 0;
            } else if (map.isStopOf(target, node)) {
                ways = trace(from, node, ways);
                wanted--;
            } else {
                relaxEdges(node, toGo);
            }
            effort.work(1 + graph.degree(node) / 8);
        }
        return ways;
    }

    private void relaxEdges(int node, long[] toGo) {
        long here = cost[node];
        for (int edge = graph.first[node], end = graph.first[node + 1]; edge < end; edge++) {
            int next = graph.to[edge];
            long there = here + graph.weight[edge];
            if (there < cost[next] && toGo[next] != Graph.FAR) {
                if (cost[next] == Graph.FAR) {
                    touched.add(next);
                }
                cost[next] = there;
                parent[next] = node;
                parentEdge[next] = edge;
                frontier.push(there + toGo[next], next);
            }
        }
    }

    private Way trace(int from, int stop, @Nullable Way others) {
        long doors = map.takes(stop);
        long keysPassed = 0;
        long junctions = 0;
        int length = 0;
        for (int node = stop; node != from; length++) {
            node = parent[node];
            doors |= map.takes(node);
            keysPassed |= map.keysPassedAt(node);
            junctions |= map.junctionAt(node);
        }
        // The search has counted one way's worth, but a key in many places has a way to each.
        effort.work(others == null ? 0 : length / 8);
        return new Way(stop, cost[stop], doors, keysPassed, junctions, others);
    }

    /** Returns keys for want of which the last search was turned back. Without any of them, no way is cheaper. */
    long shutDoors() {
        return shutDoors;
    }

    /** Adds the edges of a way that was found before. */
    void addEdges(int from, int target, Way way, IntList edges) {
        find(from, target, way.doors());
        int start = edges.size();
        for (int node = way.stop(); node != from; node = parent[node]) {
            edges.add(parentEdge[node]);
        }
        edges.reverseFrom(start);
    }
}
