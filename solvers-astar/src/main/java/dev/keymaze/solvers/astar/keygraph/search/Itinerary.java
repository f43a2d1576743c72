package dev.keymaze.solvers.astar.keygraph.search;

import com.google.common.primitives.Ints;
import java.util.SplittableRandom;

/**
 * A route as a list of stops, for {@link Annealing} to vary. The start has the index 0, and the stops that may move have
 * the indices from 1 to {@link #movable()}. Each kind of itinerary prices a variation in its own way.
 */
public interface Itinerary {
    /**
     * A variation in which two neighbouring runs of stops change places: those from {@code low} up to {@code split}, and
     * those from there up to {@code high}. Either run may also be reversed, and reversing both is a 2-opt move.
     */
    record Swap(int low, int split, int high, boolean reversesFirst, boolean reversesSecond) {
        public void applyTo(int[] stops) {
            // Reversing the whole swaps the runs, and restores the direction of each that was reversed before.
            Ints.reverse(stops, low, reversesFirst ? low : split);
            Ints.reverse(stops, reversesSecond ? high : split, high);
            Ints.reverse(stops, low, high);
        }
    }

    /** Becomes the incumbent's itinerary, and returns whether it can vary that. */
    boolean restart();

    int movable();

    long cost();

    /** Makes a swap, if that is possible and raises the cost by no more than is allowed. */
    void reorder(Swap swap, long allowed);

    /** Returns the index of a random stop that is worth joining another to. */
    default int indexNear(int index, SplittableRandom random) {
        return 1 + random.nextInt(movable());
    }

    /** Returns whether there is any choice of which stops to make. */
    default boolean canExchange() {
        return true;
    }

    /** Adds, drops or replaces a random stop, on the same conditions. */
    void exchange(SplittableRandom random, long allowed);

    /** Returns a copy of the stops. */
    int[] stops();

    /** Offers the incumbent a route by way of stops that this has had since its last restart. */
    void offer(int[] stops);
}
