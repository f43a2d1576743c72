package dev.keymaze.solvers.astar.keygraph.bound;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.SpanningForest;

/**
 * A tree over the points of a {@link RelaxedTour} in which no two are farther apart than they really are. Each of its
 * edges is a <em>cut</em>: it parts the points below it from the rest.
 *
 * <p>This is Gromov's tree approximation of a metric. Each point has a depth, which is its distance from the root. The
 * paths from the root to two points can share a <em>trunk</em> whose length is their Gromov product: half of the sum of
 * their depths less their distance. Groups of points are joined at the deepest trunk that any pair between them allows,
 * which can only shorten paths. If the real distances are those of a tree, this is that tree. Lengths are doubled, to
 * stay whole.
 */
final class CutTree {
    /** Nodes are numbered from the root, 0, with each parent before its children. */
    final int nodes;

    final int[] parent;
    final int[] sibling;
    final long[] below;
    final long[] length;
    final int[] leafOf;

    private final RelaxedTour tour;
    private final long[] depth;
    private final int[] order;
    private final long[] trunk;
    private int built;
    private long largestShortfall;

    /** @param fromRoot each point's distance from the root, which must be the end if the tour has one */
    CutTree(RelaxedTour tour, long[] fromRoot) {
        int size = tour.size;
        this.tour = tour;
        this.nodes = 2 * size - 1;
        this.parent = new int[nodes];
        this.sibling = new int[nodes];
        this.below = new long[nodes];
        this.length = new long[nodes];
        this.leafOf = new int[size];
        this.depth = fromRoot.clone();
        this.order = new int[size];
        this.trunk = new long[size];
        evenOutDepths();
        orderByTrunk();
        build(0, size, 0, 0);
    }

    /** Returns twice the most by which the way through the tree falls short of a distance. */
    long largestShortfall() {
        return largestShortfall;
    }

    /** Lowers depths until no two differ by more than their distance, so that no edge has a negative length. */
    private void evenOutDepths() {
        for (long open = tour.all(); open != 0; ) {
            int least = Bits.first(open);
            for (long rest = open; rest != 0; rest &= rest - 1) {
                least = depth[Bits.first(rest)] < depth[least] ? Bits.first(rest) : least;
            }
            open &= ~(1L << least);
            for (int i = 0; i < tour.size; i++) {
                depth[i] = Math.min(depth[i], depth[least] + tour.distance[least * tour.size + i]);
            }
        }
    }

    /** Puts the points in the order of Prim's algorithm for the deepest trunks, in which each subtree is one run. */
    private void orderByTrunk() {
        // With the negated depths as multipliers, an edge costs minus the depth of the trunk that its ends could share.
        SpanningForest prim = new SpanningForest(tour.size, tour.distance, Memory.UNMETERED);
        long[] negated = new long[tour.size];
        for (int point = tour.size - 1; point >= 0; point--) {
            negated[point] = -depth[point];
            prim.add(point);
        }
        prim.span(negated, new int[tour.size]);
        for (int rank = 0; rank < tour.size; rank++) {
            order[rank] = prim.pointAt(rank);
            trunk[rank] = Math.max(0, -prim.costAt(rank));
        }
    }

    private int build(int from, int to, int above, long depthAbove) {
        int node = built++;
        parent[node] = above;
        if (to - from == 1) {
            leafOf[order[from]] = node;
            below[node] = 1L << order[from];
            length[node] = 2 * depth[order[from]] - depthAbove;
            return node;
        }
        int split = from + 1;
        for (int rank = split + 1; rank < to; rank++) {
            split = trunk[rank] < trunk[split] ? rank : split;
        }
        length[node] = trunk[split] - depthAbove;
        int left = build(from, split, node, trunk[split]);
        int right = build(split, to, node, trunk[split]);
        sibling[left] = right;
        sibling[right] = left;
        below[node] = below[left] | below[right];
        for (int a = from; a < split; a++) {
            for (int b = split; b < to; b++) {
                int i = order[a];
                int j = order[b];
                long throughTree = depth[i] + depth[j] - trunk[split];
                largestShortfall = Math.max(largestShortfall, 2 * (tour.distance[i * tour.size + j] - throughTree));
            }
        }
        return node;
    }
}
