package dev.keymaze.lab.generate;

import com.google.common.base.Strings;
import com.google.common.io.MoreFiles;
import dev.keymaze.core.Outcome;
import dev.keymaze.io.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Where a generated map is written, with {@code NAME.ans} beside it for its answer, as judges expect.
 *
 * @param map the map's file
 */
public record TestFile(Path map) {
    /** Returns the file of one map of a set, counted from 1. Numbers are padded, so that name order is number order. */
    public static TestFile numbered(Path folder, Family family, int number, int count, String format) {
        String padded = Strings.padStart(
                Integer.toString(number), Integer.toString(count).length(), '0');
        return new TestFile(folder.resolve(family + "-" + padded + (format.equals("json") ? ".json" : ".txt")));
    }

    /** Returns the answer's file. */
    public Path answer() {
        return map.resolveSibling(MoreFiles.getNameWithoutExtension(map) + ".ans");
    }

    /** Writes the map, and removes the answer to any that it replaces. */
    public void writeMap(String text) throws IOException {
        OutputFile.write(map, text);
        if (!answer().equals(map) && Files.isRegularFile(answer())) {
            Files.delete(answer());
        }
    }

    /** Writes the least cost, or -1 if there is no route. */
    public void writeAnswer(Outcome proven) {
        OutputFile.write(answer(), proven.best().map(Outcome.Candidate::cost).orElse(-1L) + "\n");
    }
}
