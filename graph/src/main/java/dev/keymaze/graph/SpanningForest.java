package dev.keymaze.graph;

import dev.keymaze.core.collect.Memory;
import java.util.function.IntToLongFunction;

/**
 * Finds minimum spanning forests over any subset of some points, by Prim's algorithm in O(n²). An edge costs the
 * distance between its ends plus a multiplier for each end, as a Lagrangian bound on paths and tours needs.
 *
 * <p>Call {@link #clear}, {@link #add} each point, {@link #addRoot} for each root if there are any, and then {@link #span}.
 */
public final class SpanningForest {
    /** The distance between points that no way joins. It leaves room to scale {@link Digraph#FAR} up by 16. */
    public static final long NO_WAY = Digraph.FAR << 4;

    private static final int NONE = -1;

    private final int size;
    private final long[] distances;
    private final Memory memory;

    // The points that were added, each with the other end and the cost of its cheapest edge into the forest. Those that
    // have joined gather at the back.
    private final int[] points;
    private final int[] parents;
    private final long[] costs;
    private int count;

    /** Prepares for so many points. The distance between two is at {@code i * size + j}, and is the same both ways. */
    public SpanningForest(int size, long[] distances, Memory memory) {
        this.size = size;
        this.distances = distances;
        this.memory = memory;
        this.points = new int[size];
        this.parents = new int[size];
        this.costs = new long[size];
    }

    /** Begins a forest with no points. */
    public void clear() {
        count = 0;
    }

    /** Adds a point that the forest must reach. */
    public void add(int point) {
        points[count] = point;
        parents[count] = NONE;
        costs[count++] = Long.MAX_VALUE;
    }

    /** Adds a root, after all the points. It needs a multiplier and a degree, but no row in the table of distances. */
    public void addRoot(int root, IntToLongFunction distanceTo, long[] multipliers) {
        for (int i = 0; i < count; i++) {
            long cost = distanceTo.applyAsLong(points[i]) + multipliers[root] + multipliers[points[i]];
            parents[i] = cost < costs[i] ? root : parents[i];
            costs[i] = Math.min(cost, costs[i]);
        }
        memory.work(count / 4);
    }

    /**
     * Returns the cost of the cheapest forest that joins each point to a root or, with no root, of the cheapest tree.
     * That is {@link #NO_WAY} if there is none.
     *
     * @param degrees has 1 added for each end of each edge
     */
    public long span(long[] multipliers, int[] degrees) {
        memory.work(1 + (long) count * count / 16);
        int next = count - 1;
        for (int i = 0; i < count; i++) {
            next = costs[i] < costs[next] ? i : next;
        }
        long total = 0;
        for (int outside = count - 1; outside >= 0; outside--) {
            swap(next, outside);
            if (parents[outside] != NONE) {
                if (costs[outside] >= NO_WAY) {
                    return NO_WAY;
                }
                total += costs[outside];
                degrees[points[outside]]++;
                degrees[parents[outside]]++;
            }
            next = offerEdgesOf(points[outside], outside, multipliers);
        }
        return total;
    }

    /** Offers the edges of the point that has just joined to those still outside, and returns the index of the nearest. */
    private int offerEdgesOf(int joined, int outside, long[] multipliers) {
        int row = joined * size;
        long own = multipliers[joined];
        int nearest = 0;
        long least = Long.MAX_VALUE;
        // These comparisons cannot be predicted, so they are written to compile to conditional moves.
        for (int i = 0; i < outside; i++) {
            long cost = distances[row + points[i]] + multipliers[points[i]] + own;
            parents[i] = cost < costs[i] ? joined : parents[i];
            cost = cost < costs[i] ? cost : costs[i];
            costs[i] = cost;
            nearest = cost < least ? i : nearest;
            least = cost < least ? cost : least;
        }
        return nearest;
    }

    private void swap(int one, int other) {
        int point = points[one];
        int parent = parents[one];
        long cost = costs[one];
        points[one] = points[other];
        parents[one] = parents[other];
        costs[one] = costs[other];
        points[other] = point;
        parents[other] = parent;
        costs[other] = cost;
    }

    /** Returns the point that joined the last forest after so many others. */
    public int pointAt(int rank) {
        return points[count - 1 - rank];
    }

    /** Returns the cost of the edge by which that point joined, unless it began a tree with no root. */
    public long costAt(int rank) {
        return costs[count - 1 - rank];
    }
}
