package dev.keymaze.lab.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keymaze.io.MapSource;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a program. Its standard streams are files, so that neither side ever waits for the other. Closing this, or
 * the JVM's exit, ends the program and whatever it started.
 */
final class ChildProcess implements Closeable {
    enum End {
        EXITED,
        TIMED_OUT,
        FLOODED
    }

    private static final long MOST_OUTPUT_BYTES = 16 << 20;
    private static final long POLL_NANOS = Duration.ofMillis(10).toNanos();

    /** A sweep misses a process that is started during it, so it is repeated until it finds none. */
    private static final int MOST_SWEEPS = 100;

    private final Path input;
    private final Path output;
    private final Path errors;
    private final Thread atExit = new Thread(this::cleanUp);
    private @Nullable Process process;
    private long beganNanos;
    private long elapsedNanos;

    ChildProcess() throws IOException {
        Path folder = Files.createTempDirectory("keymaze-").toRealPath();
        input = folder.resolve("input");
        output = folder.resolve("output");
        errors = folder.resolve("errors");
    }

    synchronized void start(Program program, MapSource map) throws IOException {
        Runtime.getRuntime().addShutdownHook(atExit);
        Files.copy(map.openStream(map.start(), map.end()), input);
        ProcessBuilder builder = new ProcessBuilder(program.command())
                .redirectInput(input.toFile())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile());
        beganNanos = System.nanoTime();
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new Program.NotStarted(program, e);
        }
    }

    End await(Duration limit) throws IOException, InterruptedException {
        long limitNanos = TimeUnit.NANOSECONDS.convert(limit);
        while (true) {
            boolean exited = Objects.requireNonNull(process).waitFor(POLL_NANOS, TimeUnit.NANOSECONDS);
            elapsedNanos = System.nanoTime() - beganNanos;
            if (Files.size(output) + Files.size(errors) > MOST_OUTPUT_BYTES) {
                return End.FLOODED;
            } else if (exited || elapsedNanos > limitNanos) {
                return exited ? End.EXITED : End.TIMED_OUT;
            }
        }
    }

    int exitStatus() {
        return Objects.requireNonNull(process).exitValue();
    }

    Duration elapsed() {
        return Duration.ofNanos(elapsedNanos);
    }

    String output() throws IOException {
        return new String(Files.readAllBytes(output), UTF_8);
    }

    String errors() throws IOException {
        return new String(Files.readAllBytes(errors), UTF_8);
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

    private synchronized void cleanUp() {
        if (process != null) {
            // Listed first, as the children of a dead process are no longer its own.
            List<ProcessHandle> descendants =
                    process.isAlive() ? process.descendants().toList() : List.of();
            process.destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
            endOrphans();
        }
        Stream.of(input, output, errors, input.getParent())
                .forEach(file -> file.toFile().delete());
    }

    /** A process whose parent has exited still has the streams that it inherited, and Linux shows them. */
    private void endOrphans() {
        for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
            List<ProcessHandle> orphans = ProcessHandle.allProcesses()
                    .filter(other -> hasOpen(other, 1, output) || hasOpen(other, 2, errors))
                    .flatMap(orphan -> Stream.concat(Stream.of(orphan), orphan.descendants()))
                    .toList();
            if (orphans.isEmpty()) {
                return;
            }
            orphans.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private static boolean hasOpen(ProcessHandle other, int descriptor, Path file) {
        try {
            return Files.readSymbolicLink(Path.of("/proc/" + other.pid() + "/fd/" + descriptor))
                    .equals(file);
        } catch (IOException e) {
            return false;
        }
    }
}
