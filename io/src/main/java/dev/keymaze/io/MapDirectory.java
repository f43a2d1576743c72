package dev.keymaze.io;

import com.google.common.base.Ascii;
import com.google.common.io.MoreFiles;
import dev.keymaze.io.json.EditorFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the map files below a directory. */
final class MapDirectory {
    private static final List<String> EXTENSIONS = List.of("txt", "in", "json", "scen", "tmx", "tmj");

    private final List<Path> except;
    private final List<Path> found = new ArrayList<>();

    /** The directories being listed, so that a link to one of them is not followed for ever. */
    private final Set<Path> open = new HashSet<>();

    private MapDirectory(List<Path> except) {
        this.except = except;
    }

    static List<Path> list(Path directory, List<Path> except) {
        MapDirectory walk = new MapDirectory(except);
        walk.enter(directory);
        if (walk.found.isEmpty()) {
            throw new MapFileException(
                    directory.toString(), "the directory has no map file (." + String.join(", .", EXTENSIONS) + ")");
        }
        return List.copyOf(walk.found);
    }

    private void enter(Path directory) {
        try {
            Path real = directory.toRealPath();
            if (open.add(real)) {
                List<Path> entries = new ArrayList<>(MoreFiles.listFiles(directory));
                entries.sort(Comparator.comparing(Path::toString));
                for (Path entry : entries) {
                    if (isHidden(entry)) {
                        continue;
                    }
                    if (Files.isDirectory(entry)) {
                        enter(entry);
                    } else if (isMap(entry)) {
                        found.add(entry);
                    }
                }
                open.remove(real);
            }
        } catch (IOException e) {
            throw MapFileException.of(directory.toString(), "cannot be read", e);
        }
    }

    private static boolean isHidden(Path entry) throws IOException {
        return String.valueOf(entry.getFileName()).startsWith(".") || (Files.exists(entry) && Files.isHidden(entry));
    }

    /** A pipe would wait for ever. A broken link is listed, since the map that it led to is missing. */
    private boolean isMap(Path file) throws IOException {
        String extension = Ascii.toLowerCase(MoreFiles.getFileExtension(file));
        return EXTENSIONS.contains(extension)
                && (Files.isRegularFile(file) || !Files.exists(file))
                && !OutputFile.isOneOf(file, except)
                && !(extension.equals("json") && EditorFiles.isOne(file));
    }
}
