package dev.keymaze.core;

/**
 * A named rectangle of a world, such as one level of a game or one floor of a tower.
 *
 * @param name what people call it
 * @param row the row of its top left cell, in the whole grid
 * @param column the column of that cell
 * @param rows its height
 * @param columns its width
 */
public record Part(String name, int row, int column, int rows, int columns) {
    /** Returns whether a cell of the whole grid lies in this part. */
    public boolean contains(Position position) {
        Position own = toOwn(position);
        return own.row() >= 1 && own.row() <= rows && own.column() >= 1 && own.column() <= columns;
    }

    /** Returns a position of the whole grid as this part counts it, from its own top left cell. */
    public Position toOwn(Position position) {
        return new Position(position.row() - row + 1, position.column() - column + 1);
    }

    /** Returns the position in the whole grid of one that this part counts. */
    public Position toWhole(Position own) {
        return new Position(own.row() + row - 1, own.column() + column - 1);
    }

    /** Returns whether the two meet at a side or a corner, or overlap. */
    public boolean touches(Part other) {
        return row <= other.row + other.rows
                && other.row <= row + rows
                && column <= other.column + other.columns
                && other.column <= column + columns;
    }
}
