package dev.keymaze.io.movingai;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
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
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rows of a {@code .scen} file. Version 0, which needs no version line, leaves out the size of the map. */
final class ScenarioFile {
    /** Tabs or spaces part the fields, and a spreadsheet may have put each in quotes. */
    private static final String GAP = "[\\s\\h\"]++";

    private static final String NUMBER = GAP + "([0-9]{1,8})";

    /** A map's name may hold spaces, so it runs up to the numbers that end the row. */
    private static final Pattern ROW = Pattern.compile("\\S++" + GAP + "(.+?)(?:" + NUMBER.repeat(2) + ")?"
            + NUMBER.repeat(4) + GAP + "([^\\s\"]++)(?:" + GAP + ")?");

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
        boolean needsSize = false;
        if (Ascii.toLowerCase(line.head()).startsWith("version")) {
            if (!line.head().matches("(?i)version\\s+[01](\\.0)?[\\s\\h]*")) {
                throw line.error("a scenario file begins \"version 1\", not " + Words.quoted(line.head()));
            }
            needsSize = line.head().contains("1");
            line = line.next();
        }
        for (; line.exists(); line = line.next()) {
            rows.add(row(line, needsSize));
        }
    }

    private Row row(Line line, boolean needsSize) {
        Matcher fields = ROW.matcher(line.head());
        if (!fields.matches() || (needsSize && fields.group(2) == null)) {
            throw line.error("a scenario's row has a bucket, a map, then whole numbers from 0 for the map's width and"
                    + " height, start x, start y, goal x and goal y, and last a length");
        }
        IntUnaryOperator number = group -> Integer.parseInt(fields.group(group));
        return new Row(
                line,
                maps.computeIfAbsent(fields.group(1), name -> find(name, line)),
                fields.group(2) == null ? null : new Position(number.applyAsInt(3), number.applyAsInt(2)),
                Position.ofXY(number.applyAsInt(4), number.applyAsInt(5)),
                Position.ofXY(number.applyAsInt(6), number.applyAsInt(7)),
                DECIMAL.matcher(fields.group(8)).matches() ? new BigDecimal(fields.group(8)) : null);
    }

    private static Path find(String name, Line line) {
        String fileName = name.substring(CharMatcher.anyOf("/\\").lastIndexIn(name) + 1);

        return LocalFiles.beside(line.source(), name)
                .or(() -> LocalFiles.find(null, name))
                .or(() -> LocalFiles.beside(line.source(), fileName))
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
