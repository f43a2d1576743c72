package dev.keymaze.io.movingai;

import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.support.BuiltInFormat;
import dev.keymaze.io.support.Line;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The Moving AI benchmarks: a {@code .map} file of terrain, or a {@code .scen} file of starts and exits on such maps. */
public final class MovingAiFormat extends BuiltInFormat {
    private static final Pattern MAP_SIZE = Pattern.compile("(?i)(height|width)[\\s\\h]++.+");
    private static final Pattern VERSION = Pattern.compile("(?i)version[ \\t].*");
    private static final Pattern ROW_BELOW_VERSION = Pattern.compile("|\"?[0-9].*\\p{L}.*");
    private static final Pattern ROW = Pattern.compile("(?i)[0-9]+\\s.*\\.map(\\s+[0-9.]+){5,7}\\s*");

    public MovingAiFormat() {
        super("movingai", "Moving AI benchmarks: a .map with --from and --to, or a .scen");
    }

    @Override
    public boolean recognises(MapSource source) {
        Line first = Line.first(source);
        return first.head().regionMatches(true, 0, "type", 0, 4)
                ? MAP_SIZE.matcher(first.next().head()).matches()
                : isScenarios(source);
    }

    /** The second line tells a version from a title such as "version 2" above a legacy map. */
    private static boolean isScenarios(MapSource source) {
        Line first = Line.first(source);
        return VERSION.matcher(first.head()).matches()
                ? ROW_BELOW_VERSION.matcher(first.next().head()).matches()
                : ROW.matcher(first.head()).matches();
    }

    @Override
    public Optional<List<MapEntry>> readList(MapSource source, Context context) {
        return isScenarios(source) ? Optional.of(Scenarios.read(source, context.options())) : Optional.empty();
    }

    @Override
    public List<Path> references(MapSource source) {
        return isScenarios(source) ? List.copyOf(new ScenarioFile(source).maps.values()) : List.of();
    }

    @Override
    public MazeBuilder read(MapSource source, Context context) {
        ReadOptions options = context.options();
        MazeBuilder builder = OctileMap.measure(source, options).read(options);
        if (options.symbolLegend().isEmpty() && (options.from() == null || !options.hasExits())) {
            throw source.error("a Moving AI map has no start or exit of its own: give --from R,C and --to R,C, or"
                    + " read its .scen file");
        }
        return builder;
    }

    @Override
    public MapFileException errorAt(MapSource source, Context context, Position cell, String reason) {
        return OctileMap.measure(source, context.options()).grid().errorAt(cell, reason);
    }
}
