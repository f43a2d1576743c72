package dev.keymaze.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;

/**
 * Times {@code baseline/bfs.cpp}, which takes only contest maps. It prints a cost and then its own time in
 * microseconds, which leaves out starting and reading the map.
 *
 * @param program where it was built, if it was
 * @param runLength how long to repeat it for
 * @param patience how long it may take to answer
 */
record CppBaseline(Path program, Duration runLength, Duration patience) {
    static final String NAME = "cpp-bfs";

    /** Returns the median of its runs. */
    Measurement time(Path map) throws InterruptedException {
        if (!Files.isExecutable(program)) {
            return Measurement.without(map.toString(), NAME, "not built");
        }
        List<Double> seconds = new ArrayList<>();
        long end = System.nanoTime() + runLength.toNanos();
        try {
            String[] printed;
            do {
                Process run = new ProcessBuilder(program.toString(), map.toString()).start();
                if (!run.waitFor(patience.toNanos(), TimeUnit.NANOSECONDS)) {
                    run.destroyForcibly();
                    return Measurement.without(map.toString(), NAME, Measurement.UNFINISHED);
                }
                if (run.exitValue() != 0) {
                    return Measurement.without(map.toString(), NAME, Measurement.UNSUPPORTED);
                }
                printed = new String(run.getInputStream().readAllBytes(), UTF_8)
                        .strip()
                        .split(" ", -1);
                seconds.add(Long.parseLong(printed[1]) / 1e6);
            } while (System.nanoTime() < end);
            seconds.sort(null);
            OptionalLong cost = OptionalLong.of(Long.parseLong(printed[0]));
            return new Measurement(map.toString(), NAME, cost, "", 0, seconds.get(seconds.size() / 2));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
