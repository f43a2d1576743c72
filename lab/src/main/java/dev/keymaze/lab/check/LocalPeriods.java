package dev.keymaze.lab.check;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.terrain.Beat;
import dev.keymaze.core.terrain.CompiledTerrain;
import dev.keymaze.core.terrain.Dangers;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * For each cell, after how many ticks all repeats that bears on a walker there. One who gets to a cell that is not
 * {@linkplain IrreversibleCells irreversible} can wait for any tick, so only the watchers of the irreversible cells that
 * join its own count. Guards in separate corridors then add to the states of a check, and do not multiply them.
 */
final class LocalPeriods {
    /** Empty if the map repeats at every tick. */
    private final int[] periods;

    LocalPeriods(CompiledTerrain terrain, BitSet irreversible, Memory memory) {
        Dangers dangers = terrain.dangers();
        this.periods = memory.ints(dangers.period() == 1 ? 0 : terrain.grid().size());
        Arrays.fill(periods, 1);
        for (Beat beat : dangers.period() == 1 ? List.<Beat>of() : dangers.timed()) {
            long period = beat.period();
            dangers.visitEverSeen(beat, cell -> include(cell, period), memory);
        }
        IntList open = new IntList(memory);
        irreversible.stream().filter(cell -> periods.length > 0).forEach(cell -> {
            // A jump, or a timer that is running, can take the walker anywhere before it has a chance to wait.
            boolean leadsFar = terrain.jumps().leaves(terrain.jumps().firstFrom(cell), cell)
                    || (terrain.mayTurnOn(cell) & terrain.flagTable().timed()) != 0;
            include(cell, leadsFar ? dangers.period() : 1);
            open.add(cell);
        });
        while (!open.isEmpty()) {
            int cell = open.removeLast();
            for (int heading = 0; heading < terrain.neighbourhood().headings(); heading++) {
                int next = terrain.target(cell, heading);
                if (irreversible.get(next) && include(next, periods[cell])) {
                    open.add(next);
                }
            }
            memory.work(1);
        }
    }

    /** Makes a cell's period a multiple of another, and returns whether it was not one already. */
    private boolean include(int cell, long period) {
        int before = periods[cell];
        periods[cell] = (int) Dangers.lcm(before, period);
        return periods[cell] != before;
    }

    /** Returns the period of a cell, for a walker whose timers are all off. It divides that of the map. */
    int at(int cell) {
        return periods.length == 0 ? 1 : periods[cell];
    }
}
