package dev.keymaze.solvers.astar.keygraph.bound;

import dev.keymaze.core.analysis.Bits;
import dev.keymaze.core.analysis.Digraph;
import java.util.Arrays;

/**
 * A bound from how often a tour must cross each cut of a {@link CutTree}.
 *
 * <p>A tour is at least as long as its image in the tree, which is each cut's length times its crossings. A cut is
 * crossed once for each change of side along any chain of points that must come one after another, and once more if
 * that leaves the walker on the wrong side for the end.
 */
final class CutBound {
    private final RelaxedTour tour;
    private final CutTree tree;

    /**
     * From {@code firstLevel[cut]} on, in pairs for a walker above the cut and one below it: the points that force a
     * first crossing, then a second, and so on.
     */
    private long[] levels;

    private final int[] firstLevel;

    // What each cut adds to having the first point and the end both above it, if these lie below it instead.
    private final long[] firstBelow;
    private final long[] bothBelow;
    private final long[] endBelow;

    CutBound(RelaxedTour tour, CutTree tree) {
        this.tour = tour;
        this.tree = tree;
        this.levels = new long[8 * tree.nodes];
        this.firstLevel = new int[tree.nodes + 1];
        this.firstBelow = new long[tree.nodes];
        this.bothBelow = new long[tree.nodes];
        this.endBelow = new long[tree.nodes];
        for (int cut = 0; cut < tree.nodes; cut++) {
            firstLevel[cut + 1] = tree.length[cut] == 0 ? firstLevel[cut] : addLevels(firstLevel[cut], tree.below[cut]);
        }
    }

    private int addLevels(int first, long below) {
        long above = tour.all() & ~below;
        int level = first;
        for (long fromAbove = below, fromBelow = above; (fromAbove | fromBelow) != 0; level += 2) {
            if (level == levels.length) {
                levels = Arrays.copyOf(levels, 2 * level);
            }
            levels[level] = fromAbove;
            levels[level + 1] = fromBelow;
            fromAbove = below & Bits.union(tour.before, levels[level + 1]);
            fromBelow = above & Bits.union(tour.before, levels[level]);
        }
        return level;
    }

    /** Returns 1 if any bit is set and 0 if none is, with no branch to mispredict. */
    private static int oneIfAny(long bits) {
        return (int) ((bits | -bits) >>> 63);
    }

    /** Adds to {@code bounds[p]}, for each p in {@code firsts}, twice a bound on a tour of the points that begins at p. */
    void addTo(long[] bounds, long points, long firsts) {
        long base = 0;
        long ends = tour.endsAtExit ? 0 : points & tour.last;
        for (int cut = tree.nodes - 1; cut >= 0; cut--) {
            int fromAbove = 0;
            int fromBelow = 0;
            for (int level = firstLevel[cut]; level < firstLevel[cut + 1]; level += 2) {
                fromAbove += oneIfAny(levels[level] & points);
                fromBelow += oneIfAny(levels[level + 1] & points);
            }
            long length = tree.length[cut];
            int neither = fromAbove + (fromAbove & 1);
            base += length * neither;
            firstBelow[cut] = length * ((fromBelow | 1) - neither);
            bothBelow[cut] = length * (fromBelow + (fromBelow & 1) - neither);
            long best = (tree.below[cut] & ends) == 0
                    ? Digraph.FAR
                    : Long.bitCount(tree.below[cut]) == 1
                            ? 0
                            : Math.min(endBelow[cut + 1], endBelow[tree.sibling[cut + 1]]);
            endBelow[cut] = best + length * ((fromAbove | 1) - neither);
        }
        // Going down, these become totals for the whole path from the root.
        firstBelow[0] = tour.endsAtExit ? firstBelow[0] : Digraph.FAR;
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
}
