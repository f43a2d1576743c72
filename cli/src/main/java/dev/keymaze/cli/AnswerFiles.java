package dev.keymaze.cli;

import com.google.common.base.Suppliers;
import com.google.common.collect.Multimap;
import com.google.common.collect.Multimaps;
import com.google.common.io.MoreFiles;
import dev.keymaze.io.MapFormats;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** The answers to the maps of one folder. Judges expect the answer to {@code NAME.txt} beside it, as {@code NAME.ans}. */
final class AnswerFiles {
    /** A file with one of these is taken for a map even if it cannot be read as it is, since it may need a legend. */
    private static final Set<String> MAP_EXTENSIONS = Set.of("txt", "in", "json", "map", "tmx", "tmj");

    private final FileKind anyMap;
    private final Supplier<Multimap<String, File>> filesByName;

    AnswerFiles(Path folder, MapFormats formats) {
        anyMap = FileKind.map(formats);
        filesByName = Suppliers.memoize(() -> Multimaps.index(
                List.of(Objects.requireNonNullElse(folder.toFile().listFiles(File::isFile), new File[0])),
                file -> MoreFiles.getNameWithoutExtension(file.toPath())));
    }

    static Path of(Path map) {
        return map.resolveSibling(MoreFiles.getNameWithoutExtension(map) + ".ans");
    }

    /** {@code level.ans} may belong to {@code level.txt} or to {@code level.json}. If both exist, neither can claim it. */
    FileKind answerTo(Path map) {
        String description = "an answer that belongs to " + map.getFileName() + " alone";
        return new FileKind(description, answer -> FileKind.ANSWER.matches(answer) && !hasNamesake(map));
    }

    boolean hasNamesake(Path map) {
        return filesByName.get().get(MoreFiles.getNameWithoutExtension(map)).stream()
                .map(File::toPath)
                .filter(other -> !other.endsWith(map.getFileName()))
                .anyMatch(other -> MAP_EXTENSIONS.contains(MoreFiles.getFileExtension(other)) || anyMap.matches(other));
    }
}
