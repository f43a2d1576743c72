package dev.keymaze.io.movingai;

import com.google.common.base.Ascii;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapFormat;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The Moving AI benchmarks: a {@code .map} file of terrain, or a {@code .scen} file of starts and exits on such maps. */
public final class MovingAiFormat implements MapFormat {
    private static final int LONGEST_LINE = 1000;

    @Override
    public String name() {
        return "movingai";
    }

    @Override
    public String description() {
        return "Moving AI benchmarks: a .map with --from and --to, or a .scen";
    }

    @Override
    public boolean recognises(MapSource source) {
        return isMap(source) ? line(source, 2).matches("(?is)(height|width)[\\s\\h]++.+") : isScenarios(source);
    }

    private static boolean isMap(MapSource source) {
        return source.startsWith("type") || source.startsWith("Type") || source.startsWith("TYPE");
    }

    /** The second line tells a version from a title such as "version 2" above a legacy map. */
    private static boolean isScenarios(MapSource source) {
        String first = Ascii.toLowerCase(line(source, 1));
        if (first.startsWith("version ") || first.startsWith("version\t")) {
            return line(source, 2).matches("|\"?[0-9].*\\p{L}.*");
        }
        return first.contains(".map") && first.matches("[0-9]+\\s.*\\.map(\\s+[0-9.]+){5,7}\\s*");
    }

    /** Returns the beginning of a line, counting from 1 those that are not blank. */
    private static String line(MapSource source, int number) {
        int at = source.skipSpace(source.start());
        for (int passed = 1; passed < number; passed++) {
            at = source.skipSpace(source.lineEnd(at));
        }
        return source.text(at, Math.min(source.lineEnd(at), at + LONGEST_LINE));
    }

    @Override
    public Optional<List<MapEntry>> readList(MapSource source, Context context) {
        return isScenarios(source) ? Optional.of(Scenarios.read(source, context.options())) : Optional.empty();
    }

    @Override
    public List<Path> references(MapSource source) {
        return isScenarios(source) ? new ScenarioFile(source).maps() : List.of();
    }

    @Override
    public MazeBuilder read(MapSource source, Context context) {
        ReadOptions options = context.options();
        MazeBuilder builder = new OctileMap(source, options).read();
        if (options.symbolLegend().isEmpty() && (options.from() == null || options.to() == null)) {
            throw source.error("a Moving AI map has no start or exit of its own: give --from R,C and --to R,C, or"
                    + " read its .scen file");
        }
        return builder;
    }

    @Override
    public MapFileException errorAt(MapSource source, Context context, Position cell, String reason) {
        return source.errorAt(new OctileMap(source, context.options()).offsetOf(cell), reason);
    }
}
