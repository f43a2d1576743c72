package dev.keymaze.io;

import com.google.common.base.Suppliers;
import com.google.common.base.Utf8;
import com.google.common.collect.Lists;
import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.CellTypes;
import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.core.plugin.Registry;
import dev.keymaze.io.editor.CellBox;
import dev.keymaze.io.editor.Layout;
import dev.keymaze.io.json.JsonFormat;
import dev.keymaze.io.ldtk.LdtkFormat;
import dev.keymaze.io.movingai.MovingAiFormat;
import dev.keymaze.io.support.Json;
import dev.keymaze.io.support.LegendReader;
import dev.keymaze.io.support.Place;
import dev.keymaze.io.support.Words;
import dev.keymaze.io.text.LegacyFormat;
import dev.keymaze.io.text.LettersFormat;
import dev.keymaze.io.tiled.TiledFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
        MapFormat format = formatOf(source, options);
        MapFormat.Context context = new MapFormat.Context(cellTypes, options);
        List<MapEntry> entries = call(checked(format, source), () -> format.readList(source, context))
                .orElseGet(() -> entries(format, source, context));
        int chosen = source.selected();
        // A maze that was asked for by its number is no list.
        return Lists.transform(selected(source, entries), entry -> {
            Supplier<Maze> reader = () -> options.tidy(call(format, entry::maze));
            return new MapEntry(entry.name(), entry.isListed() && chosen == 0, reader, entry.publishedCost());
        });
    }

    private static List<MapEntry> entries(MapFormat format, MapSource source, MapFormat.Context context) {
        List<MapEntry> entries = new ArrayList<>();
        List<Supplier<MazeBuilder>> readers = call(format, () -> format.readEach(source, context));
        for (Supplier<MazeBuilder> cells : readers) {
            Supplier<Maze> build = () -> context.options().applyTo(cells.get()).build();
            Supplier<Maze> reader = () -> placingFaults(format, source, context, build);
            entries.add(
                    readers.size() > 1
                            ? MapEntry.listed(source, entries.size() + 1, reader)
                            : MapEntry.whole(source, reader));
        }
        return entries;
    }

    /**
     * Reads every maze in some files as the parts of one world, in that order. They touch nowhere, so stairs, portals or
     * teleports must join them.
     *
     * @param name what messages about the whole world call it
     */
    public Maze readWorld(String name, List<MapSource> sources, ReadOptions options) {
        MapFormat.Context context = new MapFormat.Context(cellTypes, options.forPart());
        Layout<MazeBuilder> layout = new Layout<>();
        for (MapSource source : sources) {
            MapFormat format = formatOf(source, options);
            List<Supplier<MazeBuilder>> readers = call(checked(format, source), () -> format.readEach(source, context));
            int number = Math.max(1, source.selected());
            for (Supplier<MazeBuilder> reader : selected(source, readers)) {
                String part = Layout.nameOf(source) + (readers.size() > 1 ? "#" + number++ : "");
                MazeBuilder cells = call(format, () -> placingFaults(format, source, context, reader));
                CellBox box =
                        CellBox.of(0, 0, cells.grid().columns(), cells.grid().rows());
                layout.add(part, cells, box, new Object(), source::error); // Each has a depth of its own.
            }
        }
        Place whole = reason -> new MapFileException(name, reason);
        List<Layout.Site<MazeBuilder>> sites = layout.arrange(whole);
        MazeBuilder world = layout.newMaze();
        sites.forEach(site -> whole.checked(() -> world.paste(site.name(), site.content(), site.corner())));
        return options.tidy(whole.checked(() -> options.applyTo(world).build()));
    }

    /** Returns a source's format, unless the source is something that no built-in format could make sense of. */
    private static MapFormat checked(MapFormat format, MapSource source) {
        if (source.skipSpace(source.start()) == source.end()) {
            throw source.error("the file is empty");
        } else if (source.startsWith("[gd_scene") && BUILT_IN.contains(format)) {
            throw source.error(
                    "this is a Godot scene, which keymaze does not read; it reads the levels of LDtk and Tiled");
        }
        return format;
    }

    /** Returns the one of a file's mazes that {@code FILE#2} names, or else all. */
    private static <T> List<T> selected(MapSource source, List<T> mazes) {
        int chosen = source.selected();
        if (mazes.isEmpty()) {
            throw source.error("the file lists no mazes");
        } else if (chosen > mazes.size()) {
            throw source.error("there is no #" + chosen + ": the file stands for " + Words.count(mazes.size(), "maze"));
        }
        return chosen == 0 ? mazes : mazes.subList(chosen - 1, chosen);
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

    /** Runs work on a file's cells, and has its format point at any that the rules refuse. */
    private static <T> T placingFaults(
            MapFormat format, MapSource source, MapFormat.Context context, Supplier<T> work) {
        try {
            return work.get();
        } catch (InvalidMazeException e) {
            String reason = String.valueOf(e.getMessage());
            throw e.position().isEmpty()
                    ? source.error(reason)
                    : format.errorAt(source, context, e.position().get(), reason);
        }
    }

    /** Runs a format's code, and blames the format for any failure that is not about the map. */
    private static <T> T call(MapFormat format, Supplier<T> work) {
        try {
            return Objects.requireNonNull(work.get());
        } catch (MapFileException | UnwritableMazeException e) {
            throw e;
        } catch (RuntimeException | LinkageError e) {
            throw PluginException.blame(format, e);
        }
    }
}
