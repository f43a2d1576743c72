package dev.keymaze.cli;

import dev.keymaze.cli.MapTask.Subject;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Stats;
import dev.keymaze.io.terminal.JsonLine;
import dev.keymaze.io.terminal.TerminalDrawing;
import dev.keymaze.io.terminal.TerminalText;
import java.math.BigDecimal;
import java.util.List;

/** The lines that {@code solve} prints for one map. */
interface SolveOutput {
    String searched(Subject subject, Verdict verdict, Maze maze, Outcome outcome);

    String failed(Subject subject, Verdict verdict);

    /** A cost a line, then the route and the drawing if they were asked for. */
    record Text(boolean route, boolean show, boolean colour) implements SolveOutput {
        @Override
        public String searched(Subject subject, Verdict verdict, Maze maze, Outcome outcome) {
            if (outcome instanceof Outcome.Solved solved) {
                return line(subject, Long.toString(solved.cost()))
                        + (route ? solved.route() + "\n" : "")
                        + drawing(maze, solved.route());
            }
            if (outcome instanceof Outcome.NoRoute) {
                return line(subject, subject.lone() ? "-1" : verdict.word()) + drawing(maze, List.of());
            }
            return failed(subject, verdict);
        }

        @Override
        public String failed(Subject subject, Verdict verdict) {
            return subject.lone() ? "" : line(subject, verdict.word());
        }

        private static String line(Subject subject, String result) {
            return (subject.lone() ? "" : TerminalText.safe(subject.name()) + "\t") + result + "\n";
        }

        private String drawing(Maze maze, List<Position> cells) {
            return show ? TerminalDrawing.of(maze, cells, colour) : "";
        }
    }

    /** One JSON object a line. */
    record Json() implements SolveOutput {
        @Override
        public String searched(Subject subject, Verdict verdict, Maze maze, Outcome outcome) {
            Stats stats = outcome.stats();
            JsonLine line = new JsonLine()
                    .put("map", subject.name())
                    .put("solver", stats.solver())
                    .put("status", verdict.word());
            if (outcome instanceof Outcome.Solved solved) {
                line.put("cost", solved.cost()).put("route", solved.route()).put("keys", solved.keys());
            } else if (outcome instanceof Outcome.LimitReached limit) {
                line.put("lowerBound", limit.lowerBound());
                limit.best()
                        .ifPresent(best -> line.put(
                                "best", new JsonLine().put("cost", best.cost()).put("route", best.route())));
            }
            if (!(outcome instanceof Outcome.Unsupported)) {
                line.put("expanded", stats.expanded())
                        .put("generated", stats.generated())
                        .put("millis", BigDecimal.valueOf(stats.elapsed().toNanos() / 1000, 3));
            }
            return finish(line, verdict);
        }

        @Override
        public String failed(Subject subject, Verdict verdict) {
            JsonLine line = new JsonLine().put("map", subject.name()).put("status", verdict.word());
            return finish(verdict.status() == Status.LIMIT ? line.put("lowerBound", 0) : line, verdict);
        }

        private static String finish(JsonLine line, Verdict verdict) {
            return (verdict.reason().isEmpty() ? line : line.put("reason", verdict.reason())) + "\n";
        }
    }
}
