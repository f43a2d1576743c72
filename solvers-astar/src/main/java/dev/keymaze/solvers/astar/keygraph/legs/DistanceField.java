package dev.keymaze.solvers.astar.keygraph.legs;

import dev.keymaze.graph.Digraph;

/**
 * The cheapest ways to one target from every stop, with the doors open.
 *
 * @param costs for each stop, or for every node; {@link Digraph#FAR} where there is no way. Past the farthest stop it
 *     may be only a lower bound.
 * @param notes for each stop: the doors, the keys passed and the junctions of its way
 * @param doors the doors of all those ways
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared, and read in the hottest loops.
public record DistanceField(long[] costs, long[] notes, long doors) {
    static final int NOTES_OF_A_STOP = 3;

    long doorsFrom(int stop) {
        return notes[NOTES_OF_A_STOP * stop];
    }

    /** Returns the leg from a stop, given the one place where the target lies. */
    Leg leg(int from, int stop) {
        int note = NOTES_OF_A_STOP * from;
        return new Leg(stop, costs[from], notes[note], notes[note + 1], notes[note + 2], null);
    }
}
