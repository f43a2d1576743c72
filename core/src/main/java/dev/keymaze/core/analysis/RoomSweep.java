package dev.keymaze.core.analysis;

import dev.keymaze.core.collect.IntList;

/** Finds the cheapest ways from a marked cell across the floor beside it, as far as the marked cells on its rim. */
interface RoomSweep {
    /** Hears of each cell on the rim once. */
    @FunctionalInterface
    interface RimListener {
        void reached(int cell, long cost);
    }

    /** Sweeps from a cell, which it leaves by the given sides only and does not come back to. */
    void measure(int from, int sides, RimListener listener);

    /** Adds the cells entered on the way to a cell that {@link #measure} would report. */
    void trace(int from, int sides, int goal, IntList entered);
}
