package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.collect.IntList;
import java.util.Arrays;

/**
 * Finds a first route by always going to the nearest missing key, until the goal is in reach. That takes one sweep of
 * the graph for each key however hard the map is, and fails only where a one-way leads it into a trap.
 */
final class GreedyWalk {
    private static final int NOWHERE = -1;

    private final Problem problem;
    private final KeyGraph map;
    private final Graph graph;
    private final Loan memory;
    private final Frontier frontier;
    private final long[] costs;
    private final int[] parents;

    private GreedyWalk(Problem problem) {
        this.problem = problem;
        this.map = problem.map;
        this.graph = map.graph;
        this.memory = new Loan(problem.effort);
        this.frontier = new Frontier(1, memory);
        this.costs = memory.longs(graph.nodes);
        this.parents = memory.ints(graph.nodes);
    }

    /** Offers what it finds to the incumbent, and returns the keys that its last route needs; 0 if it found none. */
    static long run(Problem problem) {
        GreedyWalk walk = new GreedyWalk(problem);
        long wanted = problem.keys.all;
        long used = walk.walk(wanted);
        // A key that was fetched and never used is a detour to cut out.
        while (used != 0 && used != wanted) {
            wanted = used;
            used = walk.walk(wanted);
        }
        walk.memory.repay();
        return used;
    }

    private long walk(long wanted) {
        IntList edges = new IntList(memory);
        long held = 0;
        long used = map.keys.required;
        int at = Graph.SOURCE;
        while (map.keys.endsAtExit ? at != Graph.END : !Bits.within(map.keys.required, held)) {
            int next = nextStop(at, held, wanted & ~held);
            if (next == NOWHERE) {
                return 0;
            }
            int legStart = edges.size();
            for (int node = next; node != at; node = parents[node]) {
                edges.add(graph.cheapestEdge(parents[node], node));
                used |= map.takes(node);
            }
            edges.reverseFrom(legStart);
            held |= map.gives(next) & wanted;
            at = next;
        }
        problem.incumbent.offer(edges);
        problem.incumbent.publish();
        return used;
    }

    /** Returns the end if the route can end now, or else the nearest stop with one of the keys. */
    private int nextStop(int from, long held, long keys) {
        boolean mayEnd = map.keys.endsAtExit && Bits.within(map.keys.required, held);
        int nearest = NOWHERE;
        Arrays.fill(costs, Graph.FAR);
        costs[from] = 0;
        frontier.reset(0);
        for (int node = from; node != Frontier.EMPTY; node = frontier.pop()) {
            if (mayEnd && node == Graph.END) {
                return node;
            }
            nearest = nearest == NOWHERE && (map.gives(node) & keys) != 0 ? node : nearest;
            if (nearest != NOWHERE && !mayEnd) {
                break;
            }
            if (frontier.priority() == costs[node]) {
                relaxEdges(node, held);
            }
        }
        return nearest;
    }

    private void relaxEdges(int node, long held) {
        for (int edge = graph.first[node]; edge < graph.first[node + 1]; edge++) {
            int next = graph.to[edge];
            long cost = costs[node] + graph.weight[edge];
            if (cost < costs[next] && Bits.within(map.takes(next), held)) {
                costs[next] = cost;
                parents[next] = node;
                frontier.push(cost, next);
            }
        }
        problem.effort.work(1 + graph.degree(node) / 8);
    }
}
