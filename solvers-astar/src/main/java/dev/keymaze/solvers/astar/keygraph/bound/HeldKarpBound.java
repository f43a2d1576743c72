package dev.keymaze.solvers.astar.keygraph.bound;

import dev.keymaze.core.Budget;
import dev.keymaze.core.analysis.Bits;
import dev.keymaze.core.analysis.Digraph;
import java.util.Arrays;

/**
 * A bound from a minimum spanning tree with Held and Karp's prices.
 *
 * <p>A tour is a spanning tree, so it costs no less than the cheapest one. Adding a price to both ends of every leg
 * adds the same to all tours, which meet each point twice, and so the bound holds whatever the prices. Raising them
 * where the tree has too many legs pushes it towards being a tour, and the bound towards the truth.
 */
final class HeldKarpBound {
    /** Prices are finer than costs by this many bits. */
    private static final int FRACTION = 4;

    /** A run of subgradient steps; the first and the last are given as shares of a typical leg. */
    private record Schedule(int rounds, double firstStep, double lastStep) {}

    private static final Schedule TOUCH_UP = new Schedule(12, 0.075, 0.015);

    /** The share of each step that carries on in the direction of the last, which damps zigzags. */
    private static final double MOMENTUM = 0.3;

    private final RelaxedTour tour;
    private final Budget budget;
    private final int size;
    private final long[] leg;
    private final long[] toEnd;
    private final int[] degree;
    private final int[] open;
    private final int[] nearest;
    private final long[] nearestCost;
    private final long[] trial;
    private final double[] heading;
    private final double typicalLeg;

    HeldKarpBound(RelaxedTour tour, long[] distance, long[] toEnd, Budget budget) {
        this.tour = tour;
        this.budget = budget;
        this.size = tour.size;
        this.leg = new long[size * size];
        this.toEnd = toEnd;
        this.degree = new int[size];
        this.open = new int[size];
        this.nearest = new int[size];
        this.nearestCost = new long[size];
        this.trial = new long[size];
        this.heading = new double[size];
        for (int i = 0; i < leg.length; i++) {
            leg[i] = distance[i] << FRACTION;
        }
        for (int i = 0; i < size; i++) {
            // No tour has a leg between two points with a third that must come in between.
            for (long rest = Bits.union(tour.before, tour.before[i]); rest != 0; rest &= rest - 1) {
                leg[i * size + Bits.first(rest)] = Digraph.FAR << FRACTION;
                leg[Bits.first(rest) * size + i] = Digraph.FAR << FRACTION;
            }
        }
        this.typicalLeg = (double) span(tour.all(), trial) / size;
    }

    /**
     * Returns good prices for the tour of all the points.
     *
     * @param toFirst what it costs to come to each point as the first
     */
    long[] initialPrices(long[] toFirst) {
        long[] prices = new long[size];
        tune(prices, tour.all(), toFirst, new Schedule(2 * size + 4, 0.25, 0.01));
        return prices;
    }

    /** Returns prices for the points that are left after {@code last}, given those that were good before it. */
    long[] adaptedPrices(long[] earlier, long points, int last) {
        long[] toFirst = new long[size];
        for (int point = 0; point < size; point++) {
            toFirst[point] = leg[last * size + point] >> FRACTION;
        }
        long[] prices = earlier.clone();
        tune(prices, points, toFirst, TOUCH_UP);
        return prices;
    }

    private void tune(long[] prices, long points, long[] toFirst, Schedule schedule) {
        long firsts = tour.firstOf(points);
        System.arraycopy(prices, 0, trial, 0, size);
        Arrays.fill(heading, 0);
        long best = Long.MIN_VALUE;
        double step = schedule.firstStep * typicalLeg;
        double decay = StrictMath.pow(schedule.lastStep / schedule.firstStep, 1.0 / schedule.rounds);
        boolean isTour = false;
        for (int round = 0; round < schedule.rounds && !isTour; round++, step *= decay) {
            long value = span(points, trial) + attach(toFirst, firsts, trial);
            if (value >= best) {
                best = value;
                System.arraycopy(trial, 0, prices, 0, size);
            }
            isTour = true;
            for (long rest = points; rest != 0; rest &= rest - 1) {
                int point = Bits.first(rest);
                isTour &= degree[point] == 2;
                heading[point] = (1 - MOMENTUM) * (degree[point] - 2) + MOMENTUM * heading[point];
                trial[point] += Math.round(step * heading[point]);
            }
        }
    }

    /** Adds to {@code bounds[p]}, for each p in {@code firsts}, a bound on a tour of the points that begins at p. */
    void addTo(long[] bounds, long points, long firsts, long[] prices) {
        long tree = span(points, prices);
        for (long rest = firsts; rest != 0; rest &= rest - 1) {
            int first = Bits.first(rest);
            bounds[first] += Math.max(0, -(-(tree + prices[first]) >> FRACTION));
        }
    }

    /** Returns the priced cost of the cheapest tree over the points with the end attached, by Prim's method. */
    private long span(long points, long[] prices) {
        int count = 0;
        long total = 0;
        for (long rest = points; rest != 0; rest &= rest - 1) {
            int point = Bits.first(rest);
            open[count] = point;
            nearestCost[count++] = Long.MAX_VALUE;
            degree[point] = 0;
            total -= 2 * prices[point];
        }
        budget.work(count * count / 16 + 1);
        int joined = open[--count];
        while (count > 0) {
            int row = joined * size;
            long joinedPrice = prices[joined];
            int chosen = 0;
            long least = Long.MAX_VALUE;
            for (int i = 0; i < count; i++) {
                long cost = leg[row + open[i]] + prices[open[i]] + joinedPrice;
                nearest[i] = cost < nearestCost[i] ? joined : nearest[i];
                cost = cost < nearestCost[i] ? cost : nearestCost[i];
                nearestCost[i] = cost;
                chosen = cost < least ? i : chosen;
                least = cost < least ? cost : least;
            }
            total += least;
            joined = open[chosen];
            degree[joined]++;
            degree[nearest[chosen]]++;
            count--;
            open[chosen] = open[count];
            nearest[chosen] = nearest[count];
            nearestCost[chosen] = nearestCost[count];
        }
        return total + attach(toEnd, points & tour.last, prices);
    }

    private long attach(long[] costs, long candidates, long[] prices) {
        int chosen = 0;
        long least = Long.MAX_VALUE;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            int point = Bits.first(rest);
            long cost = (costs[point] << FRACTION) + prices[point];
            if (cost < least) {
                least = cost;
                chosen = point;
            }
        }
        degree[chosen]++;
        return least;
    }
}
