package dev.keymaze.core;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.StringJoiner;

/** Every cell that a walker enters, the start included. An immutable list that takes four bytes a cell. */
public final class Route extends AbstractList<Position> implements RandomAccess {
    private final Grid grid;
    private final int[] cells;

    Route(Grid grid, int[] cells) {
        this.grid = grid;
        this.cells = cells;
    }

    /**
     * Returns the route through these positions, legal or not.
     *
     * @throws IllegalArgumentException if no maze could hold them all
     */
    public static Route of(List<Position> positions) {
        int rows = positions.stream().mapToInt(Position::row).max().orElse(1);
        int columns = positions.stream().mapToInt(Position::column).max().orElse(1);
        Maze.checkSize(rows, columns);
        Grid grid = new Grid(rows, columns);
        return new Route(grid, positions.stream().mapToInt(grid::cell).toArray());
    }

    @Override
    public Position get(int index) {
        return grid.position(cells[index]);
    }

    @Override
    public int size() {
        return cells.length;
    }

    /** Returns the numbers of some positions in a grid. The border cell 0 stands for any that lies outside it. */
    static int[] cellsOf(List<Position> positions, Grid grid) {
        if (positions instanceof Route route
                && route.grid.rows() == grid.rows()
                && route.grid.columns() == grid.columns()) {
            return route.cells;
        }
        return positions.stream()
                .mapToInt(at -> grid.contains(at.row(), at.column()) ? grid.cell(at) : 0)
                .toArray();
    }

    /** Returns the positions on one line: {@code (1,1) (1,2) (2,2)}, or on a world {@code cellar(1,1) cellar(1,2)}. */
    @Override
    public String toString() {
        StringJoiner line = new StringJoiner(" ");
        for (Position position : this) {
            line.add(grid.atlas().describe(position));
        }
        return line.toString();
    }
}
