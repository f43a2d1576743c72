package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.StateTable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A lower bound on picking up the missing keys of a required set and ending the route.
 *
 * <p>Each distance is split in two: a way through a {@link CutTree}, and what is left over. A tour pays both parts, so
 * the {@link CutBound} of the one and the {@link SpanningBound} of the other add up. Where the map is nothing like a
 * tree, the spanning bound of the whole distances is higher, and is used alone. All work is in doubled costs.
 */
final class TourBound {
    /** A spanning bound that could add less than one part in this many is not worth its time. */
    private static final int NEGLIGIBLE = 50;

    private record Parts(@Nullable CutBound cuts, @Nullable SpanningBound spanning) {}

    private final Tour tour;
    private final Effort effort;
    private final long[] byPoint;
    private final long[] byKey = new long[Long.SIZE];
    private final Parts parts;

    // The bounds for each set of missing keys seen so far.
    private final StateTable known;
    private final IntList offsets;
    private final LongList values;

    TourBound(Tour tour, Effort effort, Memory memory) {
        this.tour = tour;
        this.effort = effort;
        this.byPoint = new long[tour.size];
        this.known = new StateTable(memory);
        this.offsets = new IntList(memory);
        this.values = new LongList(memory);
        memory.charge(4L * Long.BYTES * tour.size * tour.size);
        effort.work(tour.size * tour.size);
        this.parts = tour.size == 0 ? new Parts(null, null) : strongestParts();
    }

    private Parts strongestParts() {
        CutTree tree = new CutTree(tour, tour.endsAtExit ? tour.toEnd : tour.fromStart);
        Parts cuts = new Parts(new CutBound(tour, tree), null);
        long[] cutsFromStart = fromStart(cuts);
        long cutsAlone = least(cutsFromStart);
        long mostLeftOver = 0;
        for (long leftOver : tree.leftOver) {
            mostLeftOver = Math.max(mostLeftOver, leftOver);
        }
        if (mostLeftOver * NEGLIGIBLE <= cutsAlone) {
            return cuts;
        }
        SpanningBound ofLeftOvers = new SpanningBound(tour, tree.leftOver, tree.leftOverToEnd, effort);
        ofLeftOvers.tune(cutsFromStart);
        Parts both = new Parts(cuts.cuts, ofLeftOvers);
        SpanningBound ofWhole = new SpanningBound(tour, doubled(tour.distance), doubled(tour.toEnd), effort);
        ofWhole.tune(doubled(tour.fromStart));
        Parts spanning = new Parts(null, ofWhole);

        long bothTogether = least(fromStart(both));
        if (least(fromStart(spanning)) > bothTogether) {
            return spanning;
        }
        return bothTogether > cutsAlone ? both : cuts;
    }

    private static long[] doubled(long[] costs) {
        long[] doubled = new long[costs.length];
        for (int i = 0; i < costs.length; i++) {
            doubled[i] = 2 * costs[i];
        }
        return doubled;
    }

    private static long least(long[] costs) {
        long least = Graph.FAR;
        for (long cost : costs) {
            least = Math.min(least, cost);
        }
        return least;
    }

    /** Returns a bound on the whole route for each choice of the first point. */
    private long[] fromStart(Parts candidate) {
        long firsts = tour.firstOf(tour.all());
        evaluate(candidate, tour.all(), firsts);
        long[] totals = new long[tour.size];
        for (int point = 0; point < tour.size; point++) {
            totals[point] = Bits.has(firsts, point) ? 2 * tour.fromStart[point] + byPoint[point] : Graph.FAR;
        }
        return totals;
    }

    private void evaluate(Parts used, long points, long firsts) {
        Arrays.fill(byPoint, 0);
        if (used.cuts != null) {
            used.cuts.addTo(byPoint, points, firsts);
            effort.work(tour.size);
        }
        if (used.spanning != null) {
            used.spanning.addTo(byPoint, points, firsts);
        }
    }

    /**
     * Returns, at the index of each key in {@code firsts}, a bound on the cost from picking it up to the end. The next
     * call reuses the array.
     *
     * @param missing some required keys, with all the required keys that come after them
     * @param firsts those of them that come after none of the others
     */
    long[] after(long missing, long firsts) {
        int id = known.intern(0, missing);
        if (id == offsets.size()) {
            offsets.add(values.size());
            long firstPoints = tour.points(firsts);
            evaluate(parts, tour.points(missing), firstPoints);
            for (long rest = firstPoints; rest != 0; rest &= rest - 1) {
                values.add((byPoint[Bits.first(rest)] + 1) / 2);
            }
        }
        int offset = offsets.get(id);
        for (long rest = firsts; rest != 0; rest &= rest - 1) {
            byKey[Bits.first(rest)] = values.get(offset++);
        }
        return byKey;
    }
}
