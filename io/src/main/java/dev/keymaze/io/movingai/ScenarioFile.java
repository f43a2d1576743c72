package dev.keymaze.io.movingai;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Line;
import dev.keymaze.io.support.LocalFiles;
import dev.keymaze.io.support.Words;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rows of a {@code .scen} file. Version 0, which needs no version line, leaves out the size of the map. */
final class ScenarioFile {
    private static final List<String> FIELDS =
            List.of("bucket", "map", "map width", "map height", "start x", "start y", "goal x", "goal y", "length");
    private static final List<String> UNSIZED_FIELDS =
            FIELDS.stream().filter(field -> !field.startsWith("map ")).toList();
    private static final CharMatcher PADDING = CharMatcher.whitespace().or(CharMatcher.is('"'));
    private static final Splitter TABS = Splitter.on('\t').trimResults(PADDING).omitEmptyStrings();
    private static final Splitter SPACES = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
    private static final Pattern DECIMAL = Pattern.compile("[0-9]{1,20}(\\.[0-9]{1,30})?([eE][-+]?[0-9]{1,2})?");

    /** As far as {@code scenarios/dao/arena.scen} is below the folder that holds {@code maps} too. */
    private static final int FOLDERS_UP = 2;

    /**
     * One query.
     *
     * @param corner the map's bottom right cell, if the row gives its size
     * @param length as printed, if it is a number
     */
    record Row(
            Line line,
            Path map,
            @Nullable Position corner,
            Position start,
            Position exit,
            @Nullable BigDecimal length) {
        void checkSize(int rows, int columns) {
            if (corner != null && !corner.equals(new Position(rows, columns))) {
                throw line.error("the scenario is for a map " + corner.column() + " wide and " + corner.row()
                        + " high, but " + map + " is " + columns + " wide and " + rows + " high");
            }
        }
    }

    final List<Row> rows = new ArrayList<>();

    /** The maps' files, by the names that the rows give them. */
    final Map<String, Path> maps = new HashMap<>();

    ScenarioFile(MapSource source) {
        Line line = Line.first(source);
        boolean isSized = split(line).size() == FIELDS.size();
        if (Ascii.toLowerCase(line.head()).startsWith("version")) {
            if (!line.head().matches("(?i)version\\s+[01](\\.0)?[\\s\\h]*")) {
                throw line.error("a scenario file begins \"version 1\", not " + Words.quoted(line.head()));
            }
            isSized = line.head().contains("1");
            line = line.next();
        }
        for (; line.exists(); line = line.next()) {
            rows.add(row(line, isSized ? FIELDS : UNSIZED_FIELDS));
        }
    }

    /** Tabs part the fields, so a map's name may hold spaces; older files have only spaces. */
    private static List<String> split(Line line) {
        String text = line.source().text(line.offset(), line.end());
        List<String> fields = TABS.splitToList(text);
        return fields.size() >= UNSIZED_FIELDS.size() ? fields : SPACES.splitToList(text);
    }

    private Row row(Line line, List<String> names) {
        List<String> fields = split(line);
        if (fields.size() != names.size()) {
            throw line.error("this row has " + Words.count(fields.size(), "field") + ", but a scenario has "
                    + names.size() + ", parted by tabs: " + String.join(", ", names));
        }
        ToIntFunction<String> number = name -> number(line, name, fields.get(names.indexOf(name)));
        Position corner = names.equals(FIELDS)
                ? new Position(number.applyAsInt("map height"), number.applyAsInt("map width"))
                : null;
        Position start = Position.ofXY(number.applyAsInt("start x"), number.applyAsInt("start y"));
        Position exit = Position.ofXY(number.applyAsInt("goal x"), number.applyAsInt("goal y"));
        String length = Iterables.getLast(fields);
        Path map = maps.computeIfAbsent(fields.get(1), name -> find(name, line));
        return new Row(
                line, map, corner, start, exit, DECIMAL.matcher(length).matches() ? new BigDecimal(length) : null);
    }

    private static int number(Line line, String name, String field) {
        Integer value = Ints.tryParse(field);
        if (value == null || value < 0 || value > Maze.MAX_CELLS) {
            throw line.error("the " + name + " must be a whole number from 0 to " + Maze.MAX_CELLS + ", not "
                    + Words.quoted(field));
        }
        return value;
    }

    private static Path find(String name, Line line) {
        String fileName = name.substring(CharMatcher.anyOf("/\\").lastIndexIn(name) + 1);
        Path beside = line.source().file().orElse(null);
        return LocalFiles.find(beside, name)
                .or(() -> LocalFiles.find(null, name))
                .or(() -> LocalFiles.find(beside, fileName))
                .or(() -> line.source().file().flatMap(file -> findAbove(file, name, fileName)))
                .orElseThrow(() -> line.error("the map \"" + name + "\" is not at that path, and no \"" + fileName
                        + "\" is beside this file or in a folder \"maps\" beside this file's"));
    }

    /** Looks where the benchmarks keep their maps: in {@code maps}, with the same folders as {@code scenarios}. */
    private static Optional<Path> findAbove(Path file, String name, String fileName) {
        Path folder = file.toAbsolutePath().normalize().getParent();
        String below = "";
        for (int up = 0; up < FOLDERS_UP && folder != null; up++, folder = folder.getParent()) {
            for (String path : List.of(name, "maps/" + name, "maps/" + below + fileName, "maps/" + fileName)) {
                Optional<Path> map = LocalFiles.find(folder, path);
                if (map.isPresent()) {
                    return map;
                }
            }
            below = folder.getFileName() + "/" + below;
        }
        return Optional.empty();
    }
}
