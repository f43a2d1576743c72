package dev.keymaze.core.terrain;

import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.terrain.StatedRules.Offset;

/**
 * How a guard, a hazard or any other watcher makes cells unsafe, wherever it is put.
 *
 * @param type the cell type that stated it
 * @param offset where it begins, as seen from the cell that stated it
 * @param looks a letter for each tick: a direction, {@link #ALL_WAYS}, {@link #ABSENT}, or any other for nowhere
 * @param path a letter for each tick, as {@link Rules#watch(String, int, String, boolean)} has them
 */
record Watch(CellType type, Offset offset, String looks, int range, String path, boolean wraps) {
    /** The letters of the directions, by heading. */
    static final String DIRECTIONS = "UDLR";

    static final char ALL_WAYS = '+';

    /** Not even its own cell is unsafe. */
    static final char ABSENT = '-';

    /** As a range: a line of sight that nothing but a wall ends, and that leaves the watcher's own cell safe. */
    static final int BEAM = Integer.MAX_VALUE;

    boolean isTimed() {
        return looks.length() > 1 || !path.isEmpty();
    }
}
