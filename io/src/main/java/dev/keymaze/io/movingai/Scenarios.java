package dev.keymaze.io.movingai;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.support.LocalFiles;
import dev.keymaze.io.support.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A Moving AI {@code .scen} file: a maze a row, all the rows of one map sharing its compiled cells. */
final class Scenarios {
    private static final List<String> FIELDS =
            List.of("bucket", "map", "map width", "map height", "start x", "start y", "goal x", "goal y", "length");
    private static final CharMatcher PADDING = CharMatcher.whitespace().or(CharMatcher.is('"'));
    private static final Splitter TABS = Splitter.on('\t').trimResults(PADDING).omitEmptyStrings();
    private static final Splitter SPACES = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

    private record Row(int line, Path map, int width, int height, Position start, Position exit) {}

    private final MapSource source;
    private final ReadOptions options;
    private final Map<String, Path> maps = new HashMap<>();
    private final Map<Path, Maze> compiled = new HashMap<>();
    private final Map<Path, MapFileException> unreadable = new HashMap<>();

    private Scenarios(MapSource source, ReadOptions options) {
        this.source = source;
        this.options = options;
    }

    static List<MapEntry> read(MapSource source, ReadOptions options) {
        return new Scenarios(source, options).entries();
    }

    static List<Path> maps(MapSource source) {
        Scenarios scenarios = new Scenarios(source, ReadOptions.NONE);
        scenarios.entries();
        return List.copyOf(scenarios.maps.values());
    }

    private List<MapEntry> entries() {
        List<MapEntry> entries = new ArrayList<>();
        boolean hasVersion = false;
        Iterator<String> lines = source.text().lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = CharMatcher.whitespace().trimFrom(lines.next());
            if (line.isEmpty()) {
                continue;
            }
            if (hasVersion) {
                Row row = row(line, number);
                entries.add(MapEntry.listed(source, entries.size() + 1, () -> maze(row)));
            } else if (!line.matches("version\\s+1(\\.0)?")) {
                throw source.error(number, 1, "a scenario file begins \"version 1\", not " + Words.quoted(line));
            }
            hasVersion = true;
        }
        return entries;
    }

    /** Tabs part the fields, so a map's name may hold spaces; older files have only spaces. */
    private Row row(String line, int number) {
        List<String> fields = TABS.splitToList(line);
        if (fields.size() != FIELDS.size()) {
            fields = SPACES.splitToList(line);
        }
        if (fields.size() != FIELDS.size()) {
            throw source.error(
                    number,
                    1,
                    "this row has " + Words.count(fields.size(), "field") + ", but a scenario has 9, parted by tabs: "
                            + String.join(", ", FIELDS));
        }
        int[] values = new int[FIELDS.size()];
        for (int i = FIELDS.indexOf("map width"); i < FIELDS.indexOf("length"); i++) {
            Integer value = Ints.tryParse(fields.get(i));
            if (value == null || value < 0 || value > Maze.MAX_CELLS) {
                throw source.error(
                        number,
                        line.indexOf(fields.get(i)) + 1,
                        "the " + FIELDS.get(i) + " must be a whole number from 0 to " + Maze.MAX_CELLS + ", not "
                                + Words.quoted(fields.get(i)));
            }
            values[i] = value;
        }
        return new Row(
                number,
                maps.computeIfAbsent(fields.get(1), name -> find(name, number, line.indexOf(name) + 1)),
                values[2],
                values[3],
                Objects.requireNonNullElse(options.from(), Position.ofXY(values[4], values[5])),
                Objects.requireNonNullElse(options.to(), Position.ofXY(values[6], values[7])));
    }

    private Path find(String name, int line, int column) {
        String fileName = name.substring(CharMatcher.anyOf("/\\").lastIndexIn(name) + 1);
        Path beside = source.file().orElse(null);
        return LocalFiles.find(beside, name)
                .or(() -> LocalFiles.find(null, name))
                .or(() -> LocalFiles.find(beside, fileName))
                .orElseThrow(() -> source.error(
                        line,
                        column,
                        "the map \"" + name + "\" is not at that path, and no \"" + fileName
                                + "\" is beside this file"));
    }

    private Maze maze(Row row) {
        try {
            Maze map = compile(row);
            if (map.columns() != row.width || map.rows() != row.height) {
                throw source.error(
                        row.line,
                        1,
                        "the scenario is for a map " + row.width + " wide and " + row.height + " high, but " + row.map
                                + " is " + map.columns() + " wide and " + map.rows() + " high");
            }
            return map.withEnds(row.start, row.exit);
        } catch (InvalidMazeException e) {
            throw source.error(row.line, 1, String.valueOf(e.getMessage()));
        }
    }

    /** The first row with valid ends compiles the map for all. */
    private synchronized Maze compile(Row row) {
        MapFileException fault = unreadable.get(row.map);
        if (fault != null) {
            throw fault;
        }
        return compiled.computeIfAbsent(
                row.map,
                map -> options.applyTo(readMap(map))
                        .start(row.start)
                        .exits(row.exit)
                        .build());
    }

    private MazeBuilder readMap(Path map) {
        try {
            return MovingAiFormat.readMap(MapSource.of(map));
        } catch (MapFileException e) {
            unreadable.put(map, e);
            throw e;
        }
    }
}
