package dev.keymaze.cli;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Stats;
import dev.keymaze.io.terminal.JsonLine;
import java.math.BigDecimal;
import java.util.Optional;

/** The line that {@code solve --json} prints for one map. */
final class SolveJson {
    private SolveJson() {}

    static String of(String map, Maze maze, Outcome outcome, Optional<Failure> failure) {
        Stats stats = outcome.stats();
        JsonLine line = new JsonLine().put("map", map).put("solver", stats.solver());
        line.put("status", failure.map(Failure::word).orElse("no-route"));
        if (outcome instanceof Outcome.Solved solved) {
            line.put("status", "solved")
                    .put("cost", maze.length(solved.cost()))
                    .put("route", solved.route())
                    .put("keys", solved.keys());
        } else if (outcome instanceof Outcome.Found found) {
            line.put("status", "found").put("cost", maze.length(found.cost())).put("route", found.route());
            line.put("keys", found.keys()).put("lowerBound", maze.length(found.lowerBound()));
        } else if (outcome instanceof Outcome.LimitReached limit) {
            line.put("lowerBound", maze.length(limit.lowerBound()));
            limit.best()
                    .ifPresent(best -> line.put(
                            "best",
                            new JsonLine().put("cost", maze.length(best.cost())).put("route", best.route())));
        }
        if (!(outcome instanceof Outcome.Unsupported)) {
            line.put("expanded", stats.expanded())
                    .put("generated", stats.generated())
                    .put("millis", BigDecimal.valueOf(stats.elapsed().toNanos() / 1000, 3));
        }
        failure.ifPresent(cause -> line.put("reason", cause.reason()));
        return line + "\n";
    }

    /** Returns the line for a map whose search never began, or never returned. */
    static String of(String map, Failure failure) {
        JsonLine line = new JsonLine().put("map", map).put("status", failure.word());
        if (failure.status() == ExitStatus.LIMIT) {
            line.put("lowerBound", 0);
        }
        return line.put("reason", failure.reason()) + "\n";
    }
}
