package dev.keymaze.io;

import com.google.common.base.Ascii;
import com.google.common.collect.Ordering;
import com.google.common.io.MoreFiles;
import dev.keymaze.core.Maze;
import dev.keymaze.io.json.EditorFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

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
    private static final List<String> EXTENSIONS = List.of("txt", "in", "json", "scen", "tmx", "tmj");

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
        List<Path> found = new ArrayList<>();
        collect(directory, new HashSet<>(), List.of(except), found);
        if (found.isEmpty()) {
            String reason = "the directory has no map file (." + String.join(", .", EXTENSIONS) + ")";
            throw new MapFileException(directory.toString(), reason);
        }
        return List.copyOf(found);
    }

    /** A link back to one of the folders that are {@code open} has nothing new in it. */
    private static void collect(Path path, Set<Path> open, List<Path> except, List<Path> found) {
        try {
            if (Files.isDirectory(path) && open.add(path.toRealPath())) {
                for (Path entry : Ordering.usingToString().sortedCopy(MoreFiles.listFiles(path))) {
                    if (!String.valueOf(entry.getFileName()).startsWith(".")
                            && !entry.toFile().isHidden()) {
                        collect(entry, open, except, found);
                    }
                }
                open.remove(path.toRealPath());
            } else if (!OutputFile.isOneOf(path, except) && isMap(path)) {
                found.add(path);
            }
        } catch (IOException e) {
            throw MapFileException.of(path.toString(), "cannot be read", e);
        }
    }

    /** A pipe would wait for ever. A broken link is listed, since the map that it led to is missing. */
    private static boolean isMap(Path file) {
        String extension = Ascii.toLowerCase(MoreFiles.getFileExtension(file));
        return EXTENSIONS.contains(extension)
                && (Files.isRegularFile(file) || !Files.exists(file))
                && !(extension.equals("json") && EditorFiles.isOne(file));
    }
}
