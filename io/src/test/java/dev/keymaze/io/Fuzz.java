package dev.keymaze.io;

import static dev.keymaze.io.Reading.FORMATS;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;

/** Jazzer's target: any bytes give a maze that can be written and read back, or a {@link MapFileException}. */
public final class Fuzz {
    static final Path SEEDS = Path.of("src/test/resources/fuzz");
    static final List<String> PARSERS =
            List.of("legacy", "letters", "symbols", "json", "movingai", "tiled", "ldtk", "world", "legend", "route");

    private static final Position CORNER = new Position(1, 1);
    private static final Maze KINGS_MAZE = Reading.parse("@$", ReadOptions.NONE.withMoves(Neighbourhood.KING));
    private static final int MOST_CELLS_WRITTEN = 10_000;

    private static final String SYMBOLS =
            "'S': 'start', 'E': 'exit', 'a-f': 'wall', '0-99': {'type': 'floor', 'cost': {'from': 'symbol'}}";
    private static final List<ReadOptions> LEGENDS =
            List.of(Reading.withLegend("{" + SYMBOLS + "}"), Reading.withLegend("{' ': 'floor', " + SYMBOLS + "}"));

    private static final ReadOptions ENTITIES = Reading.withLegend(
            "{'class:Button': {'type': 'key', 'name': {'from': 'opens'}, 'beside': true}, 'class:Hole': {'type': 'teleport', 'channel': {'from': 'to'}}}");

    private Fuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        tryParser(System.getProperty("fuzz.parser"), input);
    }

    /** Returns whether the parser took the input. */
    static boolean tryParser(String parser, byte[] input) {
        try {
            MapSource source = MapSource.of("fuzz", new ByteArrayInputStream(input));
            switch (parser) {
                case "legend" -> FORMATS.readLegend(source);
                case "symbols" -> readSymbols(source);
                case "route" -> RouteFile.read(source, KINGS_MAZE);
                case "world" -> readWorld(source);
                default -> readMaps(parser, source, new String(input, ISO_8859_1));
            }
            return true;
        } catch (MapFileException e) {
            return false;
        }
    }

    /** A world may name only the two maps that are kept for it, so that random text leads to no other file. */
    private static void readWorld(MapSource source) {
        if (source.text()
                .replace(SEEDS.resolve("parts").toString().replace('\\', '/') + "/", "")
                .matches("(?s).*([/\\\\]|source|template).*")) {
            throw source.error("skipped");
        }
        checkReadsBack(FORMATS.read(source, ReadOptions.NONE.withFormat("tiled")), "json");
    }

    /** Half of all texts get the legend in which a space is a cell. */
    private static void readSymbols(MapSource source) {
        ReadOptions options = LEGENDS.get(source.end() % 2);
        if (!List.of("letters", "json")
                .contains(FORMATS.formatOf(source, options).name())) {
            throw source.error("skipped");
        }
        FORMATS.readAll(source, options).forEach(MapEntry::maze);
    }

    private static void readMaps(String format, MapSource source, String text) {
        FORMATS.formats().all().forEach(other -> other.recognises(source));
        // Random text must not lead to other files: no tileset or template is named, and a scenario has one path.
        String seed = SEEDS.resolve("movingai/arena.map").toString();
        if (format.equals("ldtk")
                ? text.contains("/") || text.contains("\\")
                : format.equals("tiled")
                        ? text.contains("source")
                                || text.contains("template")
                                || text.contains("fileName")
                                || text.contains("\\u")
                        : format.equals("movingai") && text.replace(seed, "").matches("(?s).*[/\\\\].*")) {
            throw source.error("skipped");
        }
        ReadOptions options = (format.equals("ldtk") ? ENTITIES : ReadOptions.NONE).withFormat(format);
        boolean needsEnds = format.equals("movingai") && source.startsWith("type");
        for (MapEntry entry :
                FORMATS.readAll(source, needsEnds ? options.withFrom(CORNER).withTo(CORNER) : options)) {
            Maze maze = entry.maze();
            if (maze.rows() * maze.columns() <= MOST_CELLS_WRITTEN) {
                checkReadsBack(maze, "json");
                if (FORMATS.formats().get(format) instanceof WritableFormat) {
                    checkReadsBack(maze, format);
                }
            }
        }
    }

    private static void checkReadsBack(Maze maze, String format) {
        String written = FORMATS.write(maze, format);
        try {
            if (!MapFiles.parse(written).equals(maze)) {
                throw new AssertionError("reads back as another maze: " + written);
            }
        } catch (MapFileException e) {
            throw new AssertionError("does not read back: " + written, e);
        }
    }
}
