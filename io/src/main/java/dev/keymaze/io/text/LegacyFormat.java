package dev.keymaze.io.text;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.core.notation.GridWriter;
import dev.keymaze.core.notation.Letters;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.WritableFormat;
import dev.keymaze.io.support.BuiltInFormat;
import dev.keymaze.io.support.Line;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** The contest's format: {@code N M}, then N × N numbers. */
public final class LegacyFormat extends BuiltInFormat implements WritableFormat {
    private static final int MOST_TITLE_LINES = 100;

    public LegacyFormat() {
        super("legacy", "The contest format: N M, then N x N numbers");
    }

    /** Looks for a line that opens with a number, and below any titles only if the text does not end as letters do. */
    @Override
    public boolean recognises(MapSource source) {
        Line line = filledLine(source, source.start());
        int last = source.end() - 1;
        while (last > 0 && source.byteAt(last) <= ' ') {
            last--;
        }
        int mostTitles = Letters.CELLS.containsKey(String.valueOf((char) source.byteAt(last))) ? 0 : MOST_TITLE_LINES;
        for (int titles = 0; titles <= mostTitles && line.exists(); titles++, line = line.next()) {
            if (new Numbers(source, line.offset(), line.end()).next() > Numbers.NOT_A_NUMBER) {
                return titles > 0 || !isSizeOfSymbols(line);
            }
        }
        return false;
    }

    /** A size, or a count and a size, over a line that is not numbers opens a grid of symbols. */
    private static boolean isSizeOfSymbols(Line line) {
        SizeLine size = SizeLine.at(line.source(), line.offset());
        Line below = filledLine(line.source(), line.end());
        if (size != null && size.isOneNumber() && SizeLine.at(line.source(), below.offset()) != null) {
            below = filledLine(line.source(), below.end());
        }
        return size != null && below.exists() && LegacyReader.isTitle(below);
    }

    /** Returns the first line from an offset on that is neither blank nor a spreadsheet's empty row. */
    private static Line filledLine(MapSource source, int from) {
        return Line.from(source, new Numbers(source, from, source.end()).skipSeparators());
    }

    @Override
    public MazeBuilder read(MapSource source, Context context) {
        LegacyReader reader = new LegacyReader(source);
        MazeBuilder builder = reader.read();
        if (context.options().format() == null && reader.mayBeZeroOneGrid()) {
            throw source.error(
                    "the file is ambiguous: in the contest's format each 1 is a key, but it looks like a square of walls and floor under its size; if they are keys, give --input-format legacy; if not, "
                            + SymbolAdvice.ZERO_ONE);
        }
        return builder;
    }

    @Override
    public MapFileException errorAt(MapSource source, Context context, Position cell, String reason) {
        return new LegacyReader(source).errorAt(cell, reason);
    }

    @Override
    public String write(Maze maze) {
        Losses losses = new Losses(this, maze, Goal.EXIT, "1 to " + Maze.MAX_FLAGS);
        checkShape(maze, losses);
        Map<Cell, Position> cells = GridWriter.distinctCells(maze);
        int keyCount = keyCount(cells.keySet());
        Map<Cell, String> values = new HashMap<>();
        cells.forEach((cell, position) -> {
            Cell bare = cell.without(StandardType.START).without(StandardType.EXIT);
            valueOf(bare, keyCount)
                    .ifPresentOrElse(
                            value -> values.put(cell, Integer.toString(value)), () -> losses.addCell(bare, position));
        });
        losses.refuseIfAny();
        return maze.rows() + " " + keyCount + "\n" + GridWriter.rows(maze, values, " ", "\n") + "\n";
    }

    /** The doors count too, since contest programs index their arrays by a door's number. */
    private static int keyCount(Set<Cell> cells) {
        return cells.stream()
                .flatMap(cell -> cell.features().stream())
                .mapToInt(LegacyFormat::number)
                .filter(number -> number <= Maze.MAX_FLAGS)
                .max()
                .orElse(0);
    }

    private static void checkShape(Maze maze, Losses losses) {
        if (maze.rows() != maze.columns()) {
            losses.add("the shape " + maze.rows() + " x " + maze.columns() + " (its maps are square)");
        }
        if (!maze.start().equals(new Position(1, 1))) {
            losses.add("the start at " + maze.start() + " (its start is the top left cell)");
        }
        Position corner = new Position(maze.rows(), maze.columns());
        List<Position> exits = maze.exits();
        if (exits.isEmpty()) {
            losses.add("the lack of an exit (its exit is the bottom right cell)");
        } else if (!exits.get(0).equals(corner)) {
            losses.add("the exit at " + exits.get(0) + " (its only exit is the bottom right cell)");
        }
    }

    /** Returns the number that stands for a cell, if one does. */
    private static OptionalInt valueOf(Cell cell, int keyCount) {
        int name = cell.features().isEmpty() ? 0 : number(cell.features().get(0));
        return IntStream.of(LegacyReader.GUARD, LegacyReader.WALL, name, name + keyCount)
                .filter(value -> value <= Numbers.MAX
                        && LegacyReader.cell(value, keyCount).equals(cell))
                .findFirst();
    }

    /** Returns a feature's name as a number, or 0 if it is not one. */
    private static int number(Feature feature) {
        return feature.label()
                .filter(name -> name.matches("[1-9][0-9]{0,8}"))
                .map(Integer::parseInt)
                .orElse(0);
    }
}
