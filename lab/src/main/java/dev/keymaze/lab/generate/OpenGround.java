package dev.keymaze.lab.generate;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Open ground strewn with obstacles, and a walled corridor of doors that leads to the exit. The map is solvable, as
 * a trail is cleared to each key in turn, with no door on it but those of earlier keys, and then to the corridor.
 *
 * <pre>
 *   &#64;..#..b.
 *   .a...#..
 *   ..c.####
 *   #...CAB$
 * </pre>
 */
final class OpenGround {
    private static final int WALL_PERCENT = 8;
    private static final int KEYLESS_WALL_PERCENT = 30;
    private static final int DOOR_PERCENT = 29;
    private static final int CELLS_PER_GUARD = 64;

    private final DraftMap draft;

    /** Cells that later steps must leave alone: the corridor, its walls, and the trails. */
    private final BitSet kept = new BitSet();

    private OpenGround(DraftMap draft, int wallPercent, int doorPercent) {
        this.draft = draft;
        for (int cell = 1; cell < draft.cells(); cell++) {
            int roll = draft.dice.below(100);
            if (roll < wallPercent) {
                draft.set(cell, DraftMap.WALL);
            } else if (roll < wallPercent + doorPercent) {
                draft.set(cell, DraftMap.door(draft.dice.below(draft.keys)));
            }
        }
    }

    static boolean fits(int size, int keys) {
        return openRows(size, keys) * size > 2 * keys;
    }

    static void gauntlet(DraftMap draft) {
        new OpenGround(draft, WALL_PERCENT, 0).finish(0, doors(0, draft.keys));
    }

    static void sealed(DraftMap draft) {
        int innermost = draft.keys == 0 ? DraftMap.WALL : DraftMap.key(0);
        new OpenGround(draft, WALL_PERCENT, 0)
                .finish(Math.min(1, draft.keys), IntStream.concat(IntStream.of(innermost), doors(0, draft.keys)));
    }

    /** The exit takes the last quarter of the keys. The others open the way to those, or only shorten it. */
    static void noise(DraftMap draft) {
        if (draft.keys == 0) {
            new OpenGround(draft, KEYLESS_WALL_PERCENT, 0).finish(0, IntStream.empty());
        } else {
            OpenGround ground = new OpenGround(draft, WALL_PERCENT, DOOR_PERCENT);
            ground.finish(0, doors(draft.keys * 3 / 4, draft.keys));
            ground.postGuards();
        }
    }

    private static IntStream doors(int firstRank, int endRank) {
        return IntStream.range(firstRank, endRank).map(DraftMap::door);
    }

    /** Returns how many rows lie above the longest corridor and its walls. */
    private static int openRows(int size, int keys) {
        return size - 2 * ((keys + 2) / (size + 1) + 1);
    }

    private void finish(int firstOpenKey, IntStream corridor) {
        int mouth = digCorridor(corridor.toArray());
        int[] keyCells = draft.scatterKeys(firstOpenKey, openRows(draft.size, draft.keys));
        byte[] wayBack = findWaysBack();
        kept.set(0);
        for (int i = 0; i < keyCells.length; i++) {
            clearTrail(keyCells[i], firstOpenKey + i, wayBack);
        }
        clearTrail(mouth, draft.keys, wayBack);
    }

    /** Lays marks outwards from the exit and walls them in. Returns the one cell from which they can be entered. */
    private int digCorridor(int[] marks) {
        int mouth = corridorCell(marks.length + 1);
        for (int i = 0; i <= marks.length; i++) {
            for (int side = 0; side < DraftMap.SIDES; side++) {
                int beside = DraftMap.neighbour(corridorCell(i), side, draft.size);
                if (beside != DraftMap.OUTSIDE && beside != mouth && !kept.get(beside)) {
                    keep(beside, DraftMap.WALL);
                }
            }
            keep(corridorCell(i), i == 0 ? DraftMap.FLOOR : marks[i - 1]);
        }
        return mouth;
    }

    /** The corridor runs left along the last row and, if it is longer than that, snakes up through every other row. */
    private int corridorCell(int index) {
        int size = draft.size;
        int lane = index / (size + 1);
        int along = Math.min(index % (size + 1), size - 1);
        int row = size - 1 - 2 * lane - index % (size + 1) / size;
        return row * size + (lane % 2 == 0 ? size - 1 - along : along);
    }

    private void keep(int cell, int mark) {
        draft.set(cell, mark);
        kept.set(cell);
    }

    /** Returns for each cell the side that leads back to the start through the fewest obstacles. */
    private byte[] findWaysBack() {
        byte[] wayBack = new byte[draft.cells()];
        BitSet seen = (BitSet) kept.clone();
        IntList layer = new IntList(Memory.UNMETERED);
        layer.add(0);
        seen.set(0);
        while (!layer.isEmpty()) {
            IntList obstacles = new IntList(Memory.UNMETERED);
            for (int i = 0; i < layer.size(); i++) {
                for (int side = 0; side < DraftMap.SIDES; side++) {
                    int next = DraftMap.neighbour(layer.get(i), side, draft.size);
                    if (next != DraftMap.OUTSIDE && !seen.get(next)) {
                        seen.set(next);
                        wayBack[next] = (byte) (side ^ 1);
                        (draft.isObstacle(next) ? obstacles : layer).add(next);
                    }
                }
            }
            layer = obstacles;
        }
        return wayBack;
    }

    /** Makes the way from a cell to an earlier trail passable with the first {@code held} keys. */
    private void clearTrail(int from, int held, byte[] wayBack) {
        for (int cell = from; !kept.get(cell); cell = DraftMap.neighbour(cell, wayBack[cell], draft.size)) {
            int mark = draft.get(cell);
            if (mark >= DraftMap.door(held)) {
                mark = held == 0 ? DraftMap.FLOOR : DraftMap.door(draft.dice.below(held));
            }
            keep(cell, mark == DraftMap.WALL ? DraftMap.FLOOR : mark);
        }
    }

    private void postGuards() {
        for (int tries = draft.cells() / CELLS_PER_GUARD; tries > 0; tries--) {
            int cell = draft.dice.below(draft.cells());
            boolean harmless = !kept.get(cell);
            for (int side = 0; side < DraftMap.SIDES; side++) {
                int watched = DraftMap.neighbour(cell, side, draft.size);
                harmless &= watched == DraftMap.OUTSIDE || !kept.get(watched);
            }
            if (harmless) {
                draft.set(cell, DraftMap.GUARD);
            }
        }
    }
}
