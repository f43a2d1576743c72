package dev.keymaze.io;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Ordering;
import com.google.common.io.MoreFiles;
import dev.keymaze.core.Maze;
import dev.keymaze.io.json.EditorFiles;
import dev.keymaze.io.support.LocalFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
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
    private static final List<String> EXTENSIONS = List.of("txt", "in", "json", "scen", "tmx", "tmj", "world", "ldtk");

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
     * {@code .json}, {@code .scen}, {@code .tmx}, {@code .tmj}, {@code .world} or {@code .ldtk}. Hidden files and folders, pipes, devices, and
     * Tiled's tilesets, templates and projects are left out, and so are the maps of a world that is listed.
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
        Set<Path> parts = new HashSet<>();
        found.stream().filter(MapFiles::isWorld).forEach(world -> addParts(world, parts));
        found.removeIf(
                file -> !isWorld(file) && parts.contains(file.toAbsolutePath().normalize()));
        return List.copyOf(found);
    }

    private static boolean isWorld(Path file) {
        return MoreFiles.getFileExtension(file).equalsIgnoreCase("world");
    }

    /** Returns files in the order of their names, with numbers in order of value, as the floors of a world are. */
    public static List<Path> byNumbers(List<Path> files) {
        return ImmutableList.sortedCopyOf(Comparator.comparing(Path::toString, LocalFiles.BY_NUMBERS), files);
    }

    private static void addParts(Path world, Set<Path> parts) {
        try {
            parts.addAll(MapFormats.installed().references(MapSource.of(world), ReadOptions.NONE));
        } catch (MapFileException e) {
            // It says what is wrong in its turn.
        }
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
