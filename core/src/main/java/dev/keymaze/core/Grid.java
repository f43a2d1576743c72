package dev.keymaze.core;

import dev.keymaze.core.cell.Direction;

/**
 * How solvers number a maze's cells. Numbers run row by row, with a border of blocked cells, so that a step is one
 * addition and needs no bounds check. One border column serves both sides:
 *
 * <pre>
 *    0  1  2  3
 *    4  a  b  c      a is (1,1) and has the number 5;
 *    8  d  e  f      the stride is 4
 *   12 13 14 15
 * </pre>
 *
 * @param rows the number of rows in the maze
 * @param columns the number of columns in the maze
 * @param atlas what people call the cells
 */
public record Grid(int rows, int columns, Atlas atlas) {
    /** Creates a grid with no parts. */
    public Grid(int rows, int columns) {
        this(rows, columns, Atlas.NONE);
    }

    /** Returns what a step down adds to a cell's number. */
    public int stride() {
        return columns + 1;
    }

    /** Returns a number above every cell's, the border included: the length of an array indexed by cell. */
    public int size() {
        return (rows + 2) * stride();
    }

    /** Returns what a step adds to a cell's number. */
    public int offset(Direction direction) {
        return direction.rows() * stride() + direction.columns();
    }

    /** Returns what a step on each of the eight {@linkplain Neighbourhood headings} adds to a cell's number. */
    public int[] offsets() {
        int stride = stride();
        return new int[] {-stride, stride, -1, 1, -stride - 1, stride + 1, 1 - stride, stride - 1};
    }

    /** Returns whether a row and a column lie in the maze. */
    public boolean contains(long row, long column) {
        return row >= 1 && row <= rows && column >= 1 && column <= columns;
    }

    /**
     * Returns the number of a cell.
     *
     * @throws InvalidMazeException if it lies outside the maze
     */
    public int cell(int row, int column) {
        if (!contains(row, column)) {
            throw new InvalidMazeException(outside(new Position(row, column)));
        }
        return row * stride() + column;
    }

    /**
     * Returns the number of a cell.
     *
     * @throws InvalidMazeException if it lies outside the maze
     */
    public int cell(Position position) {
        return cell(position.row(), position.column());
    }

    /** Returns a cell's row. */
    public int row(int cell) {
        return cell / stride();
    }

    /** Returns a cell's column. */
    public int column(int cell) {
        return cell % stride();
    }

    /** Returns a cell's position. */
    public Position position(int cell) {
        return new Position(row(cell), column(cell));
    }

    /** Returns a cell's position as people write it, for messages. */
    public String describe(int cell) {
        return atlas.describe(position(cell));
    }

    /** Returns the cell that far from another, or the border cell 0 if that is outside the maze. */
    public int shifted(int cell, int down, int right) {
        return contains((long) row(cell) + down, (long) column(cell) + right) ? cell + down * stride() + right : 0;
    }

    String outside(Position position) {
        return position + " is outside the map, which runs from (1,1) to " + new Position(rows, columns);
    }
}
