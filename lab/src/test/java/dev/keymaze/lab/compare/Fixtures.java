package dev.keymaze.lab.compare;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.io.MapFiles;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A small maze, and solvers that do whatever a test needs. */
public final class Fixtures {
    /** Its cheapest route is {@code along(3, 2, 1, 2, 3, 4, 5)}, at a cost of 6. */
    public static final Maze CORRIDOR = MapFiles.parse("a.@A$");

    public static final Solver HONEST = Solvers.named("dijkstra");

    private Fixtures() {}

    public static Solver solver(String name, Function<Search, Outcome> search) {
        return new Solver() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public Outcome search(Search running) {
                return search.apply(running);
            }
        };
    }

    /** Returns a set-up whose warm-up is a single run. */
    public static Setup setup(Solver... solvers) {
        return Setup.of(List.of(solvers)).withWarmUp(Duration.ZERO);
    }

    /** Returns the route through these columns of the first row. */
    public static Route along(int... columns) {
        return Route.of(IntStream.of(columns)
                .mapToObj(column -> new Position(1, column))
                .toList());
    }

    /** Runs a whole comparison, and returns each map's results. */
    public static List<MapResult> compare(Setup setup, Report report, List<Map.Entry<String, Maze>> maps)
            throws IOException, InterruptedException {
        List<MapResult> results = new ArrayList<>();
        try (Comparison comparison = Comparison.begin(setup, List.of(report))) {
            for (Map.Entry<String, Maze> map : maps) {
                results.add(comparison.add(map.getKey(), map.getValue()));
            }
            comparison.end();
        }
        return results;
    }
}
