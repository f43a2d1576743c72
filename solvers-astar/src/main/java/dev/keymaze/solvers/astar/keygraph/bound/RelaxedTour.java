package dev.keymaze.solvers.astar.keygraph.bound;

import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.Arrays;

/**
 * The relaxed problem that the bounds work on: visit some keys in an order that keeps to their precedence, paying for
 * each leg a distance that no real leg undercuts. Keys are renumbered from 0 as <em>points</em>.
 */
final class RelaxedTour {
    final int size;
    final int[] keyOf;

    /** For each point, and then for the end if there is one, the distance from each node. */
    final long[][] distancesTo;

    /** For each point, the points that come before it. */
    final long[] before;

    /** The lesser of the two directions between points, at {@code i * size + j}. */
    final long[] distance;

    final long[] fromStart;

    /** What it costs to end the route after each point. */
    final long[] toEnd;

    final boolean endsAtExit;

    /** The points that may be the last. */
    final long last;

    private final int[] pointOf = new int[Long.SIZE];

    RelaxedTour(TourStops stops) {
        this.keyOf = Bits.indices(stops.all());
        this.size = keyOf.length;
        this.before = new long[size];
        this.distance = new long[size * size];
        this.fromStart = new long[size];
        this.toEnd = new long[size];
        this.endsAtExit = stops.endsAtExit();
        this.distancesTo = new long[size + 1][];
        for (int i = 0; i < size; i++) {
            pointOf[keyOf[i]] = i;
            distancesTo[i] = stops.distancesTo().apply(keyOf[i]);
        }
        distancesTo[size] = endsAtExit ? stops.distancesTo().apply(KeyGraph.END) : new long[0];
        Arrays.fill(distance, Digraph.FAR);
        Arrays.fill(toEnd, endsAtExit ? Digraph.FAR : 0);
        for (int i = 0; i < size; i++) {
            before[i] = points(stops.before()[keyOf[i]] & stops.all());
            fromStart[i] = distancesTo[i][stops.start()];
            for (int node : stops.nodesOf().apply(keyOf[i])) {
                measureFrom(i, node);
            }
            distance[i * size + i] = 0;
        }
        this.last = all() & ~Bits.union(before, all());
    }

    private void measureFrom(int point, int node) {
        for (int other = 0; other < size; other++) {
            long least = Math.min(distance[point * size + other], distancesTo[other][node]);
            distance[point * size + other] = least;
            distance[other * size + point] = least;
        }
        toEnd[point] = endsAtExit ? Math.min(toEnd[point], distancesTo[size][node]) : 0;
    }

    long all() {
        return size == 0 ? 0 : -1L >>> -size;
    }

    /** Returns whether some leg that every order needs has no way at all, as between keys in two one-way traps. */
    boolean isImpossible() {
        for (int i = 0; i < size; i++) {
            if (toEnd[i] == Digraph.FAR || fromStart[i] == Digraph.FAR) {
                return true;
            }
        }
        for (long leg : distance) {
            if (leg == Digraph.FAR) {
                return true;
            }
        }
        return false;
    }

    long points(long keys) {
        long points = 0;
        for (long rest = keys; rest != 0; rest &= rest - 1) {
            points |= 1L << pointOf[Bits.first(rest)];
        }
        return points;
    }

    /** Returns those of the points that none of the others must come before. */
    long firstOf(long points) {
        return points & ~Bits.meeting(before, points, points);
    }
}
