package dev.keymaze.solvers.astar.keygraph.bound;

import static dev.keymaze.solvers.astar.keygraph.bound.Subgradient.FRACTION;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.SpanningForest;
import java.util.Arrays;

/**
 * Held and Karp's lower bound on a tour: a minimum spanning tree with Lagrange multipliers.
 *
 * <p>A tour is a spanning tree, so it costs no less than the cheapest one. Give each point a multiplier, add it to
 * every edge at that point, and refund it twice. A tour has two edges at each point, so its cost is unchanged, and the
 * bound holds for any multipliers. Raising them where the tree has more than two edges pushes the tree towards being a
 * tour, and the bound towards the truth.
 */
final class HeldKarpBound {

    private static final double MOMENTUM = 0.3;
    private static final Subgradient TOUCH_UP = new Subgradient(12, 0.075, 0.015, MOMENTUM, Long.MIN_VALUE);

    private final RelaxedTour tour;

    private final int size;
    private final long[] leg;
    private final long[] toEnd;
    private final SpanningForest forest;
    private final int[] unreadDegrees;

    private final double typicalLeg;

    HeldKarpBound(RelaxedTour tour, long[] distance, long[] toEnd, Memory memory) {
        this.tour = tour;

        this.size = tour.size;
        this.leg = new long[size * size];
        this.toEnd = toEnd;
        this.forest = new SpanningForest(size, leg, memory);
        this.unreadDegrees = new int[size];

        for (int i = 0; i < leg.length; i++) {
            leg[i] = distance[i] << FRACTION;
        }
        for (int i = 0; i < size; i++) {
            // No tour has a leg between two points with a third that must come in between.
            for (long rest = Bits.union(tour.before, tour.before[i]); rest != 0; rest &= rest - 1) {
                leg[i * size + Bits.first(rest)] = SpanningForest.NO_WAY;
                leg[Bits.first(rest) * size + i] = SpanningForest.NO_WAY;
            }
        }
        this.typicalLeg = (double) span(tour.all(), new long[size], unreadDegrees) / size;
    }

    /**
     * Returns good multipliers for the tour of all the points.
     *
     * @param toFirst what it costs to come to each point as the first
     */
    long[] initialMultipliers(long[] toFirst) {
        long[] multipliers = new long[size];
        tune(multipliers, tour.all(), toFirst, new Subgradient(2 * size + 4, 0.25, 0.01, MOMENTUM, Long.MIN_VALUE));
        return multipliers;
    }

    /** Returns multipliers for the points that are left after {@code last}, given those that were good before it. */
    long[] adaptedMultipliers(long[] earlier, long points, int last) {
        long[] toFirst = new long[size];
        for (int point = 0; point < size; point++) {
            toFirst[point] = leg[last * size + point] >> FRACTION;
        }
        long[] multipliers = earlier.clone();
        tune(multipliers, points, toFirst, TOUCH_UP);
        return multipliers;
    }

    private void tune(long[] multipliers, long points, long[] toFirst, Subgradient method) {
        long firsts = tour.firstOf(points);
        method.tune(multipliers, typicalLeg, excess -> {
            Arrays.setAll(excess, point -> Bits.has(points, point) ? -2 : 0);
            return span(points, multipliers, excess) + attach(toFirst, firsts, multipliers, excess);
        });
    }

    /** Adds to {@code bounds[p]}, for each p in {@code firsts}, a bound on a tour of the points that begins at p. */
    void addTo(long[] bounds, long points, long firsts, long[] multipliers) {
        long tree = span(points, multipliers, unreadDegrees);
        for (long rest = firsts; rest != 0; rest &= rest - 1) {
            int first = Bits.first(rest);
            bounds[first] += Math.max(0, Subgradient.unscaled(tree + multipliers[first]));
        }
    }

    /** Returns the scaled bound from the cheapest tree over the points, with the end attached, and counts its edges. */
    private long span(long points, long[] multipliers, int[] degrees) {
        long refund = 0;
        forest.clear();
        for (long rest = points; rest != 0; rest &= rest - 1) {
            forest.add(Bits.first(rest));
            refund += 2 * multipliers[Bits.first(rest)];
        }
        return forest.span(multipliers, degrees) + attach(toEnd, points & tour.last, multipliers, degrees) - refund;
    }

    /** Returns the cost of the cheapest edge from one of some points to the start or the end, given the cost of each. */
    private long attach(long[] costs, long candidates, long[] multipliers, int[] degrees) {
        int chosen = 0;
        long least = Long.MAX_VALUE;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            int point = Bits.first(rest);
            long cost = (costs[point] << FRACTION) + multipliers[point];
            if (cost < least) {
                least = cost;
                chosen = point;
            }
        }
        degrees[chosen]++;
        return least;
    }
}
