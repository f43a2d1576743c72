package dev.keymaze.core.terrain;

import dev.keymaze.core.Grid;
import dev.keymaze.core.cell.Direction;
import java.util.BitSet;
import java.util.function.IntFunction;

/** Works out the cells that a guard, or any other watcher, blocks from outside. */
final class Sight {
    private final Grid grid;
    private final IntFunction<StatedRules> rulesAt;

    Sight(Grid grid, IntFunction<StatedRules> rulesAt) {
        this.grid = grid;
        this.rulesAt = rulesAt;
    }

    /** Sets the bit of each cell that one watcher sees, and perhaps that of the border cell 0. */
    void addSeenFrom(int watcher, BitSet seen) {
        StatedRules rules = rulesAt.apply(watcher);
        for (StatedRules.Offset offset : rules.watched) {
            seen.set(grid.shifted(watcher, offset.rows(), offset.columns()));
        }
        for (Direction line : rules.watchedLines) {
            int cell = grid.shifted(watcher, line.rows(), line.columns());
            while (cell != 0 && rulesAt.apply(cell).blocker == null) {
                seen.set(cell);
                // The next watcher along the same line sees the rest, so a row of them takes linear time.
                cell = rulesAt.apply(cell).watchedLines.contains(line)
                        ? 0
                        : grid.shifted(cell, line.rows(), line.columns());
            }
        }
    }

    /** Returns the first watcher that sees a cell, which one must. */
    int watcherOf(int cell) {
        BitSet seen = new BitSet();
        int watcher = 0;
        while (!seen.get(cell)) {
            addSeenFrom(++watcher, seen);
        }
        return watcher;
    }
}
