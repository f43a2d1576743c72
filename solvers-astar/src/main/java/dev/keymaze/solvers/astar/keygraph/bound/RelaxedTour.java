package dev.keymaze.solvers.astar.keygraph.bound;

import com.google.common.primitives.Longs;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.solvers.astar.keygraph.legs.Target;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.function.IntFunction;

/**
 * The relaxed problem that the bounds work on: visit some keys in an order that keeps to their precedence, paying for
 * each leg a distance that no real leg undercuts. Keys are renumbered from 0 as <em>points</em>.
 */
public final class RelaxedTour {
    final int size;
    final int[] keyOf;

    /** The target of each point, and then that of the end. */
    final Target[] targets;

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

    /**
     * Sets out a tour.
     *
     * @param keys a bit for each key to visit
     * @param keysBefore for each key, those that come before it and all that come before those
     * @param start the node where the tour begins
     * @param targets gives the target of each key, and of {@link KeyGraph#END}
     * @param endsAtExit whether the route goes on to an exit after its last key
     */
    public RelaxedTour(long keys, long[] keysBefore, int start, IntFunction<Target> targets, boolean endsAtExit) {
        this.keyOf = Bits.indices(keys);
        this.size = keyOf.length;
        this.before = new long[size];
        this.distance = new long[size * size];
        this.fromStart = new long[size];
        this.toEnd = new long[size];
        this.endsAtExit = endsAtExit;
        this.targets = new Target[size + 1];
        for (int i = 0; i < size; i++) {
            pointOf[keyOf[i]] = i;
            this.targets[i] = targets.apply(keyOf[i]);
        }
        this.targets[size] = endsAtExit ? targets.apply(KeyGraph.END) : new Target(new int[0], new long[0]);
        for (int i = 0; i < size; i++) {
            Target point = this.targets[i];
            before[i] = points(keysBefore[keyOf[i]] & keys);
            fromStart[i] = point.distances()[start];
            toEnd[i] = endsAtExit ? point.distanceTo(this.targets[size]) : 0;
            for (int j = 0; j < i; j++) {
                distance[i * size + j] = point.distanceBetween(this.targets[j]);
                distance[j * size + i] = distance[i * size + j];
            }
        }
        this.last = all() & ~Bits.union(before, all());
    }

    long all() {
        return size == 0 ? 0 : -1L >>> -size;
    }

    /** Returns whether some leg that every order needs has no way at all, as between keys in two one-way traps. */
    boolean isImpossible() {
        return Longs.contains(toEnd, Digraph.FAR)
                || Longs.contains(fromStart, Digraph.FAR)
                || Longs.contains(distance, Digraph.FAR);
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
