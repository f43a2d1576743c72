package dev.keymaze.benchmarks;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solver;
import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.MapSource;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Times one contender on one map, in a JVM of its own.
 *
 * @param runLength how long JMH warms up for, and then measures for
 * @param patience how long a contender may take to answer
 */
record Stopwatch(Duration runLength, Duration patience) {
    private static final int ITERATIONS = 2;

    /** The most states on which a contender that cannot finish is timed: few enough that the heap does not slow it. */
    private static final long SAMPLE_STATES = 2_000_000;

    Measurement time(Path map, String contender) {
        return EndsToRoute.takes(map) ? timeRows(map, contender) : timeMap(map, contender);
    }

    /** The answer is the sum of the rows' answers, and the time and the states are the means for a row. */
    private Measurement timeRows(Path file, String contender) {
        Solver solver = Contenders.named(contender);
        List<MapEntry> rows = EndsToRoute.rowsOf(file);
        long sum = 0;
        long states = 0;
        for (MapEntry row : rows) {
            Outcome outcome = solver.solve(row.maze(), Limits.NONE.withTimeout(patience));
            Measurement untimed = new Measurement(file.toString(), contender, outcome, 0, Double.NaN);
            if (untimed.answer().isEmpty()) {
                return untimed;
            }
            sum += untimed.answer().getAsLong();
            states += outcome.stats().expanded();
        }
        double seconds = seconds(file, contender, Long.MAX_VALUE) / rows.size();
        return new Measurement(file.toString(), contender, OptionalLong.of(sum), "", states / rows.size(), seconds);
    }

    private Measurement timeMap(Path map, String contender) {
        Maze maze = MapFiles.parse(MapSource.of(map).text());
        Solver solver = Contenders.named(contender);
        Outcome outcome = solver.solve(maze, Limits.NONE.withTimeout(patience));
        if (outcome instanceof Outcome.Unsupported) {
            return new Measurement(map.toString(), contender, outcome, 0, Double.NaN);
        }
        if (outcome instanceof Outcome.LimitReached) {
            long sample = Math.min(SAMPLE_STATES, outcome.stats().expanded() / 2);
            return new Measurement(map.toString(), contender, outcome, sample, seconds(map, contender, sample));
        }
        // A first run of gdx-astar also counts the states of the attempts that taught it how many nodes there are.
        long states = solver instanceof GdxAStar
                ? solver.solve(maze).stats().expanded()
                : outcome.stats().expanded();
        return new Measurement(map.toString(), contender, outcome, states, seconds(map, contender, Long.MAX_VALUE));
    }

    /** A run that fails, as one near the heap's limit may, costs its own figure and not the rest of the table. */
    private double seconds(Path map, String contender, long maxStates) {
        try {
            return measure(map, contender, maxStates);
        } catch (RunnerException e) {
            System.err.println("Could not time " + contender + " on " + map + ": " + e.getMessage());
            return Double.NaN;
        }
    }

    private double measure(Path map, String contender, long maxStates) throws RunnerException {
        TimeValue iteration = TimeValue.nanoseconds(runLength.toNanos() / ITERATIONS);
        return new Runner(new OptionsBuilder()
                        .include((EndsToRoute.takes(map) ? EndsToRoute.class : TextToRoute.class).getName())
                        .param("map", map.toString())
                        .param("contender", contender)
                        .param("maxStates", Long.toString(maxStates))
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.SECONDS)
                        .forks(1)
                        .warmupIterations(ITERATIONS)
                        .warmupTime(iteration)
                        .measurementIterations(ITERATIONS)
                        .measurementTime(iteration)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getScore();
    }
}
