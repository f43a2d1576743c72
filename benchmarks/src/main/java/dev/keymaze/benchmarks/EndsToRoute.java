package dev.keymaze.benchmarks;

import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapFormats;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** What JMH times on a scenario file: for each row, placing its ends on the map, solving it and checking the route. */
@State(Scope.Thread)
public class EndsToRoute {
    @Param("")
    String map = "";

    @Param(Solvers.AUTO)
    String contender = Solvers.AUTO;

    private List<MapEntry> rows = List.of();
    private Solver solver = Contenders.named(contender);

    static boolean takes(Path file) {
        return file.toString().endsWith(".scen");
    }

    static List<MapEntry> rowsOf(Path file) {
        return MapFormats.installed().readAll(MapSource.of(file), ReadOptions.NONE);
    }

    /** Reads the file and finds the contender, neither of which is timed. */
    @Setup
    public void prepare() {
        rows = rowsOf(Path.of(map));
        solver = Contenders.named(contender);
    }

    /** Solves every row. */
    @Benchmark
    public void solve(Blackhole sink) {
        for (MapEntry row : rows) {
            sink.consume(solver.solve(row.maze()));
        }
    }
}
