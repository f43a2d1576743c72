package dev.keymaze.graph;

import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;

/** Finds the cheapest ways from a terminal across the floor beside it, as far as the terminals on its rim. */
interface RoomSweep {
    /** As a goal: a cell of the border, so that the sweep goes as far as the room does. */
    int NOWHERE = 0;

    /** Where walls cut rows shorter than this, sweeping a word at a time is slower than a cell at a time. */
    int LONG_RUN = 7;

    static RoomSweep quickestFor(Passages passages, FloorRegions regions, Memory memory) {
        Neighbourhood moves = passages.terrain.neighbourhood();
        if (!passages.hasPlainCosts || moves == Neighbourhood.OCTILE) {
            return new DijkstraSweep(passages, memory);
        }
        return moves == Neighbourhood.FOUR && regions.meanRun() >= LONG_RUN
                ? new DetourSweep(passages, memory)
                : new BreadthFirstSweep(passages, memory);
    }

    /** Hears of each cell on the rim once. */
    @FunctionalInterface
    interface RimListener {
        void reached(int cell, long cost);
    }

    /** Sweeps from a cell, which it leaves by the given sides only and does not come back to, until the goal is found. */
    void sweep(int from, int sides, int goal, RimListener listener);

    /** Adds the cells entered on the way to the goal of the last sweep. */
    void addWay(int goal, IntList entered);
}
