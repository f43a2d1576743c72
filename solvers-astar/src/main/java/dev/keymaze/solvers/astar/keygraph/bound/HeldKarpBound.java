package dev.keymaze.solvers.astar.keygraph.bound;

import dev.keymaze.core.Budget;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;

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

    private static final double MOMENTUM = 0.3;
    private static final Subgradient TOUCH_UP = new Subgradient(12, 0.075, 0.015, MOMENTUM, Long.MIN_VALUE);

    private final RelaxedTour tour;
    private final Budget budget;
    private final int size;
    private final long[] leg;
    private final long[] toEnd;
    private final int[] degree;
    private final int[] open;
    private final int[] nearest;
    private final long[] nearestCost;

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
        this.typicalLeg = (double) span(tour.all(), new long[size]) / size;
    }

    /**
     * Returns good prices for the tour of all the points.
     *
     * @param toFirst what it costs to come to each point as the first
     */
    long[] initialPrices(long[] toFirst) {
        long[] prices = new long[size];
        tune(prices, tour.all(), toFirst, new Subgradient(2 * size + 4, 0.25, 0.01, MOMENTUM, Long.MIN_VALUE));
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

    private void tune(long[] prices, long points, long[] toFirst, Subgradient method) {
        long firsts = tour.firstOf(points);
        method.tune(prices, typicalLeg, excess -> {
            long bound = span(points, prices) + attach(toFirst, firsts, prices);
            for (long rest = points; rest != 0; rest &= rest - 1) {
                excess[Bits.first(rest)] = degree[Bits.first(rest)] - 2;
            }
            return bound;
        });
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
