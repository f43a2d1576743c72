package dev.keymaze.core.cell;

/** The four ways a step can go. */
public enum Direction {
    /** Towards row 1. */
    UP(-1, 0),
    /** Away from row 1. */
    DOWN(1, 0),
    /** Towards column 1. */
    LEFT(0, -1),
    /** Away from column 1. */
    RIGHT(0, 1);

    private final int rows;
    private final int columns;

    Direction(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
    }

    /** Returns what a step this way adds to the row. */
    public int rows() {
        return rows;
    }

    /** Returns what a step this way adds to the column. */
    public int columns() {
        return columns;
    }
}
