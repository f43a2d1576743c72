package dev.keymaze.core.notation;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes a maze's cells as symbols, for every format that can be written. */
public final class GridWriter {
    private GridWriter() {}

    /** Returns each different cell with the first place that has it, in reading order. */
    public static Map<Cell, Position> distinctCells(Maze maze) {
        Map<Cell, Position> cells = new LinkedHashMap<>();
        for (int row = 1; row <= maze.rows(); row++) {
            for (int column = 1; column <= maze.columns(); column++) {
                cells.putIfAbsent(maze.cellAt(row, column), new Position(row, column));
            }
        }
        return cells;
    }

    /** Returns the whole grid, given a symbol for each of its cells. */
    public static String rows(Maze maze, Map<Cell, String> symbols, String betweenCells, String betweenRows) {
        StringBuilder text = new StringBuilder();
        for (int row = 1; row <= maze.rows(); row++) {
            text.append(row == 1 ? "" : betweenRows);
            for (int column = 1; column <= maze.columns(); column++) {
                text.append(column == 1 ? "" : betweenCells).append(symbols.get(maze.cellAt(row, column)));
            }
        }
        return text.toString();
    }
}
