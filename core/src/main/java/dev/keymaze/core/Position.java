package dev.keymaze.core;

import dev.keymaze.core.cell.Direction;

/**
 * A place in a maze, counted from 1 at the top left.
 *
 * @param row the row, from the top
 * @param column the column, from the left
 */
public record Position(int row, int column) {
    /** Returns the position of game coordinates, which count from 0. */
    public static Position ofXY(int x, int y) {
        return new Position(y + 1, x + 1);
    }

    /** Returns the column, counted from 0. */
    public int x() {
        return column - 1;
    }

    /** Returns the row, counted from 0. */
    public int y() {
        return row - 1;
    }

    /** Returns the position one step away, which may lie outside the maze. */
    public Position step(Direction direction) {
        return new Position(row + direction.rows(), column + direction.columns());
    }

    /** Returns {@code (row,column)}. */
    @Override
    public String toString() {
        return "(" + row + "," + column + ")";
    }
}
