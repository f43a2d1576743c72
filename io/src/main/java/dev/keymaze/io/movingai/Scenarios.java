package dev.keymaze.io.movingai;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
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

/** The mazes of a {@code .scen} file: one for each row, all the rows of one map sharing its compiled cells. */
final class Scenarios {
    private final ReadOptions options;
    private final Map<Path, Maze> compiled = new HashMap<>();

    /** A map that cannot be read is not tried again for each of its rows. */
    private final Map<Path, MapFileException> unreadable = new HashMap<>();

    private Scenarios(ReadOptions options) {
        this.options = options;
    }

    static List<MapEntry> read(MapSource source, ReadOptions options) {
        Scenarios scenarios = new Scenarios(options);
        boolean isAsPublished = options.from() == null
                && !options.hasExits()
                && (options.moves() == null || options.moves() == Neighbourhood.OCTILE)
                && options.symbolLegend().isEmpty();
        List<MapEntry> entries = new ArrayList<>();
        for (ScenarioFile.Row row : new ScenarioFile(source).rows) {
            MapEntry entry = MapEntry.listed(source, entries.size() + 1, () -> scenarios.maze(row));
            entries.add(isAsPublished && row.length() != null ? entry.withPublishedCost(row.length()) : entry);
        }
        return entries;
    }

    private Maze maze(ScenarioFile.Row row) {
        Maze map = compile(row);
        row.checkSize(map.rows(), map.columns());
        Position start = Objects.requireNonNullElse(options.from(), row.start());
        // The options' exits are in the compiled maze already.
        return row.line()
                .checked(() -> options.hasExits()
                        ? map.withEnds(start, start).withExits(map.exits(), map.goal())
                        : map.withEnds(start, row.exit()));
    }

    /** The first row with valid ends compiles the map for all. */
    private synchronized Maze compile(ScenarioFile.Row row) {
        return compiled.computeIfAbsent(row.map(), file -> {
            if (unreadable.containsKey(file)) {
                throw unreadable.get(file);
            }
            MazeBuilder builder;
            try {
                builder = OctileMap.measure(MapSource.of(file), options).read(options);
            } catch (MapFileException e) {
                unreadable.put(file, e);
                throw e;
            }
            row.checkSize(builder.grid().rows(), builder.grid().columns());
            builder.start(row.start()).exits(row.exit());
            return row.line().checked(() -> options.applyTo(builder).build());
        });
    }
}
