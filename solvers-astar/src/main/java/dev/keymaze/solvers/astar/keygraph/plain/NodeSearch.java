package dev.keymaze.solvers.astar.keygraph.plain;

import dev.keymaze.core.Budget;
import dev.keymaze.core.collect.BucketQueue;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.Dominance;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.bound.RestOfTour;
import dev.keymaze.solvers.astar.keygraph.bound.TourBound;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A* from node to node, with some keys tracked and the rest lent for free. Unlike a search from key to key, it shares
 * its work between all the paths that hold the same keys, wherever they picked up the last one.
 *
 * <p>It learns from the finished searches that lent more keys, as in hierarchical A*. If such a search reached a state
 * at the cost g and its answer was C, then no route from that state costs less than C - g. Lending less makes nothing
 * cheaper, so that is an admissible estimate here too.
 *
 * <p>At a key it prunes a state that is dominated by an earlier one with all its keys.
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
    private final Dominance dominance;

    private final @Nullable NodeSearch coarser;
    private long lowerBound;
    private long firstKeys;
    private long pickups;
    private long nodesExpanded;
    private int goal = NONE;

    NodeSearch(Problem problem, long lent, @Nullable NodeSearch coarser) {
        this.problem = problem;
        this.map = problem.map;
        this.graph = map.graph;
        this.bound = problem.bound.get().orElseThrow();
        this.lent = lent;
        this.coarser = coarser;
        this.lowerBound = coarser == null ? 0 : coarser.lowerBound;
        this.memory = problem.budget.nest();
        this.layerIds = new StateTable(memory);
        this.frontier = new BucketQueue(memory, graph.unit());
        this.dominance = Dominance.ofKeys(memory);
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
        layers.forEach(layer -> layer.answer = lowerBound);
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

    /** Gives back the memory of this search and those that it learns from. */
    void close() {
        memory.close();
        if (coarser != null) {
            coarser.close();
        }
    }

    private void expand(KeySetLayer.Page page, int index) {
        KeySetLayer layer = page.layer;
        int node = page.firstNode + index;
        int slot = page.firstSlot + index;
        long held = layer.held;
        long cost = page.cost(index);
        if (!page.close(index) || (node < map.stops && !goesOnFromStop(page, index))) {
            return;
        }
        nodesExpanded++;
        for (int edge = graph.firstEdge(node), end = graph.endEdge(node); edge < end; edge++) {
            int next = graph.to(edge);
            long total = cost + graph.weight(edge);
            // One branch for both tests, since neither can be predicted.
            if (((map.needs(next) & ~held) | (layer.cost(next) - total - 1) >> 63) == 0) {
                long gained = map.gives(next) & ~held;
                reach(gained == 0 ? layer : layerAfter(held, gained), next, total, slot);
            }
        }
        problem.budget.work(1 + graph.degree(node) / 3);
    }

    private boolean goesOnFromStop(KeySetLayer.Page page, int index) {
        int stop = page.firstNode + index;
        long held = page.layer.held;
        if (Bits.within(map.keys.required, held) && (stop == LegGraph.END || !map.keys.endsAtExit)) {
            goal = page.firstSlot + index;
            return false;
        }

        if (map.gives(stop) != 0 && !dominance.admits(stop, held, page.cost(index))) {
            return false;
        }
        if (stop == LegGraph.SOURCE || pageOf(page.parents[index]).layer != page.layer) {
            map.countExpanded(stop, held & ~lent, problem.search);
        }
        return true;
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
            RestOfTour tour = bound.of(map.keys.required & ~held, 0);
            KeySetLayer layer =
                    new KeySetLayer(held, graph.nodes(), tour, coarser == null ? null : coarser.layerOf(held));
            layers.add(layer);
            memory.charge(layer.bytes());
            problem.budget.work(6 + layer.pages.length / 64);
        }
        return layers.get(id);
    }

    /** Returns the layer that a set of keys falls in, in this search or else the latest before it that came to one. */
    private @Nullable KeySetLayer layerOf(long held) {
        int id = layerIds.find(0, held | lent);
        return id != StateTable.ABSENT ? layers.get(id) : coarser == null ? null : coarser.layerOf(held);
    }

    private void reach(KeySetLayer layer, int node, long cost, int parent) {
        long estimate = cost < layer.cost(node) ? cost + layer.toGo(node) : Digraph.FAR;
        if (estimate < problem.incumbent.cost()) {
            int index = KeySetLayer.indexInPage(node);
            KeySetLayer.Page known = layer.pages[KeySetLayer.pageNumber(node)];
            KeySetLayer.Page page = known == null ? newPage(layer, node - index) : known;
            page.open(index, cost, parent);
            frontier.push(estimate, page.firstSlot + index);
        }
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
