package dev.keymaze.io;

import com.google.common.base.Ascii;
import com.google.common.collect.Comparators;
import com.google.common.io.MoreFiles;
import dev.keymaze.io.json.EditorFiles;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Finds the map files below a directory. */
final class MapDirectory extends SimpleFileVisitor<Path> {
    private static final List<String> EXTENSIONS = List.of("txt", "in", "json", "scen", "tmx", "tmj");

    private final Path root;
    private final List<Path> except;
    private final List<Path> found = new ArrayList<>();

    private MapDirectory(Path root, List<Path> except) {
        this.root = root;
        this.except = except;
    }

    static List<Path> list(Path directory, List<Path> except) {
        MapDirectory walk = new MapDirectory(directory, except);
        try {
            Files.walkFileTree(directory, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, walk);
        } catch (IOException e) {
            throw MapFileException.of(directory.toString(), "cannot be read", e);
        }
        if (walk.found.isEmpty()) {
            throw new MapFileException(
                    directory.toString(), "the directory has no map file (." + String.join(", .", EXTENSIONS) + ")");
        }
        walk.found.sort(Comparators.lexicographical(Comparator.comparing(Path::toString)));
        return List.copyOf(walk.found);
    }

    @Override
    public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
        return isHidden(directory) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    /** A pipe would wait for ever. A broken link is listed, since the map that it led to is missing. */
    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
        String extension = Ascii.toLowerCase(MoreFiles.getFileExtension(file));
        if (EXTENSIONS.contains(extension)
                && !attributes.isOther()
                && !isHidden(file)
                && !OutputFile.isOneOf(file, except)
                && !(extension.equals("json") && EditorFiles.isOne(file))) {
            found.add(file);
        }
        return FileVisitResult.CONTINUE;
    }

    /** A link back to a folder that is being listed has nothing new in it. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException cause) {
        if (cause instanceof FileSystemLoopException || isHidden(file)) {
            return FileVisitResult.CONTINUE;
        }
        throw MapFileException.of(file.toString(), "cannot be read", cause);
    }

    private boolean isHidden(Path entry) {
        return !entry.equals(root)
                && (String.valueOf(entry.getFileName()).startsWith(".")
                        || entry.toFile().isHidden());
    }
}
