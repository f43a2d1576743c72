package dev.keymaze.benchmarks;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.MapSource;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What JMH times: reading a map from its text, solving it and checking the route. JMH fills in the parameters. */
@State(Scope.Thread)
public class TextToRoute {
    @Param("")
    String map = "";

    @Param(Solvers.AUTO)
    String contender = Solvers.AUTO;

    @Param("" + Long.MAX_VALUE)
    long maxStates;

    private String text = "";
    private Solver solver = Contenders.named(contender);

    /** Reads the file and finds the contender, neither of which is timed. */
    @Setup
    public void prepare() {
        text = MapSource.of(Path.of(map)).text();
        solver = Contenders.named(contender);
    }

    /** Solves the map from its text. */
    @Benchmark
    public Outcome solve() {
        Outcome outcome = solver.solve(MapFiles.parse(text), Limits.NONE.withMaxStates(maxStates));
        if (outcome instanceof Outcome.LimitReached reached && reached.limit() != Outcome.Limit.STATES) {
            throw new IllegalStateException(reached.limit().reason());
        }
        return outcome;
    }
}
