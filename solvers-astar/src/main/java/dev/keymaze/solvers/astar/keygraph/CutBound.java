package dev.keymaze.solvers.astar.keygraph;

import java.util.Arrays;

/**
 * A bound from how often a tour must cross each cut of a {@link CutTree}.
 *
 * <p>A tour is at least as long as its image in the tree, which is each cut's length times its crossings. A cut is
 * crossed once for each change of side along any chain of points that must come one after another, and once more if
 * that leaves the walker on the wrong side for the end.
 */
final class CutBound {
    private final Tour tour;
    private final CutTree tree;

    /**
     * From {@code firstLevel[2 * cut + side]} on, with side 1 below the cut: the points that force a first crossing
     * from that side, then a second, and so on, up to an empty set.
     */
    private long[] levels;

    private final int[] firstLevel;

    // What each cut adds to having the first point and the end both above it, if these lie below it instead.
    private final long[] firstBelow;
    private final long[] bothBelow;
    private final long[] endBelow;

    CutBound(Tour tour, CutTree tree) {
        this.tour = tour;
        this.tree = tree;
        this.levels = new long[8 * tree.nodes];
        this.firstLevel = new int[2 * tree.nodes];
        this.firstBelow = new long[tree.nodes];
        this.bothBelow = new long[tree.nodes];
        this.endBelow = new long[tree.nodes];
        int used = 0;
        long[] fromAbove = new long[tour.size + 1];
        long[] fromBelow = new long[tour.size + 1];
        for (int cut = 0; cut < tree.nodes; cut++) {
            long below = tree.length[cut] == 0 ? 0 : tree.below[cut];
            long above = tree.length[cut] == 0 ? 0 : tour.all() & ~below;
            int count = 0;
            fromAbove[0] = below;
            fromBelow[0] = above;
            while ((fromAbove[count] | fromBelow[count]) != 0) {
                fromAbove[count + 1] = below & Bits.union(tour.before, fromBelow[count]);
                fromBelow[count + 1] = above & Bits.union(tour.before, fromAbove[count]);
                count++;
            }
            if (used + 2 * (count + 1) > levels.length) {
                levels = Arrays.copyOf(levels, 2 * (used + count + 1));
            }
            firstLevel[2 * cut] = used;
            firstLevel[2 * cut + 1] = used + count + 1;
            System.arraycopy(fromAbove, 0, levels, used, count + 1);
            System.arraycopy(fromBelow, 0, levels, used + count + 1, count + 1);
            used += 2 * (count + 1);
        }
    }

    /** Adds to {@code bounds[p]}, for each p in {@code firsts}, twice a bound on a tour of the points that begins at p. */
    void addTo(long[] bounds, long points, long firsts) {
        long base = 0;
        long ends = tour.endsAtExit ? 0 : points & tour.last;
        for (int cut = tree.nodes - 1; cut >= 0; cut--) {
            int fromAbove = crossings(2 * cut, points);
            int fromBelow = crossings(2 * cut + 1, points);
            long length = tree.length[cut];
            int neither = fromAbove + (fromAbove & 1);
            base += length * neither;
            firstBelow[cut] = length * ((fromBelow | 1) - neither);
            bothBelow[cut] = length * (fromBelow + (fromBelow & 1) - neither);
            long best = (tree.below[cut] & ends) == 0
                    ? Graph.FAR
                    : Long.bitCount(tree.below[cut]) == 1
                            ? 0
                            : Math.min(endBelow[cut + 1], endBelow[tree.sibling[cut + 1]]);
            endBelow[cut] = best + length * ((fromAbove | 1) - neither);
        }
        // Going down, these become totals for the whole path from the root.
        firstBelow[0] = tour.endsAtExit ? firstBelow[0] : Graph.FAR;
        for (int cut = 1; cut < tree.nodes; cut++) {
            int parent = tree.parent[cut];
            firstBelow[cut] += Math.min(firstBelow[parent], bothBelow[parent] + endBelow[tree.sibling[cut]]);
            bothBelow[cut] += bothBelow[parent];
        }
        boolean endsWhereItBegins = !tour.endsAtExit && Long.bitCount(points) == 1;
        for (long rest = firsts; rest != 0 && !endsWhereItBegins; rest &= rest - 1) {
            bounds[Bits.first(rest)] += base + firstBelow[tree.leafOf[Bits.first(rest)]];
        }
    }

    private int crossings(int side, long points) {
        int level = firstLevel[side];
        while ((levels[level] & points) != 0) {
            level++;
        }
        return level - firstLevel[side];
    }
}
