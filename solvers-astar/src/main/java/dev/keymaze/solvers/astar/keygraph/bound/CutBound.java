package dev.keymaze.solvers.astar.keygraph.bound;

import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import java.util.Arrays;

/**
 * A lower bound from how often a tour must cross each edge, or <em>cut</em>, of a {@link CutTree}.
 *
 * <p>No distance in the tree exceeds the real one, so a tour is at least as long as the same tour walked in the tree.
 * That is the sum of each cut's length times the number of its crossings. Take any chain of points that must come one
 * after another: the tour crosses a cut each time that the chain changes sides. It crosses once more if that leaves the
 * walker on the wrong side for the end.
 */
final class CutBound {
    private final RelaxedTour tour;
    private final CutTree tree;

    /**
     * For each point and cut, how many crossings the point and those after it force. The low half of the long is for a
     * walker above the cut, and the high half for one below it. The counts are in unary, so that a bitwise or takes their maximum.
     */
    private final long[][] forced;

    private final long[] crossings;

    // The base case has the first point and the end both above a cut. These say what the cut adds to that if the first
    // point, both, or the end lie below it instead.
    private final long[] firstBelow;
    private final long[] bothBelow;
    private final long[] endBelow;

    CutBound(RelaxedTour tour, CutTree tree) {
        this.tour = tour;
        this.tree = tree;
        this.forced = new long[tour.size][tree.nodes];
        this.crossings = new long[tree.nodes];
        this.firstBelow = new long[tree.nodes];
        this.bothBelow = new long[tree.nodes];
        this.endBelow = new long[tree.nodes];
        for (int cut = 0; cut < tree.nodes; cut++) {
            countCrossings(cut);
        }
    }

    /** A count that does not fit is cut short, which only lowers the bound. */
    private void countCrossings(int cut) {
        long below = tree.below[cut];
        long fromAbove = tree.length[cut] == 0 ? 0 : below;
        long fromBelow = tree.length[cut] == 0 ? 0 : tour.all() & ~below;
        for (int count = 0; count < Integer.SIZE && (fromAbove | fromBelow) != 0; count++) {
            long beforeBelow = note(fromAbove, cut, 1L << count);
            long beforeAbove = note(fromBelow, cut, 1L << (Integer.SIZE + count));
            fromAbove = below & beforeAbove;
            fromBelow = ~below & beforeBelow;
        }
    }

    /** Records one more crossing for some points and their predecessors, and returns the predecessors. */
    private long note(long points, int cut, long crossing) {
        long earlier = Bits.union(tour.before, points);
        for (long rest = points | earlier; rest != 0; rest &= rest - 1) {
            forced[Bits.first(rest)][cut] |= crossing;
        }
        return earlier;
    }

    /** Adds to {@code bounds[p]}, for each p in {@code firsts}, twice a bound on a tour of the points that begins at p. */
    void addTo(long[] bounds, long points, long firsts) {
        Arrays.fill(crossings, 0);
        for (long rest = firsts; rest != 0; rest &= rest - 1) {
            long[] row = forced[Bits.first(rest)];
            for (int cut = 0; cut < crossings.length; cut++) {
                crossings[cut] |= row[cut];
            }
        }
        long base = 0;
        long ends = tour.endsAtExit ? 0 : points & tour.last;
        for (int cut = tree.nodes - 1; cut >= 0; cut--) {
            int fromAbove = Integer.SIZE - Integer.numberOfLeadingZeros((int) crossings[cut]);
            int fromBelow = Integer.SIZE - Integer.numberOfLeadingZeros((int) (crossings[cut] >>> Integer.SIZE));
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
