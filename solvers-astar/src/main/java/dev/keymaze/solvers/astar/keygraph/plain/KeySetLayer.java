package dev.keymaze.solvers.astar.keygraph.plain;

import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.solvers.astar.keygraph.bound.RestOfTour;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link NodeSearch} knows of the states with one set of keys. Nodes are allocated a page at a time, so that a
 * move within a layer needs no hashing, and a layer that is barely entered takes little memory. A <em>slot</em> is the
 * number of one state among the pages of all the layers.
 */
final class KeySetLayer {
    private static final int PAGE_BITS = 5;
    static final int PAGE = 1 << PAGE_BITS;
    static final int PAGE_BYTES = 12 * PAGE + 64;

    /** The least cost found, and the parent's slot, for each of a run of nodes. */
    static final class Page {
        final KeySetLayer layer;
        final int firstNode;

        /** The slot of the first node here. Those of the others follow on. */
        final int firstSlot;

        /** Stored less {@link Digraph#FAR}, so that 0 means unseen. */
        private final long[] costs = new long[PAGE];

        final int[] parents = new int[PAGE];

        /** A bit for each node that was expanded at its cost. */
        private int expanded;

        Page(KeySetLayer layer, int firstNode, int firstSlot) {
            this.layer = layer;
            this.firstNode = firstNode;
            this.firstSlot = firstSlot;
        }

        long cost(int index) {
            return costs[index] + Digraph.FAR;
        }

        void open(int index, long cost, int parent) {
            costs[index] = cost - Digraph.FAR;
            parents[index] = parent;
            expanded &= ~(1 << index);
        }

        /** Returns whether the node was open. */
        boolean close(int index) {
            boolean wasOpen = !Bits.has(expanded, index);
            expanded |= 1 << index;
            return wasOpen;
        }
    }

    final long held;
    final @Nullable Page[] pages;

    /** The layer that these states fall in, in the latest search that lent more keys and came to it. */
    final @Nullable KeySetLayer coarser;

    /** What the cheapest route cost in this layer's search, once that has finished. */
    long answer;

    private final RestOfTour tour;

    KeySetLayer(long held, int nodes, RestOfTour tour, @Nullable KeySetLayer coarser) {
        this.held = held;
        this.pages = new Page[pageNumber(nodes) + 1];
        this.tour = tour;
        this.coarser = coarser;
    }

    static int pageNumber(int nodeOrSlot) {
        return nodeOrSlot >>> PAGE_BITS;
    }

    static int indexInPage(int nodeOrSlot) {
        return nodeOrSlot & (PAGE - 1);
    }

    long cost(int node) {
        Page page = pages[pageNumber(node)];
        return page == null ? Digraph.FAR : page.cost(indexInPage(node));
    }

    long bytes() {
        return 64 + 4L * pages.length;
    }

    /** Returns an admissible estimate. If a coarser search expanded the state, the rest of its answer is the best one. */
    long toGo(int node) {
        for (KeySetLayer earlier = coarser; earlier != null; earlier = earlier.coarser) {
            Page page = earlier.pages[pageNumber(node)];
            if (page != null && Bits.has(page.expanded, indexInPage(node))) {
                return earlier.answer - page.cost(indexInPage(node));
            }
        }
        return tour.from(node);
    }
}
