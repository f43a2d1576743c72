package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A* from node to node, with some keys tracked and the rest lent for free. Walkers who hold the same keys share their
 * work, wherever they picked up the last one.
 *
 * <p>It can learn from a finished search that lent more. There no route cost less than the answer, so from a state that
 * it reached at some cost, at least the rest of the answer is still to pay; and lending less makes nothing cheaper.
 */
final class NodeSearch {
    private static final int NO_PARENT = -1;

    private final Problem problem;
    private final KeyGraph map;
    private final Graph graph;
    private final TourBound bound;
    private final long lent;
    private final Loan memory;
    private final Layers layers;
    private final Frontier frontier;
    private @Nullable NodeSearch coarser;

    // For each layer: its layer in the coarser search, and the targets to head for with the bound after each.
    private final IntList coarserLayers;
    private final IntList firstTarget;
    private final IntList targets;
    private final LongList boundsAfter;

    // For each slot. A cost is stored plus one, so that 0 means unseen; an estimate is complemented once expanded.
    private long[] costs = {};
    private long[] estimates = {};
    private int[] parents = {};

    private long lowerBound;
    private int goal = Layers.ABSENT;

    NodeSearch(Problem problem, TourBound bound, long lent, @Nullable NodeSearch coarser) {
        this.problem = problem;
        this.map = problem.map;
        this.graph = map.graph;
        this.bound = bound;
        this.lent = lent;
        this.coarser = coarser;
        this.memory = new Loan(problem.effort);
        this.layers = new Layers(graph.nodes, memory);
        this.frontier = new Frontier(2, memory);
        this.coarserLayers = new IntList(memory);
        this.firstTarget = new IntList(memory);
        this.targets = new IntList(memory);
        this.boundsAfter = new LongList(memory);
        this.lowerBound = coarser == null ? 0 : coarser.lowerBound;
        firstTarget.add(0);
        frontier.reset(lowerBound);
        reach(layer(lent), Graph.SOURCE, 0, NO_PARENT);
    }

    /** Searches until the effort spent reaches a mark, and returns whether it has finished. */
    boolean runUntil(long effortMark) {
        while (goal == Layers.ABSENT && lowerBound < problem.incumbent.cost()) {
            if (problem.effort.spent() >= effortMark) {
                return false;
            }
            int slot = frontier.pop();
            lowerBound = slot == Frontier.EMPTY ? Graph.FAR : frontier.priority();
            if (slot != Frontier.EMPTY && estimates[slot] == lowerBound) {
                estimates[slot] = ~lowerBound;
                expand(slot);
            }
        }
        if (coarser != null) {
            coarser.memory.repay();
            coarser = null;
        }
        return true;
    }

    long lowerBound() {
        return lowerBound;
    }

    private void expand(int slot) {
        int layer = layers.layerOf(slot);
        int node = layers.nodeOf(slot);
        long held = layers.keysOf(layer);
        if (Bits.within(map.keys.required, held) && (node == Graph.END || !map.keys.endsAtExit)) {
            goal = slot;
            return;
        }
        if (node < map.stops && (node == Graph.SOURCE || layers.layerOf(parents[slot]) != layer)) {
            problem.effort.countExpanded(map.cell(node), held & ~lent);
        }
        long cost = costs[slot] - 1;
        for (int edge = graph.first[node], end = graph.first[node + 1]; edge < end; edge++) {
            int next = graph.to[edge];
            if (Bits.within(map.takes(next), held)) {
                long gained = map.gives(next) & ~held;
                if (gained != 0) {
                    problem.effort.countGenerated();
                }
                reach(gained == 0 ? layer : layer(held | gained), next, cost + graph.weight[edge], slot);
            }
        }
        problem.effort.work(2 + graph.degree(node) / 2);
    }

    private int layer(long held) {
        int layer = layers.layer(held);
        if (layer == coarserLayers.size()) {
            coarserLayers.add(coarser == null ? Layers.ABSENT : coarser.layers.findLayer(held | coarser.lent));
            long missing = map.keys.required & ~held;
            if (missing != 0) {
                long firsts = map.keys.firstOf(missing);
                long[] after = bound.after(missing, firsts);
                for (int key : Bits.indices(firsts)) {
                    targets.add(key);
                    boundsAfter.add(after[key]);
                }
            } else if (map.keys.endsAtExit) {
                targets.add(KeyGraph.END);
                boundsAfter.add(0);
            }
            firstTarget.add(targets.size());
            problem.effort.work(8 + graph.nodes / Layers.PAGE / 8);
        }
        return layer;
    }

    private void reach(int layer, int node, long cost, int parent) {
        int slot = layers.findSlot(layer, node);
        if (slot != Layers.ABSENT && costs[slot] != 0 && costs[slot] - 1 <= cost) {
            return;
        }
        long estimate = Math.max(lowerBound, cost + Math.max(tourToGo(layer, node), learntToGo(layer, node)));
        if (estimate >= problem.incumbent.cost()) {
            return;
        }
        slot = layers.slot(layer, node);
        while (costs.length < layers.slots()) {
            costs = memory.grow(costs);
            estimates = memory.grow(estimates);
            parents = memory.grow(parents);
        }
        costs[slot] = cost + 1;
        estimates[slot] = estimate;
        parents[slot] = parent;
        frontier.push(estimate, slot);
    }

    /** The walker must go to one of the keys that can come next, and then pay the bound after it. */
    private long tourToGo(int layer, int node) {
        int end = firstTarget.get(layer + 1);
        long least = firstTarget.get(layer) == end ? 0 : Graph.FAR;
        for (int i = firstTarget.get(layer); i < end; i++) {
            least = Math.min(least, problem.distances.to(targets.get(i))[node] + boundsAfter.get(i));
        }
        return least;
    }

    private long learntToGo(int layer, int node) {
        NodeSearch earlier = coarser;
        int slot = earlier == null ? Layers.ABSENT : earlier.layers.findSlot(coarserLayers.get(layer), node);
        if (earlier == null || slot == Layers.ABSENT || earlier.costs[slot] == 0) {
            return 0;
        }
        return Math.max(earlier.lowerBound, earlier.estimates[slot]) - (earlier.costs[slot] - 1);
    }

    /** Once it has finished, returns the edges of the best path, unless none is cheaper than the incumbent. */
    Optional<IntList> path() {
        if (goal == Layers.ABSENT) {
            return Optional.empty();
        }
        IntList backwards = new IntList(memory);
        for (int slot = goal; parents[slot] != NO_PARENT; slot = parents[slot]) {
            backwards.add(graph.cheapestEdge(layers.nodeOf(parents[slot]), layers.nodeOf(slot)));
        }
        IntList edges = new IntList(memory);
        while (!backwards.isEmpty()) {
            edges.add(backwards.removeLast());
        }
        return Optional.of(edges);
    }
}
