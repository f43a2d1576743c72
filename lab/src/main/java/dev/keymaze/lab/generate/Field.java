package dev.keymaze.lab.generate;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Open ground strewn with obstacles, and a walled corridor of doors that leads to the exit. The map is solvable
 * because a trail is cleared to each key in turn, with no door on it but those of earlier keys, and then to the
 * corridor.
 *
 * <pre>
 *   &#64;..#..b.
 *   .a...#..
 *   ..c.####
 *   #...CAB$
 * </pre>
 */
final class Field {
    private static final int WALL_PERCENT = 8;
    private static final int KEYLESS_WALL_PERCENT = 30;
    private static final int DOOR_PERCENT = 29;
    private static final int CELLS_PER_GUARD = 64;

    private final Sketch sketch;

    /** Cells that later steps must leave alone: the corridor, its walls, and the trails. */
    private final BitSet kept = new BitSet();

    private Field(Sketch sketch, int wallPercent, int doorPercent) {
        this.sketch = sketch;
        for (int cell = 1; cell < sketch.cells(); cell++) {
            int roll = sketch.dice.below(100);
            if (roll < wallPercent) {
                sketch.set(cell, Sketch.WALL);
            } else if (roll < wallPercent + doorPercent) {
                sketch.set(cell, Sketch.door(sketch.dice.below(sketch.keys)));
            }
        }
    }

    static boolean fits(int size, int keys) {
        return openRows(size, keys) * size > 2 * keys;
    }

    static void gauntlet(Sketch sketch) {
        new Field(sketch, WALL_PERCENT, 0).finish(0, doors(0, sketch.keys));
    }

    static void sealed(Sketch sketch) {
        int innermost = sketch.keys == 0 ? Sketch.WALL : Sketch.key(0);
        new Field(sketch, WALL_PERCENT, 0)
                .finish(Math.min(1, sketch.keys), IntStream.concat(IntStream.of(innermost), doors(0, sketch.keys)));
    }

    /** The exit takes the last quarter of the keys. The others open the way to those, or only shorten it. */
    static void noise(Sketch sketch) {
        if (sketch.keys == 0) {
            new Field(sketch, KEYLESS_WALL_PERCENT, 0).finish(0, IntStream.empty());
        } else {
            Field field = new Field(sketch, WALL_PERCENT, DOOR_PERCENT);
            field.finish(0, doors(sketch.keys * 3 / 4, sketch.keys));
            field.postGuards();
        }
    }

    private static IntStream doors(int firstRank, int endRank) {
        return IntStream.range(firstRank, endRank).map(Sketch::door);
    }

    /** Returns how many rows lie above the longest corridor and its walls. */
    private static int openRows(int size, int keys) {
        return size - 2 * ((keys + 2) / (size + 1) + 1);
    }

    private void finish(int firstOpenKey, IntStream corridor) {
        int mouth = digCorridor(corridor.toArray());
        int[] keyCells = sketch.scatterKeys(firstOpenKey, openRows(sketch.size, sketch.keys));
        byte[] wayBack = findWaysBack();
        kept.set(0);
        for (int i = 0; i < keyCells.length; i++) {
            clearTrail(keyCells[i], firstOpenKey + i, wayBack);
        }
        clearTrail(mouth, sketch.keys, wayBack);
    }

    /** Lays marks outwards from the exit and walls them in. Returns the one cell from which they can be entered. */
    private int digCorridor(int[] marks) {
        int mouth = corridorCell(marks.length + 1);
        for (int i = 0; i <= marks.length; i++) {
            for (int side = 0; side < Sketch.SIDES; side++) {
                int beside = Sketch.neighbour(corridorCell(i), side, sketch.size);
                if (beside != Sketch.OUTSIDE && beside != mouth && !kept.get(beside)) {
                    keep(beside, Sketch.WALL);
                }
            }
            keep(corridorCell(i), i == 0 ? Sketch.FLOOR : marks[i - 1]);
        }
        return mouth;
    }

    /** The corridor runs left along the last row and, if it is longer than that, snakes up through every other row. */
    private int corridorCell(int index) {
        int size = sketch.size;
        int lane = index / (size + 1);
        int along = Math.min(index % (size + 1), size - 1);
        int row = size - 1 - 2 * lane - index % (size + 1) / size;
        return row * size + (lane % 2 == 0 ? size - 1 - along : along);
    }

    private void keep(int cell, int mark) {
        sketch.set(cell, mark);
        kept.set(cell);
    }

    /** Returns for each cell the side that leads back to the start through the fewest obstacles. */
    private byte[] findWaysBack() {
        byte[] wayBack = new byte[sketch.cells()];
        BitSet seen = (BitSet) kept.clone();
        IntList layer = new IntList(Memory.UNMETERED);
        layer.add(0);
        seen.set(0);
        while (!layer.isEmpty()) {
            IntList obstacles = new IntList(Memory.UNMETERED);
            for (int i = 0; i < layer.size(); i++) {
                for (int side = 0; side < Sketch.SIDES; side++) {
                    int next = Sketch.neighbour(layer.get(i), side, sketch.size);
                    if (next != Sketch.OUTSIDE && !seen.get(next)) {
                        seen.set(next);
                        wayBack[next] = (byte) (side ^ 1);
                        (sketch.isObstacle(next) ? obstacles : layer).add(next);
                    }
                }
            }
            layer = obstacles;
        }
        return wayBack;
    }

    /** Makes the way from a cell to an earlier trail passable with the first {@code held} keys. */
    private void clearTrail(int from, int held, byte[] wayBack) {
        for (int cell = from; !kept.get(cell); cell = Sketch.neighbour(cell, wayBack[cell], sketch.size)) {
            int mark = sketch.get(cell);
            if (mark >= Sketch.door(held)) {
                mark = held == 0 ? Sketch.FLOOR : Sketch.door(sketch.dice.below(held));
            }
            keep(cell, mark == Sketch.WALL ? Sketch.FLOOR : mark);
        }
    }

    private void postGuards() {
        for (int tries = sketch.cells() / CELLS_PER_GUARD; tries > 0; tries--) {
            int cell = sketch.dice.below(sketch.cells());
            boolean harmless = !kept.get(cell);
            for (int side = 0; side < Sketch.SIDES; side++) {
                int watched = Sketch.neighbour(cell, side, sketch.size);
                harmless &= watched == Sketch.OUTSIDE || !kept.get(watched);
            }
            if (harmless) {
                sketch.set(cell, Sketch.GUARD);
            }
        }
    }
}
