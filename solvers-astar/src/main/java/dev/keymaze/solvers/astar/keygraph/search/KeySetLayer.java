package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.core.analysis.Digraph;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link NodeSearch} knows of the states with one set of keys. Nodes get their room a page at a time, so that a
 * move within a layer needs no hashing and a layer barely entered takes little.
 */
final class KeySetLayer {
    private static final int PAGE_BITS = 5;
    static final int PAGE = 1 << PAGE_BITS;
    static final int PAGE_BYTES = 20 * PAGE + 80;

    /** A run of nodes. For each: the least cost found, the estimate it was queued at, and the slot it came from. */
    static final class Page {
        final KeySetLayer layer;
        final int firstNode;

        /** The search's own number for the first node here; the others follow on. */
        final int firstSlot;

        /** Stored plus one, so that 0 means unseen. */
        final long[] costs = new long[PAGE];

        /** Complemented once the state is expanded. */
        final long[] estimates = new long[PAGE];

        final int[] parents = new int[PAGE];

        Page(KeySetLayer layer, int firstNode, int firstSlot) {
            this.layer = layer;
            this.firstNode = firstNode;
            this.firstSlot = firstSlot;
        }
    }

    final long held;
    final @Nullable Page[] pages;

    /** The layer that these states fall in when more keys are lent, while the search that lent them is kept. */
    @Nullable
    KeySetLayer coarser;

    // The targets that can come next: the cost to each from every node, and the bound after it.
    private final long[][] costsTo;
    private final long[] boundsAfter;

    KeySetLayer(long held, int nodes, long[][] costsTo, long[] boundsAfter) {
        this.held = held;
        this.pages = new Page[pageNumber(nodes) + 1];
        this.costsTo = costsTo;
        this.boundsAfter = boundsAfter;
    }

    static int pageNumber(int nodeOrSlot) {
        return nodeOrSlot >>> PAGE_BITS;
    }

    static int indexInPage(int nodeOrSlot) {
        return nodeOrSlot & (PAGE - 1);
    }

    long bytes() {
        return 96 + 4L * pages.length + 12L * costsTo.length;
    }

    /** Returns a bound on the cost to go: the walker must reach a target that can come next, and go on from there. */
    long toGo(int node) {
        long least = costsTo.length == 0 ? 0 : Digraph.FAR;
        for (int i = 0; i < costsTo.length; i++) {
            least = Math.min(least, costsTo[i][node] + boundsAfter[i]);
        }
        return least;
    }

    /** Returns a bound on the cost to go, given that the finished search of this layer found nothing under a cost. */
    long toGoGiven(int node, long leastCost) {
        Page page = pages[pageNumber(node)];
        int index = indexInPage(node);
        if (page == null || page.costs[index] == 0) {
            return 0;
        }
        return Math.max(leastCost, page.estimates[index]) - (page.costs[index] - 1);
    }
}
