package dev.keymaze.io.text;

import dev.keymaze.core.Goal;
import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.WritableFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A grid of symbols in plain text, a row a line: letters for keys and doors, or whatever a legend says. */
public final class LettersFormat implements WritableFormat {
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
    public Optional<List<MapEntry>> readList(MapSource source, Context context) {
        List<TextGrid> grids = SizedGrids.firstGrid(source).isEmpty() ? List.of() : grids(source, context.options());
        if (grids.size() < 2) {
            return Optional.empty();
        }
        List<MapEntry> entries = new ArrayList<>();
        for (TextGrid grid : grids) {
            entries.add(MapEntry.listed(source, entries.size() + 1, () -> build(grid, context.options())));
        }
        return Optional.of(entries);
    }

    @Override
    public MazeBuilder read(MapSource source, Context context) {
        TextGrid grid = grids(source, context.options()).get(0);
        return GridReader.read(grid, grid.alphabet(), context.options());
    }

    @Override
    public MapFileException errorAt(MapSource source, Context context, Position cell, String reason) {
        return source.errorAt(grids(source, context.options()).get(0).offsetOf(cell), reason);
    }

    private static List<TextGrid> grids(MapSource source, ReadOptions options) {
        return TextLayout.grids(source, Letters.forBareGrid(options), options.format() != null);
    }

    private static Maze build(TextGrid grid, ReadOptions options) {
        try {
            return options.applyTo(GridReader.read(grid, grid.alphabet(), options))
                    .build();
        } catch (InvalidMazeException e) {
            throw grid.source()
                    .errorAt(grid.offsetOf(e.position().orElse(new Position(1, 1))), String.valueOf(e.getMessage()));
        }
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
