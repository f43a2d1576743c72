package dev.keymaze.cli;

import dev.keymaze.io.OutputFile;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A file that is written as results arrive. An older file of that name stays until there is a result worth having, so
 * that a mistyped map does not wipe out an earlier run.
 */
final class GrowingFile extends Writer {
    private final Path file;
    private Writer out = new StringWriter();

    GrowingFile(Path file) {
        this.file = file;

        if (!Files.isRegularFile(file) || !Files.isWritable(file)) {
            // There is nothing to lose, and a bad path is better known now than after the first map.
            replaceOldFile();
        }
    }

    /** Puts all that was written so far in the file's place, in one step. From then on, writing appends to it. */
    void replaceOldFile() {
        if (out instanceof StringWriter held) {
            boolean isStream = Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
            if (!isStream) {
                OutputFile.write(file, held.toString());
            }
            out = OutputFile.appendTo(file);
        }
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        out.write(text, offset, length);
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
