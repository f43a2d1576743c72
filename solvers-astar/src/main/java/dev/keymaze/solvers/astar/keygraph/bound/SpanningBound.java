package dev.keymaze.solvers.astar.keygraph.bound;

import static dev.keymaze.solvers.astar.keygraph.bound.Subgradient.FRACTION;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.SpanningForest;
import java.util.Arrays;

/** The {@link HeldKarpBound} on any set of the points of a {@link RelaxedTour}, which keeps to their precedence. */
final class SpanningBound {
    private static final double MOMENTUM = 0.3;
    private static final Subgradient TOUCH_UP = new Subgradient(12, 0.075, 0.015, MOMENTUM, Long.MIN_VALUE);

    private final RelaxedTour tour;
    private final long[] legs;
    private final HeldKarpBound bound;

    SpanningBound(RelaxedTour tour, long[] distance, long[] toEnd, Memory memory) {
        this.tour = tour;
        this.legs = new long[distance.length];
        Arrays.setAll(legs, i -> distance[i] << FRACTION);
        // No tour has a leg between two points with a third that must come in between.
        for (int point = 0; point < tour.size; point++) {
            for (int other : Bits.indices(Bits.union(tour.before, tour.before[point]))) {
                legs[point * tour.size + other] = SpanningForest.NO_WAY;
                legs[other * tour.size + point] = SpanningForest.NO_WAY;
            }
        }
        long[] last = new long[tour.size];
        Arrays.setAll(last, point -> toEnd[point] << FRACTION);
        this.bound = new HeldKarpBound(listed(tour.all(), 0), legs, last, memory);
    }

    private HeldKarpBound.Points listed(long points, long firsts) {
        return new HeldKarpBound.Points(Bits.indices(points), Bits.indices(firsts), Bits.indices(points & tour.last));
    }

    /** Returns good multipliers for the tour of all the points, given what it costs to come to each as the first. */
    long[] initialMultipliers(long[] toFirst) {
        long[] multipliers = new long[tour.size];
        Subgradient method = new Subgradient(2 * tour.size + 4, 0.25, 0.01, MOMENTUM, Long.MIN_VALUE);
        bound.tune(
                multipliers, listed(tour.all(), tour.firstOf(tour.all())), point -> toFirst[point] << FRACTION, method);
        return multipliers;
    }

    /** Returns multipliers for the points that are left after {@code last}, given those that were good before it. */
    long[] adaptedMultipliers(long[] earlier, long points, int last) {
        long[] multipliers = earlier.clone();
        bound.tune(
                multipliers, listed(points, tour.firstOf(points)), point -> legs[last * tour.size + point], TOUCH_UP);
        return multipliers;
    }

    /** Adds to {@code bounds[p]}, for each p in {@code firsts}, a bound on a tour of the points that begins at p. */
    void addTo(long[] bounds, long points, long firsts, long[] multipliers) {
        long tree = bound.span(listed(points, 0), multipliers);
        for (long rest = firsts; rest != 0; rest &= rest - 1) {
            bounds[Bits.first(rest)] += Math.max(0, Subgradient.unscaled(tree + multipliers[Bits.first(rest)]));
        }
    }
}
