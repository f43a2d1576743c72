package dev.keymaze.core.terrain;

import dev.keymaze.core.cell.CellType;
import java.util.function.IntUnaryOperator;

/**
 * Where one watcher is at each tick. Its {@link Watch} says what it sees from there.
 *
 * @param home the cell that stated it
 * @param cellAfter gives its cell after fewer than {@code steps} ticks, after which it is back at home
 */
public record Beat(Watch watch, int home, int steps, IntUnaryOperator cellAfter) {
    /** Returns the type that stated it. */
    public CellType type() {
        return watch.type();
    }

    /** Returns whether it has a path to walk. */
    public boolean walks() {
        return steps > 1;
    }

    /** Returns the cell that it is in at a tick. */
    public int cellAt(int tick) {
        return cellAfter.applyAsInt(tick % steps);
    }

    /** Returns after how many ticks it repeats both its steps and its looks. */
    public long period() {
        return Dangers.lcm(steps, shortestCycle(watch.looks()));
    }

    /** Returns the length of the shortest text that some letters are a repetition of. */
    static int shortestCycle(String letters) {
        int all = letters.length();
        int cycle = 1;
        while (cycle < all && !(all % cycle == 0 && letters.regionMatches(0, letters, cycle, all - cycle))) {
            cycle++;
        }
        return cycle;
    }
}
