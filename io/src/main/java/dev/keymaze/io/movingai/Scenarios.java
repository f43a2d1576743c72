package dev.keymaze.io.movingai;

import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** The mazes of a {@code .scen} file: one for each row, all the rows of one map sharing its compiled cells. */
final class Scenarios {
    private final MapSource source;
    private final ReadOptions options;
    private final Map<Path, Maze> compiled = new HashMap<>();
    private final Map<Path, OctileMap> uncompiled = new HashMap<>();
    private final Map<Path, MapFileException> unreadable = new HashMap<>();

    private Scenarios(MapSource source, ReadOptions options) {
        this.source = source;
        this.options = options;
    }

    static List<MapEntry> read(MapSource source, ReadOptions options) {
        Scenarios scenarios = new Scenarios(source, options);
        boolean isAsPublished = options.from() == null
                && options.to() == null
                && (options.moves() == null || options.moves() == Neighbourhood.OCTILE)
                && options.symbolLegend().isEmpty();
        List<MapEntry> entries = new ArrayList<>();
        for (ScenarioFile.Row row : new ScenarioFile(source).rows()) {
            MapEntry entry = MapEntry.listed(source, entries.size() + 1, () -> scenarios.maze(row));
            entries.add(isAsPublished && row.length() != null ? entry.withPublishedCost(row.length()) : entry);
        }
        return entries;
    }

    private Maze maze(ScenarioFile.Row row) {
        Position start = Objects.requireNonNullElse(options.from(), row.start());
        Position exit = Objects.requireNonNullElse(options.to(), row.exit());
        try {
            return compile(row, start, exit).withEnds(start, exit);
        } catch (InvalidMazeException e) {
            throw source.error(row.line(), 1, String.valueOf(e.getMessage()));
        }
    }

    /** The first row with valid ends compiles the map for all. */
    private synchronized Maze compile(ScenarioFile.Row row, Position start, Position exit) {
        Maze maze = compiled.get(row.map());
        if (maze != null) {
            checkSize(row, maze.rows(), maze.columns());
            return maze;
        }
        OctileMap map = uncompiled.computeIfAbsent(
                row.map(), file -> once(file, () -> new OctileMap(MapSource.of(file), options)));
        checkSize(row, map.rows(), map.columns());
        maze = options.applyTo(once(row.map(), map::read))
                .start(start)
                .exits(exit)
                .build();
        uncompiled.remove(row.map());
        compiled.put(row.map(), maze);
        return maze;
    }

    /** A map that cannot be read is not tried again for each of its rows. */
    private <T> T once(Path map, Supplier<T> reading) {
        MapFileException fault = unreadable.get(map);
        if (fault != null) {
            throw fault;
        }
        try {
            return reading.get();
        } catch (MapFileException e) {
            unreadable.put(map, e);
            throw e;
        }
    }

    private void checkSize(ScenarioFile.Row row, int rows, int columns) {
        Position corner = row.corner();
        if (corner != null && !corner.equals(new Position(rows, columns))) {
            throw source.error(
                    row.line(),
                    1,
                    "the scenario is for a map " + corner.column() + " wide and " + corner.row() + " high, but "
                            + row.map() + " is " + columns + " wide and " + rows + " high");
        }
    }
}
