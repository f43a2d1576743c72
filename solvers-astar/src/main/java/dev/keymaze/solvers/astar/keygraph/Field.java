package dev.keymaze.solvers.astar.keygraph;

/**
 * The cheapest ways to one target from every stop, with the doors open.
 *
 * @param costs for each stop, or for every node; {@link Graph#FAR} where there is no way
 * @param notes for each stop: the doors, the keys passed and the junctions of its way
 * @param doors the doors of all those ways
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared, and read in the hottest loops.
record Field(long[] costs, long[] notes, long doors) {
    static final int NOTES_OF_A_STOP = 3;

    long doorsFrom(int stop) {
        return notes[NOTES_OF_A_STOP * stop];
    }

    /** Returns the way from a stop, given the one place where the target lies. */
    Way way(int from, int stop) {
        int note = NOTES_OF_A_STOP * from;
        return new Way(stop, costs[from], notes[note], notes[note + 1], notes[note + 2], null);
    }
}
