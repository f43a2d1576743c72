package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.core.Budget;
import dev.keymaze.core.analysis.Bits;
import dev.keymaze.core.analysis.Digraph;
import dev.keymaze.core.analysis.LegGraph;
import dev.keymaze.core.collect.BucketQueue;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.solvers.astar.keygraph.bound.TourBound;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.ArrayList;
import java.util.List;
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
    private static final int NONE = -1;

    /** With fewer keys in reach of the start, trying every set of them is cheap. */
    private static final int MANY_KEYS = 7;

    /** With fewer nodes than this for each key picked up, the search is trying sets of keys and not exploring. */
    private static final int NODES_BETWEEN_PICKUPS = 8;

    private final Problem problem;
    private final KeyGraph map;
    private final Digraph graph;
    private final TourBound bound;
    private final long lent;
    private final Budget memory;
    private final StateTable layerIds;
    private final List<KeySetLayer> layers = new ArrayList<>();
    private final List<KeySetLayer.Page> pages = new ArrayList<>();
    private final BucketQueue frontier;
    private final long coarserCost;
    private @Nullable NodeSearch coarser;
    private long lowerBound;
    private long firstKeys;
    private long pickups;
    private long nodesExpanded;
    private int goal = NONE;

    NodeSearch(Problem problem, long lent, @Nullable NodeSearch coarser) {
        this.problem = problem;
        this.map = problem.map;
        this.graph = map.graph;
        this.bound = problem.relaxations.ofAllRoutes().orElseThrow().bound();
        this.lent = lent;
        this.coarser = coarser;
        this.coarserCost = coarser == null ? 0 : coarser.lowerBound;
        this.lowerBound = coarserCost;
        this.memory = problem.budget.nest();
        this.layerIds = new StateTable(memory);
        this.frontier = new BucketQueue(memory, graph.unit());
        frontier.clear(lowerBound);
        reach(layer(lent), LegGraph.SOURCE, 0, NONE);
    }

    /** Searches until the work done reaches a mark, and returns whether it has finished. */
    boolean runUntil(long workMark) {
        while (goal == NONE && lowerBound < problem.incumbent.cost()) {
            if (problem.budget.workDone() >= workMark) {
                return false;
            }
            if (frontier.isEmpty()) {
                lowerBound = Digraph.FAR;
            } else {
                int slot = frontier.pop();
                lowerBound = frontier.highestPopped();
                expand(pageOf(slot), KeySetLayer.indexInPage(slot));
            }
        }
        if (coarser != null) {
            coarser.close();
            coarser = null;
            layers.forEach(layer -> layer.coarser = null);
        }
        return true;
    }

    long lowerBound() {
        return lowerBound;
    }

    /** Returns whether many keys are in reach at once and most of the work is in trying every set of them. */
    boolean fansOut() {
        return Long.bitCount(firstKeys) >= MANY_KEYS && pickups * NODES_BETWEEN_PICKUPS > nodesExpanded;
    }

    /** Returns the memory that dropping this search would free. */
    long bytes() {
        return memory.bytes() + (coarser == null ? 0 : coarser.bytes());
    }

    /** Gives back the memory of this search and the one that it learns from. */
    void close() {
        memory.close();
        if (coarser != null) {
            coarser.close();
        }
    }

    private void expand(KeySetLayer.Page page, int index) {
        if (page.estimates[index] != lowerBound) {
            return;
        }
        page.estimates[index] = ~lowerBound;
        nodesExpanded++;
        KeySetLayer layer = page.layer;
        int node = page.firstNode + index;
        int slot = page.firstSlot + index;
        long held = layer.held;
        if (node < map.stops) {
            if (Bits.within(map.keys.required, held) && (node == LegGraph.END || !map.keys.endsAtExit)) {
                goal = slot;
                return;
            }
            if (node == LegGraph.SOURCE || pageOf(page.parents[index]).layer != layer) {
                problem.search.countExpanded(map.cell(node), held & ~lent);
            }
        }
        long cost = page.costs[index] - 1;
        for (int edge = graph.firstEdge(node), end = graph.endEdge(node); edge < end; edge++) {
            int next = graph.to(edge);
            if (Bits.within(map.takes(next), held)) {
                long gained = map.gives(next) & ~held;
                reach(gained == 0 ? layer : layerAfter(held, gained), next, cost + graph.weight(edge), slot);
            }
        }
        problem.budget.work(1 + graph.degree(node) / 3);
    }

    private KeySetLayer layerAfter(long held, long gained) {
        problem.search.countGenerated(1);
        pickups++;
        firstKeys |= held == lent ? gained : 0;
        return layer(held | gained);
    }

    private KeySetLayer layer(long held) {
        int id = layerIds.intern(0, held);
        if (id == layers.size()) {
            KeySetLayer layer = newLayer(held);
            int coarserId = coarser == null ? StateTable.ABSENT : coarser.layerIds.find(0, held | coarser.lent);
            layer.coarser = coarser == null || coarserId == StateTable.ABSENT ? null : coarser.layers.get(coarserId);
            layers.add(layer);
            memory.charge(layer.bytes());
            problem.budget.work(6 + layer.pages.length / 64);
        }
        return layers.get(id);
    }

    private KeySetLayer newLayer(long held) {
        long missing = map.keys.required & ~held;
        long firsts = map.keys.firstOf(missing);
        int[] targets = missing == 0 && map.keys.endsAtExit ? new int[] {KeyGraph.END} : Bits.indices(firsts);
        long[][] costsTo = new long[targets.length][];
        long[] boundsAfter = new long[targets.length];
        long[] byKey = missing == 0 ? boundsAfter : bound.after(missing, firsts, 0);
        for (int i = 0; i < targets.length; i++) {
            costsTo[i] = problem.distances.to(targets[i]).costs();
            boundsAfter[i] = missing == 0 ? 0 : byKey[targets[i]];
        }
        return new KeySetLayer(held, graph.nodes(), costsTo, boundsAfter);
    }

    private void reach(KeySetLayer layer, int node, long cost, int parent) {
        KeySetLayer.Page page = layer.pages[KeySetLayer.pageNumber(node)];
        int index = KeySetLayer.indexInPage(node);
        // An unseen node's stored cost, less one and with the sign bit cleared, is the largest there is.
        if (page == null || ((page.costs[index] - 1) & Long.MAX_VALUE) > cost) {
            improve(layer, page, node, cost, parent);
        }
    }

    private void improve(KeySetLayer layer, KeySetLayer.@Nullable Page known, int node, long cost, int parent) {
        int index = KeySetLayer.indexInPage(node);
        long toGo = Math.max(layer.toGo(node), layer.coarser == null ? 0 : layer.coarser.toGoGiven(node, coarserCost));
        long estimate = Math.max(lowerBound, cost + toGo);
        if (estimate >= problem.incumbent.cost()) {
            return;
        }
        KeySetLayer.Page page = known == null ? newPage(layer, node - index) : known;
        page.costs[index] = cost + 1;
        page.estimates[index] = estimate;
        page.parents[index] = parent;
        frontier.push(estimate, page.firstSlot + index);
    }

    private KeySetLayer.Page newPage(KeySetLayer layer, int firstNode) {
        memory.charge(KeySetLayer.PAGE_BYTES);
        problem.budget.work(3);
        KeySetLayer.Page page = new KeySetLayer.Page(layer, firstNode, pages.size() * KeySetLayer.PAGE);
        layer.pages[KeySetLayer.pageNumber(firstNode)] = page;
        pages.add(page);
        return page;
    }

    private KeySetLayer.Page pageOf(int slot) {
        return pages.get(KeySetLayer.pageNumber(slot));
    }

    private int nodeOf(int slot) {
        return pageOf(slot).firstNode + KeySetLayer.indexInPage(slot);
    }

    /** Once it has finished, returns the edges of the best path, unless none is cheaper than the incumbent. */
    Optional<IntList> path() {
        if (goal == NONE) {
            return Optional.empty();
        }
        IntList edges = new IntList(memory);
        for (int slot = goal; nodeOf(slot) != LegGraph.SOURCE; ) {
            int parent = pageOf(slot).parents[KeySetLayer.indexInPage(slot)];
            edges.add(graph.cheapestEdge(nodeOf(parent), nodeOf(slot)));
            slot = parent;
        }
        edges.reverseFrom(0);
        return Optional.of(edges);
    }
}
