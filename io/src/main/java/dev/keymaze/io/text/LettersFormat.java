package dev.keymaze.io.text;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.WritableFormat;
import java.util.Map;

/** One character a cell and one line a row. */
public final class LettersFormat implements WritableFormat {
    private static final SymbolRows.Alphabet ALPHABET =
            new SymbolRows.Alphabet(symbol -> Letters.cell(symbol), "the letters format (" + Letters.SUMMARY + ")");

    @Override
    public String name() {
        return "letters";
    }

    @Override
    public String description() {
        return "One line a row: " + Letters.SUMMARY;
    }

    @Override
    public boolean recognises(MapSource source) {
        return true;
    }

    @Override
    public MazeBuilder read(MapSource source, Context context) {
        return new SymbolRows(source, source.start()).read(ALPHABET);
    }

    @Override
    public MapFileException errorAt(MapSource source, Context context, Position cell, String reason) {
        return source.errorAt(new SymbolRows(source, source.start()).offsetOf(cell), reason);
    }

    @Override
    public String write(Maze maze) {
        Losses losses = new Losses(this, maze, Goal.byDefault(!maze.exits().isEmpty()), "a to z");
        Map<Cell, String> symbols = Letters.symbols();
        StringBuilder text = new StringBuilder(maze.rows() * (maze.columns() + 1));
        for (int row = 1; row <= maze.rows(); row++) {
            for (int column = 1; column <= maze.columns(); column++) {
                Cell cell = maze.cellAt(row, column);
                String symbol = symbols.get(cell);
                if (symbol == null) {
                    losses.addCell(cell, row, column);
                } else {
                    text.append(symbol.charAt(0));
                }
            }
            text.append('\n');
        }
        losses.refuseIfAny();
        return text.toString();
    }
}
