package dev.keymaze.solvers.astar.keygraph.bound;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.SpanningForest;
import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * Held and Karp's lower bound on a tour of any number of points: a minimum spanning tree with Lagrange multipliers.
 *
 * <p>A tour is a spanning tree, so it costs no less than the cheapest one. Give each point a multiplier, add it to every edge at
 * that point, and refund it twice. A tour has two edges at each point, so its cost is unchanged, and the bound holds for any
 * multipliers. Raising them where the tree has more than two edges pushes the tree towards being a tour, and the bound towards
 * the truth.
 *
 * <p>The caller scales all costs up, since multipliers must be finer than they are.
 */
public final class HeldKarpBound {
    /** Some points to visit, those of them that may come first, and those that may come last. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    public record Points(int[] all, int[] firsts, int[] lasts) {}

    private final long[] toEnd;
    private final SpanningForest forest;
    private final int[] unreadDegrees;
    private final double typicalLeg;

    /** @param legs the cost between two points, at {@code i * size + j}, or {@link SpanningForest#NO_WAY} */
    public HeldKarpBound(Points every, long[] legs, long[] toEnd, Memory memory) {
        int size = toEnd.length;
        this.toEnd = toEnd;
        this.forest = new SpanningForest(size, legs, memory);
        this.unreadDegrees = new int[size];
        this.typicalLeg = (double) span(every, new long[size]) / size;
    }

    /**
     * Improves some multipliers, and returns the bound that they give.
     *
     * @param toFirst what it costs to come to each point as the first
     */
    public long tune(long[] multipliers, Points points, IntToLongFunction toFirst, Subgradient method) {
        return method.tune(multipliers, typicalLeg, excess -> {
            Arrays.fill(excess, 0);
            for (int point : points.all) {
                excess[point] = -2;
            }
            return span(points, multipliers, excess) + attach(toFirst, points.firsts, multipliers, excess);
        });
    }

    /** Returns a bound on a tour of some points, less the way to the first and that point's multiplier. */
    long span(Points points, long[] multipliers) {
        return span(points, multipliers, unreadDegrees);
    }

    private long span(Points points, long[] multipliers, int[] degrees) {
        long refund = 0;
        forest.clear();
        for (int point : points.all) {
            forest.add(point);
            refund += 2 * multipliers[point];
        }
        return forest.span(multipliers, degrees)
                + attach(point -> toEnd[point], points.lasts, multipliers, degrees)
                - refund;
    }

    /** Returns the cost of the cheapest edge from one of some points to the start or the end, given the cost of each. */
    private static long attach(IntToLongFunction costs, int[] candidates, long[] multipliers, int[] degrees) {
        int chosen = 0;
        long least = Long.MAX_VALUE;
        for (int point : candidates) {
            long cost = costs.applyAsLong(point) + multipliers[point];
            if (cost < least) {
                least = cost;
                chosen = point;
            }
        }
        degrees[chosen]++;
        return least;
    }
}
