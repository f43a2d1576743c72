package dev.keymaze.solvers.astar.keygraph.bound;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An admissible estimate of the cost of picking up the missing keys of a required set and then ending the route.
 *
 * <p>It is the {@link CutBound} or the {@link SpanningBound}, whichever is higher at the start. Both work in doubled
 * costs here, because the {@link CutTree} needs those to keep its lengths whole.
 */
public final class TourBound {
    /** If the cut tree misses no distance by more than one part in this many of the tour, Held and Karp cannot do much better. */
    private static final int NEGLIGIBLE = 50;

    /** A search that bounds fewer sets of missing keys than this is over before tuning multipliers to each would pay. */
    private static final int EASY_SEARCH = 50;

    /** Up to this many points, the first multipliers prove a map sooner than tuning them to each set does. */
    private static final int FEW_POINTS = 24;

    /** Adds to {@code bounds[p]}, for each p in {@code firsts}, a bound on a tour of the points that begins at p. */
    private interface Bound {
        void addTo(long[] bounds, long points, long firsts, long[] multipliers);
    }

    private final RelaxedTour tour;
    private final boolean adaptsMultipliers;

    private final Memory memory;
    private final long[] byPoint;

    // With no points there is nothing to bound.
    private Bound chosen = (bounds, points, firsts, multipliers) -> {};
    private @Nullable SpanningBound heldKarp;
    private long[] initialMultipliers = {};

    private final StateTable known;
    private final List<RestOfTour> rests = new ArrayList<>();

    TourBound(RelaxedTour tour, boolean adaptsMultipliers, Memory memory) {
        this.tour = tour;
        this.adaptsMultipliers = adaptsMultipliers;

        this.memory = memory;
        this.byPoint = new long[tour.size];
        this.known = new StateTable(memory);

        memory.charge(4L * Long.BYTES * tour.size * tour.size);
        memory.work((long) tour.size * tour.size);
        if (tour.size > 0) {
            chooseTheHigher();
        }
    }

    /** Returns the bound, or nothing if no tour can visit all the keys. */
    public static Optional<TourBound> over(RelaxedTour tour, Memory memory) {
        return tour.isImpossible()
                ? Optional.empty()
                : Optional.of(new TourBound(tour, tour.size > FEW_POINTS, memory));
    }

    private void chooseTheHigher() {
        CutTree tree = new CutTree(tour, tour.endsAtExit ? tour.toEnd : tour.fromStart);
        CutBound cuts = new CutBound(tour, tree);
        chosen = (bounds, points, firsts, multipliers) -> cuts.addTo(bounds, points, firsts);
        long byCuts = fromStart(chosen, initialMultipliers);
        if (tree.largestShortfall() * NEGLIGIBLE <= byCuts) {
            return;
        }
        SpanningBound spanning = new SpanningBound(tour, doubled(tour.distance), doubled(tour.toEnd), memory);
        initialMultipliers = spanning.initialMultipliers(doubled(tour.fromStart));
        if (fromStart(spanning::addTo, initialMultipliers) > byCuts) {
            chosen = spanning::addTo;
            heldKarp = spanning;
        }
    }

    private static long[] doubled(long[] costs) {
        long[] doubled = new long[costs.length];
        Arrays.setAll(doubled, i -> 2 * costs[i]);
        return doubled;
    }

    private long fromStart(Bound bound, long[] multipliers) {
        long firsts = tour.firstOf(tour.all());
        evaluate(bound, tour.all(), firsts, multipliers);
        long least = Digraph.FAR;
        for (int first : Bits.indices(firsts)) {
            least = Math.min(least, 2 * tour.fromStart[first] + byPoint[first]);
        }
        return least;
    }

    private void evaluate(Bound bound, long points, long firsts, long[] multipliers) {
        Arrays.fill(byPoint, 0);
        bound.addTo(byPoint, points, firsts, multipliers);
        memory.work(tour.size);
    }

    /**
     * Returns the bound for a set of missing keys, which must include every key that comes after one of them.
     *
     * @param justTaken the keys that the walker stands on, or 0. It is only a hint, which can make the bound higher.
     */
    public RestOfTour of(long missing, long justTaken) {
        int id = known.intern(0, missing);
        if (id == rests.size()) {
            rests.add(missing == 0 ? ending() : workOut(tour.points(missing), multipliersFor(missing, justTaken)));
        }
        return rests.get(id);
    }

    private RestOfTour ending() {
        long[][] toEnd = tour.endsAtExit ? new long[][] {tour.targets[tour.size].distances()} : new long[0][];
        return new RestOfTour(0, 0, toEnd, new long[1], initialMultipliers);
    }

    private RestOfTour workOut(long points, long[] multipliers) {
        long firstPoints = tour.firstOf(points);
        evaluate(chosen, points, firstPoints, multipliers);
        long firsts = 0;
        long[][] distances = new long[Long.bitCount(firstPoints)][];
        long[] after = new long[distances.length];
        for (int i = 0; i < after.length; i++, firstPoints &= firstPoints - 1) {
            int point = Bits.first(firstPoints);
            firsts |= 1L << tour.keyOf[point];
            distances[i] = tour.targets[point].distances();
            after[i] = (byPoint[point] + 1) / 2;
        }
        memory.charge(80 + 12L * after.length);
        return new RestOfTour(firsts, Long.bitCount(points), distances, after, multipliers);
    }

    /** Multipliers tuned to each set of keys prove fields of 50 keys and more up to twice as fast. */
    private long[] multipliersFor(long missing, long justTaken) {
        if (heldKarp == null || justTaken == 0 || !adaptsMultipliers || known.size() <= EASY_SEARCH) {
            return initialMultipliers;
        }
        memory.charge(Long.BYTES * (tour.size + 3L));
        int parent = known.find(0, missing | justTaken);
        long[] earlier = parent == StateTable.ABSENT
                ? initialMultipliers
                : rests.get(parent).multipliers();
        return heldKarp.adaptedMultipliers(earlier, tour.points(missing), Bits.first(tour.points(justTaken)));
    }
}
