package dev.keymaze.core.cell;

import dev.keymaze.core.plugin.Spelling;

/** The four ways a step can go. */
public enum Direction {
    /** Towards row 1. */
    UP(0, -1, 0),
    /** Away from row 1. */
    DOWN(1, 1, 0),
    /** Towards column 1. */
    LEFT(2, 0, -1),
    /** Away from column 1. */
    RIGHT(3, 0, 1);

    private final int heading;
    private final int rows;
    private final int columns;

    Direction(int heading, int rows, int columns) {
        this.heading = heading;
        this.rows = rows;
        this.columns = columns;
    }

    /**
     * Returns the direction that maps and options write this way, such as {@code up}.
     *
     * @throws IllegalArgumentException if there is none; the message offers the nearest
     */
    public static Direction named(String word) {
        return Spelling.constant("direction", word, values());
    }

    /** Returns what a step this way adds to the row. */
    public int rows() {
        return rows;
    }

    /** Returns what a step this way adds to the column. */
    public int columns() {
        return columns;
    }

    /** Returns its number among the {@linkplain dev.keymaze.core.Neighbourhood headings}. */
    public int heading() {
        return heading;
    }
}
