package dev.keymaze.io.text;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.keymaze.core.Goal;
import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.notation.GridWriter;
import dev.keymaze.core.notation.Letters;
import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.WritableFormat;
import dev.keymaze.io.support.BuiltInFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A grid of symbols in plain text, a row a line: letters for keys and doors, or whatever a legend says. */
public final class LettersFormat extends BuiltInFormat implements WritableFormat {
    public LettersFormat() {
        super("letters", "One line a row: " + Letters.SUMMARY);
    }

    @Override
    public boolean recognises(MapSource source) {
        return true;
    }

    /** Lists even a single map, since finding out that it is single has measured it already. */
    @Override
    public Optional<List<MapEntry>> readList(MapSource source, Context context) {
        ReadOptions options = context.options();
        TextLayout layout = layout(source, options);
        boolean isList = layout.grids().size() > 1;
        List<MapEntry> entries = MapEntry.all(source, layout.grids(), grid -> build(grid, options, isList));
        if (layout.isBlocks()) {
            checkEach(entries, source);
        }
        return Optional.of(entries);
    }

    /** Blocks that are not each a map may be the floors of one, and then an answer for some of them would mislead. */
    private static void checkEach(List<MapEntry> blocks, MapSource source) {
        try {
            blocks.forEach(MapEntry::maze);
        } catch (MapFileException e) {
            String guess = "blank lines part this file into " + blocks.size()
                    + " blocks of equal height, so each is taken as a map"
                    + " (delete the blank lines if they are one grid, or give --world if they are the floors of one maze)";
            throw source.error(e.line().orElse(0), e.column().orElse(0), guess + ", but here: " + e.reason());
        }
    }

    @Override
    public MazeBuilder read(MapSource source, Context context) {
        return readEach(source, context).get(0).get();
    }

    @Override
    public List<Supplier<MazeBuilder>> readEach(MapSource source, Context context) {
        return Lists.transform(layout(source, context.options()).grids(), grid -> () -> grid.read(context.options()));
    }

    private static TextLayout layout(MapSource source, ReadOptions options) {
        return TextLayout.of(new TextRows(source, Alphabet.forBareGrid(options)), options.format() != null);
    }

    /** A fault of a whole map has no place, unless the file has several maps to tell apart. */
    private static Maze build(TextGrid grid, ReadOptions options, boolean isOneOfSeveral) {
        try {
            return options.applyTo(grid.read(options)).build();
        } catch (InvalidMazeException e) {
            String reason = String.valueOf(e.getMessage());
            throw e.position().isPresent() || isOneOfSeveral
                    ? grid.errorAt(e.position().orElse(new Position(1, 1)), reason)
                    : grid.source().error(reason);
        }
    }

    @Override
    public String write(Maze maze) {
        Losses losses = new Losses(this, maze, Goal.byDefault(!maze.exits().isEmpty()), "a to z");
        Map<Cell, String> symbols = Letters.symbols();
        Maps.filterKeys(GridWriter.distinctCells(maze), cell -> !symbols.containsKey(cell))
                .forEach(losses::addCell);
        losses.refuseIfAny();
        return GridWriter.rows(maze, symbols, "", "\n") + "\n";
    }
}
