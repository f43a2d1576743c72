package dev.keymaze.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** Adds to a file, and names it in every failure. */
final class Appender extends Writer {
    private static final List<String> STANDARD_OUTPUT = List.of("/dev/stdout", "/dev/fd/1", "/proc/self/fd/1");
    private static final List<String> STANDARD_ERROR = List.of("/dev/stderr", "/dev/fd/2", "/proc/self/fd/2");

    private final Path file;
    private final boolean isShared;
    private final Writer out;

    private interface Action {
        void run() throws IOException;
    }

    Appender(Path file) {
        this.file = file;
        this.isShared = isStandardOutput(file) || isOneOf(file, STANDARD_ERROR);
        try {
            // Opened anew, a redirected stream has two positions in its file, and each writes over the other.
            this.out = isShared
                    ? new OutputStreamWriter(
                            new FileOutputStream(isStandardOutput(file) ? FileDescriptor.out : FileDescriptor.err),
                            UTF_8)
                    : Files.newBufferedWriter(file, UTF_8, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    static boolean isStandardOutput(Path file) {
        return isOneOf(file, STANDARD_OUTPUT);
    }

    private static boolean isOneOf(Path file, List<String> names) {
        return names.contains(file.toAbsolutePath().normalize().toString());
    }

    @Override
    public void write(char[] text, int offset, int length) {
        attempt(() -> out.write(text, offset, length));
    }

    @Override
    public void flush() {
        attempt(out::flush);
    }

    @Override
    public void close() {
        attempt(isShared ? out::flush : out::close);
    }

    private void attempt(Action action) {
        try {
            action.run();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private MapFileException failure(IOException cause) {
        return MapFileException.of(file.toString(), "cannot be written", cause);
    }
}
