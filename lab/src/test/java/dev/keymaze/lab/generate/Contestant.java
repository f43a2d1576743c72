package dev.keymaze.lab.generate;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;

/** The contest's breadth-first search, from the text of a map, with one classic mistake or none. */
final class Contestant {
    enum Mistake {
        NONE,
        GUARDS_ARE_FLOOR,
        GUARDS_ARE_BLIND,
        BLIND_UP,
        BLIND_DOWN,
        BLIND_LEFT,
        BLIND_RIGHT,
        SIGHT_IS_DIAGONAL_TOO,
        SIGHT_REACHES_TWO_CELLS,
        SIGHT_WRAPS_TO_THE_NEXT_ROW,
        SIGHT_SPARES_THE_FIRST_ROW,
        SIGHT_SPARES_THE_LAST_ROW,
        SIGHT_SPARES_THE_FIRST_COLUMN,
        SIGHT_SPARES_THE_LAST_COLUMN,
        SIGHT_SPARES_KEYS,
        SIGHT_SPARES_DOORS,
        SIGHT_SPARES_THE_EXIT,
        SIGHT_OVERWRITES_GUARDS,
        SIGHT_MAKES_GUARDS,
        SEEN_IGNORES_KEYS,
        SEEN_COUNTS_KEYS,
        START_IS_NEVER_REENTERED,
        KEYS_ARE_SHARED_BY_ALL_STATES,
        KEY_ON_THE_START_IS_MISSED,
        KEYS_ARE_SPENT,
        KEYS_ARE_TOGGLED,
        KEYS_ARE_ADDED,
        ONLY_THE_LAST_KEY_IS_HELD,
        KEYS_COME_IN_ORDER,
        ONLY_THE_FIRST_COPY_OF_A_KEY,
        ONLY_THE_LAST_COPY_OF_A_KEY,
        KEY_M_IS_A_DOOR,
        MASK_IS_A_BIT_SHORT,
        EVERY_KEY_IS_FETCHED,
        NO_KEY_IF_THERE_IS_A_WAY_WITHOUT,
        DOORS_ARE_FLOOR,
        DOORS_ARE_WALLS,
        ANY_KEY_OPENS_ANY_DOOR,
        DOOR_WITH_NO_KEY_IS_OPEN,
        DOOR_ON_THE_EXIT_IS_OPEN,
        ONLY_RIGHT_AND_DOWN,
        NEVER_UP,
        STEPS_DIAGONALLY,
        STEPS_WRAP_TO_THE_NEXT_ROW,
        STEPS_BELOW_THE_MAP,
        STEPS_RIGHT_OF_THE_MAP,
        DEPTH_FIRST,
        EXIT_IS_TESTED_ONLY_ON_A_STEP,
        COUNTS_CELLS,
        NO_ROUTE_IS_ZERO,
        NO_KEYS_MEANS_NO_ROUTE,
        INFINITY_IS_THE_NUMBER_OF_CELLS,
        QUEUE_HOLDS_A_STATE_A_CELL,
        ARRAY_IS_A_ROW_SHORT
    }

    private static final int WALL = -1;
    private static final int GUARD = -2;
    private static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    private static final int[][] CORNERS = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
    private static final List<Mistake> BLIND_SIDES =
            List.of(Mistake.BLIND_UP, Mistake.BLIND_DOWN, Mistake.BLIND_LEFT, Mistake.BLIND_RIGHT);

    private record State(int row, int column, int keys, int steps) {}

    private final Mistake mistake;
    private final int size;
    private final int keyCount;
    private final int[] cells;
    private int keysOnMap;

    private Contestant(String text, Mistake mistake) {
        this.mistake = mistake;
        int[] numbers = new Scanner(text).tokens().mapToInt(Integer::parseInt).toArray();
        size = numbers[0];
        keyCount = numbers[1];
        cells = Arrays.copyOfRange(numbers, 2, numbers.length);
    }

    /** Returns what it prints, given that the problem's statement allows this size and this many keys. */
    static int answer(String text, Mistake mistake, int mostSize, int mostKeys) {
        Contestant contestant = new Contestant(text, mistake);
        if ((mistake == Mistake.ARRAY_IS_A_ROW_SHORT && contestant.size == mostSize)
                || (mistake == Mistake.NO_KEYS_MEANS_NO_ROUTE && contestant.keyCount == 0)) {
            return -1;
        }
        contestant.findKeys();
        contestant.postGuards();
        int without = mistake == Mistake.NO_KEY_IF_THERE_IS_A_WAY_WITHOUT ? contestant.search(0) : -1;
        int usable = (1 << (mistake == Mistake.MASK_IS_A_BIT_SHORT ? mostKeys - 1 : mostKeys)) - 1;
        int steps = without >= 0 ? without : contestant.search(usable);
        if (steps < 0) {
            return mistake == Mistake.NO_ROUTE_IS_ZERO ? 0 : -1;
        }
        return mistake == Mistake.COUNTS_CELLS ? steps + 1 : steps;
    }

    private boolean makes(Mistake which) {
        return mistake == which;
    }

    private void findKeys() {
        for (int i = 0; i < cells.length; i++) {
            int at = makes(Mistake.ONLY_THE_LAST_COPY_OF_A_KEY) ? cells.length - 1 - i : i;
            int key = keyBit(cells[at]);
            if ((keysOnMap & key) != 0
                    && (makes(Mistake.ONLY_THE_FIRST_COPY_OF_A_KEY) || makes(Mistake.ONLY_THE_LAST_COPY_OF_A_KEY))) {
                cells[at] = 0;
            }
            keysOnMap |= key;
        }
    }

    private void postGuards() {
        for (int at = 0; at < cells.length; at++) {
            if (cells[at] == GUARD && makes(Mistake.GUARDS_ARE_FLOOR)) {
                cells[at] = 0;
            } else if (cells[at] == GUARD && !makes(Mistake.GUARDS_ARE_BLIND)) {
                for (int side = 0; side < SIDES.length; side++) {
                    if (!makes(BLIND_SIDES.get(side))) {
                        watch(at, SIDES[side][0], SIDES[side][1]);
                    }
                    if (makes(Mistake.SIGHT_IS_DIAGONAL_TOO)) {
                        watch(at, CORNERS[side][0], CORNERS[side][1]);
                    } else if (makes(Mistake.SIGHT_REACHES_TWO_CELLS)) {
                        watch(at, 2 * SIDES[side][0], 2 * SIDES[side][1]);
                    }
                }
            }
        }
    }

    private void watch(int guard, int down, int right) {
        int at = guard + down * size + right;
        boolean wraps = guard % size + right < 0 || guard % size + right >= size;
        if (at >= 0 && at < cells.length && (!wraps || makes(Mistake.SIGHT_WRAPS_TO_THE_NEXT_ROW)) && !spares(at)) {
            cells[at] = makes(Mistake.SIGHT_MAKES_GUARDS) ? GUARD : WALL;
        }
    }

    private boolean spares(int at) {
        if (cells[at] == GUARD) {
            return !makes(Mistake.SIGHT_OVERWRITES_GUARDS);
        }
        return switch (mistake) {
            case SIGHT_SPARES_THE_FIRST_ROW -> at / size == 0;
            case SIGHT_SPARES_THE_LAST_ROW -> at / size == size - 1;
            case SIGHT_SPARES_THE_FIRST_COLUMN -> at % size == 0;
            case SIGHT_SPARES_THE_LAST_COLUMN -> at % size == size - 1;
            case SIGHT_SPARES_KEYS -> keyBit(cells[at]) != 0;
            case SIGHT_SPARES_DOORS -> doorBit(cells[at]) != 0;
            case SIGHT_SPARES_THE_EXIT -> at == cells.length - 1;
            default -> false;
        };
    }

    private int search(int usableKeys) {
        State start = new State(0, 0, makes(Mistake.KEY_ON_THE_START_IS_MISSED) ? 0 : keyBit(cells[0]), 0);
        Deque<State> queue = new ArrayDeque<>(List.of(start));
        Set<State> seen = new HashSet<>(List.of(asSeen(start)));
        int sharedKeys = 0;
        while (!queue.isEmpty()) {
            State at = makes(Mistake.DEPTH_FIRST) ? queue.removeLast() : queue.removeFirst();
            if ((at.steps > cells.length && makes(Mistake.INFINITY_IS_THE_NUMBER_OF_CELLS))
                    || (seen.size() > 4 * cells.length && makes(Mistake.QUEUE_HOLDS_A_STATE_A_CELL))) {
                break;
            }
            if (isGoal(at)) {
                return at.steps;
            }
            sharedKeys |= makes(Mistake.KEYS_ARE_SHARED_BY_ALL_STATES) ? at.keys : 0;
            for (int way = 0; way < (makes(Mistake.STEPS_DIAGONALLY) ? 8 : 4); way++) {
                int[] step = way < 4 ? SIDES[way] : CORNERS[way - 4];
                int row = at.row + step[0];
                int column = at.column + step[1];
                if (makes(Mistake.STEPS_WRAP_TO_THE_NEXT_ROW)) {
                    row += Math.floorDiv(column, size);
                    column = Math.floorMod(column, size);
                }
                int value = valueAt(row, column);
                if (takes(step, row, column) && value >= 0 && opens(at.keys | sharedKeys, row, column)) {
                    State next = new State(row, column, keysAfter(at.keys, value) & usableKeys, at.steps + 1);
                    if (seen.add(asSeen(next))) {
                        queue.add(next);
                    }
                }
            }
        }
        return -1;
    }

    private boolean isGoal(State at) {
        return at.row == size - 1
                && at.column == size - 1
                && (at.steps > 0 || !makes(Mistake.EXIT_IS_TESTED_ONLY_ON_A_STEP))
                && (at.keys == keysOnMap || !makes(Mistake.EVERY_KEY_IS_FETCHED));
    }

    private State asSeen(State at) {
        int keys = makes(Mistake.SEEN_COUNTS_KEYS) ? Integer.bitCount(at.keys) : at.keys;
        return new State(at.row, at.column, makes(Mistake.SEEN_IGNORES_KEYS) ? 0 : keys, 0);
    }

    private int valueAt(int row, int column) {
        int lastRow = makes(Mistake.STEPS_BELOW_THE_MAP) ? size : size - 1;
        int lastColumn = makes(Mistake.STEPS_RIGHT_OF_THE_MAP) ? size : size - 1;
        if (row < 0 || column < 0 || row > lastRow || column > lastColumn) {
            return WALL;
        }
        return row == size || column == size ? 0 : cells[row * size + column];
    }

    private boolean takes(int[] step, int row, int column) {
        return switch (mistake) {
            case ONLY_RIGHT_AND_DOWN -> step[0] + step[1] > 0;
            case NEVER_UP -> step[0] >= 0;
            case START_IS_NEVER_REENTERED -> row + column > 0;
            default -> true;
        };
    }

    private boolean opens(int keys, int row, int column) {
        int door = doorBit(valueAt(row, column));
        boolean hasKey = (keys & door) == door;
        return switch (mistake) {
            case DOORS_ARE_FLOOR -> true;
            case DOORS_ARE_WALLS -> door == 0;
            case ANY_KEY_OPENS_ANY_DOOR -> hasKey || keys != 0;
            case DOOR_WITH_NO_KEY_IS_OPEN -> hasKey || (keysOnMap & door) == 0;
            case DOOR_ON_THE_EXIT_IS_OPEN -> hasKey || row + column == 2 * size - 2;
            case KEY_M_IS_A_DOOR -> hasKey && (keyCount == 0 || valueAt(row, column) != keyCount);
            default -> hasKey;
        };
    }

    private int keysAfter(int keys, int value) {
        int key = keyBit(value);
        return switch (mistake) {
            case KEYS_ARE_SPENT -> (keys | key) & ~doorBit(value);
            case KEYS_ARE_TOGGLED -> keys ^ key;
            case KEYS_ARE_ADDED -> keys + key;
            case ONLY_THE_LAST_KEY_IS_HELD -> key == 0 ? keys : key;
            case KEYS_COME_IN_ORDER -> key == keys + 1 ? keys | key : keys;
            default -> keys | key;
        };
    }

    private int keyBit(int value) {
        return value >= 1 && value <= keyCount ? 1 << (value - 1) : 0;
    }

    private int doorBit(int value) {
        return value > keyCount ? 1 << (value - keyCount - 1) : 0;
    }
}
