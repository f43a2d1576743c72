package dev.keymaze.io.text;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.WritableFormat;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The contest's format: {@code N M}, then N × N numbers. */
public final class LegacyFormat implements WritableFormat {
    private static final int MOST_TITLE_LINES = 100;

    @Override
    public String name() {
        return "legacy";
    }

    @Override
    public String description() {
        return "The contest format: N M, then N x N numbers";
    }

    /** Looks for a line that opens with a number. A map in letters is let go after two rows. */
    @Override
    public boolean recognises(MapSource source) {
        int last = source.trimEnd(source.start(), source.end()) - 1;
        boolean endsInLetters = last >= 0 && Letters.cell(source.byteAt(last)) != null;
        int at = source.skipSpace(source.start());
        int lastWidth = 0;
        for (int line = 0; line <= MOST_TITLE_LINES && at <= last; line++) {
            if (new Numbers(source, at).isNumberNext()) {
                return line > 0 || !isSizeOfSymbols(source, at);
            }
            int end = source.lineEnd(at);
            if (endsInLetters && end - at == lastWidth) {
                return false;
            }
            lastWidth = end - at;
            at = source.skipSpace(end);
        }
        return false;
    }

    /** A count or a size over a line that is not numbers opens a grid of symbols. */
    private static boolean isSizeOfSymbols(MapSource source, int at) {
        NumberLine first = NumberLine.at(source, at);
        int end = SizedGrids.firstGrid(source)
                .orElse(first != null && first.isCount() ? source.lineEnd(at) : source.end());
        int row = Numbers.skipSeparators(source, end);
        return row < source.end() && LegacyReader.isText(source, row);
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
        return source.errorAt(new LegacyReader(source).offsetOf(cell), reason);
    }

    @Override
    public String write(Maze maze) {
        Losses losses = new Losses(this, maze, Goal.EXIT, "1 to " + Maze.MAX_FLAGS);
        checkShape(maze, losses);
        int keyCount = keyCount(maze);
        Map<Cell, String> values = new HashMap<>();
        StringBuilder text = new StringBuilder().append(maze.rows()).append(' ').append(keyCount);
        for (int row = 1; row <= maze.rows(); row++) {
            for (int column = 1; column <= maze.columns(); column++) {
                Cell cell = maze.cellAt(row, column);
                String value = values.get(cell);
                if (value == null) {
                    Cell bare = cell.without(StandardType.START).without(StandardType.EXIT);
                    value = valueOf(bare, keyCount);
                    values.put(cell, value);
                    if (value.isEmpty()) {
                        losses.addCell(bare, row, column);
                    }
                }
                text.append(column == 1 ? '\n' : ' ').append(value);
            }
        }
        losses.refuseIfAny();
        return text.append('\n').toString();
    }

    /** The doors count too, since contest programs index their arrays by a door's number. */
    private static int keyCount(Maze maze) {
        Set<Cell> cells = new HashSet<>();
        for (int row = 1; row <= maze.rows(); row++) {
            for (int column = 1; column <= maze.columns(); column++) {
                cells.add(maze.cellAt(row, column));
            }
        }
        return cells.stream()
                .flatMap(cell -> cell.features().stream())
                .flatMap(feature -> feature.label().stream())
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

    /** Returns the empty string for a cell that no number stands for. */
    private static String valueOf(Cell cell, int keyCount) {
        long named = cell.features().stream()
                .findFirst()
                .flatMap(Feature::label)
                .map(LegacyFormat::number)
                .orElse(0);
        for (long value : new long[] {LegacyReader.GUARD, LegacyReader.WALL, 0, named, named + keyCount}) {
            if (value <= Numbers.MAX && LegacyReader.cell((int) value, keyCount).equals(cell)) {
                return Long.toString(value);
            }
        }
        return "";
    }

    /** Returns 0 for a name that is not a number. */
    private static int number(String name) {
        return name.matches("[1-9][0-9]{0,8}") ? Integer.parseInt(name) : 0;
    }
}
