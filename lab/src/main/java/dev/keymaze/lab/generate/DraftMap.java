package dev.keymaze.lab.generate;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * A square map being drawn. Cells are numbered row by row; the first is the start and the last the exit. Keys go by
 * their rank, the order in which the layout promises that they can be picked up.
 */
final class DraftMap {
    static final int FLOOR = 0;
    static final int WALL = 1;
    static final int GUARD = 2;
    static final int OUTSIDE = -1;
    static final int SIDES = 4;

    private static final int FIRST_KEY = 3;
    private static final int FIRST_DOOR = FIRST_KEY + Maze.MAX_FLAGS;

    final int size;
    final int keys;
    final Dice dice;
    private final byte[] marks;

    DraftMap(int size, int keys, Dice dice) {
        this.size = size;
        this.keys = keys;
        this.dice = dice;
        this.marks = new byte[size * size];
    }

    static int key(int rank) {
        return FIRST_KEY + rank;
    }

    static int door(int rank) {
        return FIRST_DOOR + rank;
    }

    /** Returns the square above, below, left or right of one, or {@link #OUTSIDE}. Side {@code s ^ 1} faces side {@code s}. */
    static int neighbour(int square, int side, int width) {
        return switch (side) {
            case 0 -> square >= width ? square - width : OUTSIDE;
            case 1 -> square < width * (width - 1) ? square + width : OUTSIDE;
            case 2 -> square % width > 0 ? square - 1 : OUTSIDE;
            default -> square % width < width - 1 ? square + 1 : OUTSIDE;
        };
    }

    int cells() {
        return marks.length;
    }

    int get(int cell) {
        return Byte.toUnsignedInt(marks[cell]);
    }

    void set(int cell, int mark) {
        marks[cell] = (byte) mark;
    }

    /** Marks the cells from {@code first} up to, but not including, {@code end}. */
    void fill(int first, int end, int mark) {
        Arrays.fill(marks, first, end, (byte) mark);
    }

    /** Clears a random way from one cell to another that only ever steps right or down. */
    void clearStairs(int from, int to) {
        for (int cell = from; cell != to; ) {
            set(cell, FLOOR);
            int right = to % size - cell % size;
            int down = to / size - cell / size;
            cell += dice.below(right + down) < right ? 1 : size;
        }
        set(to, FLOOR);
    }

    boolean isObstacle(int cell) {
        return get(cell) == WALL || get(cell) >= FIRST_DOOR;
    }

    /** Puts the keys from {@code firstRank} on anywhere in the top rows but the start, and returns their cells. */
    int[] scatterKeys(int firstRank, int rows) {
        int[] cells = dice.distinct(keys - firstRank, rows * size - 1);
        for (int i = 0; i < cells.length; i++) {
            set(++cells[i], key(firstRank + i));
        }
        return cells;
    }

    /** Names the keys in random order, so that the names do not give the ranks away. */
    Maze toMaze(KeyNames names) {
        return toMaze(index -> Cell.key(names.name(index)), index -> Cell.door(names.name(index)));
    }

    /** Deals the ranks out at random to the keys and doors that the functions give for 0, 1, 2 and so on. */
    Maze toMaze(IntFunction<Cell> key, IntFunction<Cell> door) {
        MazeBuilder builder = Maze.builder(size, size);
        int[] codes = new int[door(keys)];
        codes[WALL] = builder.code(Cell.WALL);
        codes[GUARD] = builder.code(Cell.GUARD);
        int[] order = dice.distinct(keys, keys);
        for (int rank = 0; rank < keys; rank++) {
            codes[key(rank)] = builder.code(key.apply(order[rank]));
            codes[door(rank)] = builder.code(door.apply(order[rank]));
        }
        int[] rowCodes = new int[size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                rowCodes[column] = codes[get(row * size + column)];
            }
            builder.setRow(row + 1, rowCodes);
        }
        return builder.start(new Position(1, 1)).exits(new Position(size, size)).build();
    }
}
