package dev.keymaze.io;

import static dev.keymaze.io.OpenMap.call;

import com.google.common.base.Suppliers;
import com.google.common.base.Utf8;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.CellTypes;
import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.core.plugin.Registry;
import dev.keymaze.io.editor.Layout;
import dev.keymaze.io.json.JsonFormat;
import dev.keymaze.io.ldtk.LdtkFormat;
import dev.keymaze.io.movingai.MovingAiFormat;
import dev.keymaze.io.support.BuiltInFormat;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.LegendReader;
import dev.keymaze.io.support.Place;
import dev.keymaze.io.text.LegacyFormat;
import dev.keymaze.io.text.LettersFormat;
import dev.keymaze.io.tiled.TiledFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Reads and writes maps with a set of formats and cell types. Immutable, and safe to share between threads.
 *
 * <pre>{@code
 * MapFormats formats = MapFormats.installed();
 * Maze maze = formats.read(MapSource.of(file), ReadOptions.NONE.withGoal(Goal.ALL_KEYS));
 * String json = formats.write(maze, "json");
 * }</pre>
 *
 * <p>A wrong file gives a {@link MapFileException}, a faulty plugin a {@link PluginException}, and an unknown format
 * name an {@link IllegalArgumentException}.
 */
public final class MapFormats {
    private static final String KIND = "format";

    /** In the order that they are asked about a text, the most particular first. The last takes any. */
    private static final List<MapFormat> BUILT_IN = List.of(
            new LdtkFormat(),
            new TiledFormat(),
            new JsonFormat(),
            new MovingAiFormat(),
            new LegacyFormat(),
            new LettersFormat());

    private static final Supplier<MapFormats> INSTALLED =
            Suppliers.memoize(() -> load(MapFormats.class.getClassLoader()));

    private final Registry<MapFormat> formats;
    private final Registry<CellType> cellTypes;
    private final List<MapFormat> askingOrder;

    private MapFormats(Registry<MapFormat> formats, Registry<CellType> cellTypes) {
        this.formats = formats;
        this.cellTypes = cellTypes;
        this.askingOrder = new ArrayList<>(formats.all());
        askingOrder.removeAll(BUILT_IN);
        askingOrder.addAll(BUILT_IN);
    }

    /** Returns the built-in formats and cell types, and those on the class path or module path. */
    public static MapFormats installed() {
        return INSTALLED.get();
    }

    /** Returns the built-in formats and cell types, and those that a class loader provides as services. */
    public static MapFormats load(ClassLoader loader) {
        return new MapFormats(
                Registry.load(KIND, BUILT_IN, ServiceLoader.load(MapFormat.class, loader)), CellTypes.load(loader));
    }

    /** Returns the built-in formats and these, with cell types such as {@link CellTypes#with} gives. */
    public static MapFormats of(Registry<CellType> cellTypes, MapFormat... extra) {
        List<MapFormat> all = Stream.concat(BUILT_IN.stream(), Stream.of(extra)).toList();
        return new MapFormats(Registry.of(KIND, all), cellTypes);
    }

    /** Returns the formats. Those that can be written are {@link WritableFormat}s. */
    public Registry<MapFormat> formats() {
        return formats;
    }

    /** Returns the cell types that maps may name. */
    public Registry<CellType> cellTypes() {
        return cellTypes;
    }

    /** Reads a file that holds one maze. */
    public Maze read(MapSource source, ReadOptions options) {
        List<MapEntry> entries = readAll(source, options);
        if (entries.size() > 1) {
            throw source.error("the file stands for " + entries.size() + " mazes, but one is needed here, such as "
                    + entries.get(0).name());
        }
        return entries.get(0).maze();
    }

    /** Lists the one or more mazes that a file stands for. Each is built, and may fail, only when asked for. */
    public List<MapEntry> readAll(MapSource source, ReadOptions options) {
        return open(source, options).entries();
    }

    private OpenMap open(MapSource source, ReadOptions options) {
        MapFormat format = formatOf(source, options);
        if (source.skipSpace(source.start()) == source.end()) {
            throw source.error("the file is empty");
        } else if (source.startsWith("[gd_scene") && format instanceof BuiltInFormat) {
            throw source.error(
                    "this is a Godot scene, which keymaze does not read; it reads the levels of LDtk and Tiled");
        }
        return new OpenMap(format, source, new MapFormat.Context(cellTypes, options));
    }

    /**
     * Reads every maze in some files as the parts of one world, in that order. They touch nowhere, so stairs, portals or
     * teleports must join them.
     *
     * @param name what messages about the whole world call it
     */
    public Maze readWorld(String name, List<MapSource> sources, ReadOptions options) {
        Layout<MazeBuilder> layout = new Layout<>();
        sources.forEach(source -> open(source, options.forPart()).addTo(layout));
        Place whole = reason -> new MapFileException(name, reason);
        List<Layout.Site<MazeBuilder>> sites = layout.arrange(whole);
        MazeBuilder world = layout.newMaze();
        sites.forEach(site -> whole.checked(() -> world.paste(site.name(), site.content(), site.corner())));
        return whole.checked(() -> options.applyTo(world).build());
    }

    /** Returns the other files that a map is read from, such as its tilesets. */
    public List<Path> references(MapSource source, ReadOptions options) {
        MapFormat format = formatOf(source, options);
        return call(format, () -> format.references(source));
    }

    /** Reads a legend, to pass in {@link ReadOptions}. */
    public Legend readLegend(MapSource source) {
        return new Legend(Json.whole(source, json -> LegendReader.read(json, cellTypes)), source.file());
    }

    /** Reads the legend in a file. */
    public Legend readLegend(Path file) {
        return readLegend(MapSource.of(file));
    }

    /** Reads a legend as {@code --legend} takes it: the JSON itself if it begins with a brace, or else a file's name. */
    public Legend readLegend(String jsonOrFile) {
        MapSource json = MapSource.of("--legend", jsonOrFile);
        return json.startsWith("{") ? readLegend(json) : readLegend(Path.of(jsonOrFile));
    }

    /**
     * Returns a text in the named format that reads back as an equal maze.
     *
     * @throws UnwritableMazeException if the format cannot hold the maze, or is only read
     */
    public String write(Maze maze, String format) {
        if (!(formats.get(format) instanceof WritableFormat writer)) {
            List<String> writable = formats.all().stream()
                    .filter(WritableFormat.class::isInstance)
                    .map(MapFormat::name)
                    .toList();
            throw new UnwritableMazeException(
                    "the " + format + " format is only read; these can be written: " + String.join(", ", writable));
        }
        if (maze.isUnderWay()) {
            throw new UnwritableMazeException(
                    "no format can say that play begins with something held, taken or opened");
        }
        String text = call(writer, () -> writer.write(maze));
        if (call(writer, () -> Utf8.encodedLength(text)) > MapSource.MAX_BYTES) {
            throw new UnwritableMazeException("in the " + format + " format, " + MapSource.TOO_LONG);
        }
        return text;
    }

    /** Returns the format that a text is read in. */
    public MapFormat formatOf(MapSource source, ReadOptions options) {
        if (options.format() != null) {
            return formats.get(options.format());
        }
        for (MapFormat format : askingOrder) {
            // Under a legend, numbers are symbols like any other.
            boolean isOverruled =
                    format instanceof LegacyFormat && !options.symbolLegend().isEmpty();
            if (!isOverruled && call(format, () -> format.recognises(source))) {
                return format;
            }
        }
        throw new AssertionError("the letters format takes any text");
    }
}
