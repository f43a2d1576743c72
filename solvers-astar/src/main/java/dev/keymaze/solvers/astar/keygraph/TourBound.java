package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.StateTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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

    /** Once this many sets of missing keys have been bounded, the search is hard enough to price each on its own. */
    private static final int EASY_SEARCH = 200;

    private static final long[] NO_PRICES = {};

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Parts(@Nullable CutBound cuts, @Nullable SpanningBound spanning, long[] prices) {}

    private final Tour tour;
    private final Effort effort;
    private final Memory memory;
    private final long[] byPoint;
    private final long[] byKey = new long[Long.SIZE];
    private final Parts parts;

    // The bounds for each set of missing keys seen so far.
    private final StateTable known;
    private final IntList offsets;
    private final LongList values;
    private final List<long[]> pricesOf = new ArrayList<>();

    TourBound(Tour tour, Effort effort, Memory memory) {
        this.tour = tour;
        this.effort = effort;
        this.memory = memory;
        this.byPoint = new long[tour.size];
        this.known = new StateTable(memory);
        this.offsets = new IntList(memory);
        this.values = new LongList(memory);
        memory.charge(4L * Long.BYTES * tour.size * tour.size);
        effort.work((long) tour.size * tour.size);
        this.parts = tour.size == 0 ? new Parts(null, null, NO_PRICES) : strongestParts();
    }

    private Parts strongestParts() {
        CutTree tree = new CutTree(tour, tour.endsAtExit ? tour.toEnd : tour.fromStart);
        Parts cuts = new Parts(new CutBound(tour, tree), null, NO_PRICES);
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
        Parts both = new Parts(cuts.cuts, ofLeftOvers, ofLeftOvers.initialPrices(cutsFromStart));
        SpanningBound ofWhole = new SpanningBound(tour, doubled(tour.distance), doubled(tour.toEnd), effort);
        Parts spanning = new Parts(null, ofWhole, ofWhole.initialPrices(doubled(tour.fromStart)));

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
        evaluate(candidate, tour.all(), firsts, candidate.prices);
        long[] totals = new long[tour.size];
        for (int point = 0; point < tour.size; point++) {
            totals[point] = Bits.has(firsts, point) ? 2 * tour.fromStart[point] + byPoint[point] : Graph.FAR;
        }
        return totals;
    }

    private void evaluate(Parts used, long points, long firsts, long[] prices) {
        Arrays.fill(byPoint, 0);
        if (used.cuts != null) {
            used.cuts.addTo(byPoint, points, firsts);
            effort.work(tour.size);
        }
        if (used.spanning != null) {
            used.spanning.addTo(byPoint, points, firsts, prices);
        }
    }

    /**
     * Returns, at the index of each key in {@code firsts}, a bound on the cost from picking it up to the end. The next
     * call reuses the array.
     *
     * @param missing some required keys, with all the required keys that come after them
     * @param firsts those of them that come after none of the others
     * @param justTaken required keys that the walker stands on, if known: a hint that can make the bound higher
     */
    long[] after(long missing, long firsts, long justTaken) {
        int id = known.intern(0, missing);
        if (id == offsets.size()) {
            offsets.add(values.size());
            long firstPoints = tour.points(firsts);
            long[] prices = pricesFor(missing, justTaken);
            pricesOf.add(prices);
            evaluate(parts, tour.points(missing), firstPoints, prices);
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

    private long[] pricesFor(long missing, long justTaken) {
        if (parts.spanning == null || parts.cuts != null || justTaken == 0 || known.size() <= EASY_SEARCH) {
            return parts.prices;
        }
        memory.charge(Long.BYTES * (tour.size + 3L));
        int parent = known.find(0, missing | justTaken);
        long[] earlier = parent == StateTable.ABSENT ? parts.prices : pricesOf.get(parent);
        return parts.spanning.adaptedPrices(earlier, tour.points(missing), Bits.first(tour.points(justTaken)));
    }
}
