package dev.keymaze.solvers.astar.keygraph;

/**
 * A bound from a minimum spanning tree with Held and Karp's prices.
 *
 * <p>A tour is a spanning tree, so it costs no less than the cheapest one. Adding a price to both ends of every leg
 * adds the same to all tours, which meet each point twice, and so the bound holds whatever the prices. Raising them
 * where the tree has too many legs pushes it towards being a tour, and the bound towards the truth.
 */
final class SpanningBound {
    /** Prices are finer than costs by this many bits. */
    private static final int FRACTION = 4;

    private final Tour tour;
    private final Effort effort;
    private final int size;
    private final long[] leg;
    private final long[] toEnd;
    private final long[] price;
    private final int[] degree;
    private final int[] open;
    private final int[] nearest;
    private final long[] nearestCost;

    SpanningBound(Tour tour, long[] distance, long[] toEnd, Effort effort) {
        this.effort = effort;
        this.tour = tour;
        this.size = tour.size;
        this.leg = new long[size * size];
        this.toEnd = toEnd;
        this.price = new long[size];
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
                leg[i * size + Bits.first(rest)] = Graph.FAR << FRACTION;
                leg[Bits.first(rest) * size + i] = Graph.FAR << FRACTION;
            }
        }
    }

    /**
     * Improves the prices by subgradient steps, for the tour of all the points.
     *
     * @param toFirst what it costs to come to each point as the first
     */
    void tune(long[] toFirst) {
        long points = tour.all();
        int rounds = 10 + 3 * size;
        long firsts = tour.firstOf(points);
        long[] bestPrice = price.clone();
        double[] heading = new double[size];
        long best = Long.MIN_VALUE;
        double step = 0;
        double decay = Math.pow(0.02, 1.0 / rounds);
        for (int round = 0; round < rounds; round++) {
            long tree = span(points);
            long value = tree + attach(toFirst, firsts);
            if (value > best) {
                best = value;
                System.arraycopy(price, 0, bestPrice, 0, size);
            }
            step = round == 0 ? tree * 0.25 / size : step * decay;
            boolean isTour = true;
            for (long rest = points; rest != 0; rest &= rest - 1) {
                int point = Bits.first(rest);
                isTour &= degree[point] == 2;
                heading[point] = 0.7 * (degree[point] - 2) + 0.3 * heading[point];
                price[point] += Math.round(step * heading[point]);
            }
            if (isTour) {
                break;
            }
        }
        System.arraycopy(bestPrice, 0, price, 0, size);
    }

    /** Adds to {@code bounds[p]}, for each p in {@code firsts}, a bound on a tour of the points that begins at p. */
    void addTo(long[] bounds, long points, long firsts) {
        long tree = span(points);
        for (long rest = firsts; rest != 0; rest &= rest - 1) {
            int first = Bits.first(rest);
            bounds[first] += Math.max(0, -(-(tree + price[first]) >> FRACTION));
        }
    }

    /** Returns the priced cost of the cheapest tree over the points with the end attached, by Prim's method. */
    private long span(long points) {
        int count = 0;
        long total = 0;
        for (long rest = points; rest != 0; rest &= rest - 1) {
            int point = Bits.first(rest);
            open[count] = point;
            nearestCost[count++] = Long.MAX_VALUE;
            degree[point] = 0;
            total -= 2 * price[point];
        }
        effort.work(count * count / 16 + 1);
        int joined = open[--count];
        while (count > 0) {
            int row = joined * size;
            long joinedPrice = price[joined];
            int chosen = 0;
            long least = Long.MAX_VALUE;
            for (int i = 0; i < count; i++) {
                long cost = leg[row + open[i]] + price[open[i]] + joinedPrice;
                nearest[i] = cost < nearestCost[i] ? joined : nearest[i];
                cost = Math.min(cost, nearestCost[i]);
                nearestCost[i] = cost;
                chosen = cost < least ? i : chosen;
                least = Math.min(least, cost);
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
        return total + attach(toEnd, points & tour.last);
    }

    private long attach(long[] costs, long candidates) {
        int chosen = 0;
        long least = Long.MAX_VALUE;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            int point = Bits.first(rest);
            long cost = (costs[point] << FRACTION) + price[point];
            if (cost < least) {
                least = cost;
                chosen = point;
            }
        }
        degree[chosen]++;
        return least;
    }
}
