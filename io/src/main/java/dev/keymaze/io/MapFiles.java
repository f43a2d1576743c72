package dev.keymaze.io;

import dev.keymaze.core.Maze;
import java.nio.file.Path;
import java.util.List;

/**
 * Reads a map in any installed format, which is told from the content. For options, streams, scenario files and
 * writing, use {@link MapFormats}.
 *
 * <pre>{@code
 * Maze fromFile = MapFiles.read(Path.of("examples/maps/sindiga.txt"));
 * Maze fromText = MapFiles.parse("a.@.A$");
 * }</pre>
 */
public final class MapFiles {
    private MapFiles() {}

    /**
     * Reads the map in a file, or with {@code FILE#2} one of several.
     *
     * @throws MapFileException if the file cannot be read or is not one valid map
     */
    public static Maze read(Path file) {
        return MapFormats.installed().read(MapSource.ofMap(file), ReadOptions.NONE);
    }

    /**
     * Reads the map in a text.
     *
     * @throws MapFileException if it is not one valid map
     */
    public static Maze parse(String text) {
        return MapFormats.installed().read(MapSource.of("map", text), ReadOptions.NONE);
    }

    /**
     * Lists the map files in a directory and below it, in name order: those that end in {@code .txt}, {@code .in},
     * {@code .json}, {@code .scen}, {@code .tmx} or {@code .tmj}. Hidden files and folders, pipes, devices, and
     * Tiled's tilesets, templates and projects are left out.
     *
     * @param except files to leave out, such as a legend
     * @throws MapFileException if a directory cannot be read, or there is no map file
     */
    public static List<Path> list(Path directory, Path... except) {
        return MapDirectory.list(directory, List.of(except));
    }
}
