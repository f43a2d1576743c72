package dev.keymaze.io;

import com.google.common.collect.Lists;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.plugin.Plugin;
import dev.keymaze.core.plugin.Registry;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A way to put a map in a file. Implement {@link WritableFormat} to write it too, and list the class as a
 * {@code MapFormat} service either way.
 *
 * <pre>{@code
 * public final class Corridor implements MapFormat {          // reads "corridor 12"
 *     public String name() { return "corridor"; }
 *
 *     public boolean recognises(MapSource source) { return source.startsWith("corridor "); }
 *
 *     public MazeBuilder read(MapSource source, Context context) {
 *         String length = source.text().strip().substring("corridor ".length());
 *         if (!length.matches("[1-9][0-9]{0,5}")) {
 *             throw source.error(1, 10, "expected a length");
 *         }
 *         int cells = Integer.parseInt(length);
 *         return Maze.builder(1, cells).add(1, 1, Cell.START).add(1, cells, Cell.EXIT);
 *     }
 * }
 * }</pre>
 */
public interface MapFormat extends Plugin {
    /**
     * What a format may need besides the text.
     *
     * @param cellTypes the types that a map may name
     * @param options what the user asked for; the caller {@linkplain ReadOptions#applyTo applies} it
     */
    record Context(Registry<CellType> cellTypes, ReadOptions options) {}

    /**
     * Returns whether a text is meant to be in this format, valid or not. Plugins are asked about every file, before
     * the built-in formats, so look only at its beginning.
     */
    boolean recognises(MapSource source);

    /**
     * Reads the cells, and leaves the maze for the caller to build.
     *
     * @throws MapFileException from {@link MapSource#error}, if the text is wrong
     */
    MazeBuilder read(MapSource source, Context context);

    /** Returns the mazes of a file that stands for a list of them, in place of {@link #read}. */
    default Optional<List<MapEntry>> readList(MapSource source, Context context) {
        return Optional.empty();
    }

    /** Returns a reader for each maze of a file, which leaves it unbuilt, since the part of a world need not be valid alone. */
    default List<Supplier<MazeBuilder>> readEach(MapSource source, Context context) {
        return readList(source, context)
                .<List<Supplier<MazeBuilder>>>map(
                        list -> Lists.transform(list, entry -> () -> entry.maze().toBuilder()))
                .orElse(List.of(() -> read(source, context)));
    }

    /** Returns the other files that reading this one would open, so that no command overwrites them. */
    default List<Path> references(MapSource source) {
        return List.of();
    }

    /** Returns the error for a cell that {@link #read} took but the rules refuse. Override it to add the place. */
    default MapFileException errorAt(MapSource source, Context context, Position cell, String reason) {
        return source.error(reason);
    }
}
