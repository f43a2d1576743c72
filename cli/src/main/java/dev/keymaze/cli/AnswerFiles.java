package dev.keymaze.cli;

import com.google.common.base.Suppliers;
import com.google.common.collect.Multimap;
import com.google.common.collect.Multimaps;
import com.google.common.io.MoreFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** The answers to the maps of one folder. Judges expect the answer to {@code NAME.txt} beside it, as {@code NAME.ans}. */
final class AnswerFiles {
    /** Any other file may be a map, even one that cannot be read as it is, since it may need a legend. */
    private static final List<FileKind> NEVER_MAPS =
            List.of(FileKind.EMPTY, FileKind.ANSWER, FileKind.HINT, FileKind.SVG, FileKind.PAGE, FileKind.CSV);

    private final Supplier<Multimap<String, File>> filesByName;

    AnswerFiles(Path folder) {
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
                .filter(other -> !other.endsWith(map.getFileName()) && !other.endsWith(of(map).getFileName()))
                .anyMatch(other -> NEVER_MAPS.stream().noneMatch(kind -> kind.matches(other)));
    }
}
