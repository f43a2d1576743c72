package dev.keymaze.solvers.astar.keygraph.team;

import dev.keymaze.core.Budget;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.solvers.astar.keygraph.bound.Subgradient;
import dev.keymaze.solvers.astar.keygraph.legs.OpenDoorDistances;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.Arrays;

/**
 * The bound for walkers who share a part of the map: a spanning forest, with prices.
 *
 * <p>Each walker goes from target to target, so their paths are a forest that joins every target to some walker, and
 * cost no less than the cheapest such. In paths, a key has at most two legs, and a walker or the exit at most one. So
 * if each leg pays a price of at least 0 at both ends, and that many legs' prices are refunded, paths get no dearer,
 * and the bound holds whatever the prices. Raising them where the forest branches pushes it towards the truth.
 */
final class ForestBound implements CrewBound {
    /** Prices are finer than costs by this many bits. */
    private static final int FRACTION = 4;

    private static final long NO_WAY = Digraph.FAR << FRACTION;
    private static final int TARGETS = KeyGraph.TARGETS;

    private static final Subgradient AT_THE_START = new Subgradient(100, 0.5, 0.02, 0, 0);

    /** A few rounds prove fields of 40 to 64 keys with half the states. More cost more than they save. */
    private static final Subgradient TOUCH_UP = new Subgradient(8, 0.2, 0.02, 0, 0);

    private final Crew crew;
    private final boolean endsAtExit;
    private final KeyGraph map;
    private final OpenDoorDistances distances;
    private final Budget budget;

    /** The lesser of the two directions between targets, at {@code i * TARGETS + j}. */
    private final long[] leg;

    // By point: each target, and then each start. A walker on a key has that key's point.
    private final long[] firstPrices;
    private final long[] prices;
    private final int[] spareLegs;

    // By place in the list of targets that the forest has yet to join.
    private final int[] open = new int[TARGETS];
    private final int[] nearest = new int[TARGETS];
    private final long[] nearestCost = new long[TARGETS];

    private final double typicalLeg;

    ForestBound(
            Crew crew, boolean endsAtExit, long[] starts, KeyGraph map, OpenDoorDistances distances, Budget budget) {
        this.crew = crew;
        this.endsAtExit = endsAtExit;
        this.map = map;
        this.distances = distances;
        this.budget = budget;
        this.leg = budget.longs(TARGETS * TARGETS);
        this.prices = budget.longs(TARGETS + crew.starts().length);
        this.spareLegs = budget.ints(prices.length);
        for (int key : Bits.indices(crew.duties())) {
            for (int other : Bits.indices(crew.duties() & ((1L << key) - 1))) {
                join(key, other, Math.min(distances.between(key, other), distances.between(other, key)));
            }
            join(key, KeyGraph.END, endsAtExit ? distances.between(key, KeyGraph.END) : 0);
        }
        this.typicalLeg = (double) span(starts, crew.duties()) / (Long.bitCount(crew.duties()) + 1);
        tune(starts, crew.duties(), AT_THE_START);
        this.firstPrices = prices.clone();
    }

    private void join(int one, int other, long distance) {
        leg[one * TARGETS + other] = distance << FRACTION;
        leg[other * TARGETS + one] = distance << FRACTION;
    }

    @Override
    public long estimate(long[] stops, long missing) {
        return Math.max(0, -(-span(stops, missing) >> FRACTION));
    }

    @Override
    public void tuneTo(long[] stops, long missing) {
        System.arraycopy(firstPrices, 0, prices, 0, prices.length);
        tune(stops, missing, TOUCH_UP);
    }

    private void tune(long[] stops, long missing, Subgradient method) {
        method.tune(prices, typicalLeg, excess -> {
            long bound = span(stops, missing);
            Arrays.setAll(excess, point -> -spareLegs[point]);
            return bound;
        });
    }

    /**
     * Returns the priced cost of the cheapest forest, by Prim's method, and counts the legs that each point has to
     * spare.
     */
    private long span(long[] stops, long missing) {
        Arrays.fill(spareLegs, 0);
        long total = 0;
        int count = 0;
        for (long rest = missing; rest != 0; rest &= rest - 1) {
            open[count++] = Bits.first(rest);
            total -= allow(Bits.first(rest), 2);
        }
        if (endsAtExit) {
            open[count++] = KeyGraph.END;
            total -= allow(KeyGraph.END, 1);
        }
        budget.work(1 + count * (count + 4L * crew.starts().length) / 16);
        Arrays.fill(nearestCost, 0, count, NO_WAY);
        for (int walker = crew.first(); walker < crew.end(); walker++) {
            int stop = (int) stops[walker];
            int point = map.gives(stop) == 0
                    ? TARGETS + Arrays.binarySearch(crew.starts(), stop)
                    : Bits.first(map.gives(stop));
            total -= allow(point, 1);
            for (int i = 0; i < count; i++) {
                offer(i, point, distances.to(open[i]).costs()[stop] << FRACTION);
            }
        }
        while (count > 0) {
            int chosen = 0;
            for (int i = 1; i < count; i++) {
                chosen = nearestCost[i] < nearestCost[chosen] ? i : chosen;
            }
            if (nearestCost[chosen] == NO_WAY) {
                return NO_WAY;
            }
            int joined = open[chosen];
            total += nearestCost[chosen];
            spareLegs[joined]--;
            spareLegs[nearest[chosen]]--;
            count--;
            open[chosen] = open[count];
            nearest[chosen] = nearest[count];
            nearestCost[chosen] = nearestCost[count];
            for (int i = 0; i < count; i++) {
                offer(i, joined, leg[joined * TARGETS + open[i]]);
            }
        }
        return total;
    }

    /** Lets a point have so many legs, and returns the refund for them. */
    private long allow(int point, int legs) {
        spareLegs[point] += legs;
        return legs * prices[point];
    }

    private void offer(int place, int from, long distance) {
        long cost = distance + prices[from] + prices[open[place]];
        nearest[place] = cost < nearestCost[place] ? from : nearest[place];
        nearestCost[place] = Math.min(cost, nearestCost[place]);
    }
}
