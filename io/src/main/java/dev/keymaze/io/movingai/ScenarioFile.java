package dev.keymaze.io.movingai;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.LocalFiles;
import dev.keymaze.io.support.Words;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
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
            int line,
            Path map,
            @Nullable Position corner,
            Position start,
            Position exit,
            @Nullable BigDecimal length) {}

    private final MapSource source;
    private final Map<String, Path> maps = new HashMap<>();
    private final List<Row> rows = new ArrayList<>();

    ScenarioFile(MapSource source) {
        this.source = source;
        List<String> names = null;
        Iterator<String> lines = source.text().lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = CharMatcher.whitespace().trimFrom(lines.next());
            if (line.isEmpty()) {
                continue;
            }
            if (names == null && Ascii.toLowerCase(line).startsWith("version")) {
                names = fieldsOfVersion(line, number);
                continue;
            }
            if (names == null) {
                names = split(line, FIELDS).size() == FIELDS.size() ? FIELDS : UNSIZED_FIELDS;
            }
            rows.add(row(line, number, names));
        }
    }

    List<Row> rows() {
        return rows;
    }

    List<Path> maps() {
        return List.copyOf(maps.values());
    }

    private List<String> fieldsOfVersion(String line, int number) {
        Matcher version = Pattern.compile("(?i)version\\s+([01])(\\.0)?").matcher(line);
        if (!version.matches()) {
            throw source.error(number, 1, "a scenario file begins \"version 1\", not " + Words.quoted(line));
        }
        return version.group(1).equals("1") ? FIELDS : UNSIZED_FIELDS;
    }

    /** Tabs part the fields, so a map's name may hold spaces; older files have only spaces. */
    private static List<String> split(String line, List<String> names) {
        List<String> fields = TABS.splitToList(line);
        return fields.size() >= UNSIZED_FIELDS.size() && fields.size() <= names.size()
                ? fields
                : SPACES.splitToList(line);
    }

    private Row row(String line, int number, List<String> names) {
        List<String> fields = split(line, names);
        if (fields.size() != names.size()) {
            throw source.error(
                    number,
                    1,
                    "this row has " + Words.count(fields.size(), "field") + ", but a scenario has " + names.size()
                            + ", parted by tabs: " + String.join(", ", names));
        }
        int last = names.size() - 1;
        int[] values = new int[last];
        for (int i = names.indexOf("map") + 1; i < last; i++) {
            Integer value = Ints.tryParse(fields.get(i));
            if (value == null || value < 0 || value > Maze.MAX_CELLS) {
                throw source.error(
                        number,
                        line.indexOf(fields.get(i)) + 1,
                        "the " + names.get(i) + " must be a whole number from 0 to " + Maze.MAX_CELLS + ", not "
                                + Words.quoted(fields.get(i)));
            }
            values[i] = value;
        }
        int width = names.indexOf("map width");
        int start = names.indexOf("start x");
        return new Row(
                number,
                maps.computeIfAbsent(fields.get(1), name -> find(name, number, line.indexOf(name) + 1)),
                width < 0 ? null : new Position(values[width + 1], values[width]),
                Position.ofXY(values[start], values[start + 1]),
                Position.ofXY(values[start + 2], values[start + 3]),
                DECIMAL.matcher(fields.get(last)).matches() ? new BigDecimal(fields.get(last)) : null);
    }

    private Path find(String name, int line, int column) {
        String fileName = name.substring(CharMatcher.anyOf("/\\").lastIndexIn(name) + 1);
        Path beside = source.file().orElse(null);
        return LocalFiles.find(beside, name)
                .or(() -> LocalFiles.find(null, name))
                .or(() -> LocalFiles.find(beside, fileName))
                .or(() -> source.file().flatMap(file -> findAbove(file, name, fileName)))
                .orElseThrow(() -> source.error(
                        line,
                        column,
                        "the map \"" + name + "\" is not at that path, and no \"" + fileName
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
