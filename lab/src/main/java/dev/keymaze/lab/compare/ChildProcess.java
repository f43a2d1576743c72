package dev.keymaze.lab.compare;

import com.google.common.base.Stopwatch;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One run of a program. Its standard streams are files, so that neither side ever waits for the other. Closing this, or
 * the JVM's exit, ends the program and its children.
 */
final class ChildProcess implements Closeable {
    private static final long MOST_OUTPUT_BYTES = 16 << 20;
    private static final long POLL_MILLIS = 10;

    private final File folder = Files.createTempDirectory("keymaze-").toFile();
    private final File input = new File(folder, "input");
    final File output = new File(folder, "output");
    final File errors = new File(folder, "errors");
    private final Thread atExit = new Thread(this::cleanUp);
    private volatile @Nullable Process process;

    ChildProcess() throws IOException {
        Runtime.getRuntime().addShutdownHook(atExit);
    }

    /** Starts a program on some input, and returns the time until it exited, was late, or flooded its output. */
    Duration run(Program program, String text, Duration limit) throws IOException, InterruptedException {
        Files.writeString(input.toPath(), text);
        ProcessBuilder builder = new ProcessBuilder(program.command());
        builder.redirectInput(input).redirectOutput(output).redirectError(errors);
        Stopwatch watch = Stopwatch.createStarted();
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new Program.NotStarted(program, e);
        }
        boolean hasExited = false;
        while (!hasExited && !hasFlooded() && watch.elapsed().compareTo(limit) <= 0) {
            hasExited = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
        }
        return watch.elapsed();
    }

    boolean hasFlooded() {
        return output.length() + errors.length() > MOST_OUTPUT_BYTES;
    }

    /** Returns nothing while the program is running. */
    OptionalInt exitStatus() {
        return process == null || process.isAlive() ? OptionalInt.empty() : OptionalInt.of(process.exitValue());
    }

    @Override
    public void close() {
        cleanUp();
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException e) {
            // The JVM is exiting, and the hook finds nothing left to do.
        }
    }

    private void cleanUp() {
        if (process != null && process.isAlive()) {
            // They are listed first, as the children of a dead process are no longer its own.
            List<ProcessHandle> descendants = process.descendants().toList();
            process.destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
        List.of(input, output, errors, folder).forEach(File::delete);
    }
}
