package dev.keymaze.cli;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Outcome.Candidate;
import dev.keymaze.core.Position;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.Stats;
import dev.keymaze.io.picture.TerminalDrawing;
import dev.keymaze.io.terminal.JsonLine;
import dev.keymaze.io.terminal.TerminalText;
import dev.keymaze.lab.compare.Status;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** {@code keymaze solve}. */
final class SolveCommand extends Command {
    private final Supplier<String> solverName = withDefault("--solver NAME", name -> name, Solvers.AUTO);
    private final Supplier<Boolean> route = flag("--route");
    private final Supplier<Boolean> show = flag("--show");
    private final Supplier<Boolean> json = flag("--json");
    private final LimitOptions limits = include(new LimitOptions());
    private final MapOptions maps = include(new MapOptions("0..*"));

    @Override
    ExitStatus run(Context context) throws ExecutionException {
        Failure.refuseIf(json.get() && show.get(), "--show cannot be used with --json, which prints nothing but JSON");
        return new Solving(context, context.solver(solverName.get())).printAll(limits.or(Limits.NONE));
    }

    private final class Solving extends MapPrinter {
        private static final Logger LOG = LoggerFactory.getLogger(SolveCommand.class);

        private final Solver solver;
        private final Map<String, Bounds> running = new ConcurrentHashMap<>();

        Solving(Context context, Solver solver) {
            super(context, maps);
            this.solver = solver;
        }

        @Override
        public Printout run(String map, Maze maze, Limits left) {
            LOG.debug("Read {}: {}", map, maze);
            Bounds bounds = new Bounds(maze);
            running.put(map, bounds);
            Outcome outcome = solver.solve(maze, left, bounds);
            running.remove(map, bounds);
            LOG.debug("Searched {}: {}", map, outcome.stats());
            Optional<Failure> failure = context.failure(outcome, maze);
            String output = json.get() ? asJson(map, maze, outcome, failure) : asText(map, maze, outcome, failure);
            if (outcome instanceof Outcome.Found found) {
                String caveat = "the route is not proven cheapest (lower bound "
                        + maze.length(found.lowerBound()).toPlainString() + ")";
                failure = Optional.of(new Failure(ExitStatus.OK, caveat));
            }
            return new Printout(output, failure.map(Failure::status).orElse(ExitStatus.OK), failure);
        }

        @Override
        public void waitingFor(String map) {
            Bounds bounds = running.get(map);
            if (bounds != null) {
                bounds.show(context.console(), map, (System.nanoTime() - bounds.began) / 1_000_000);
            }
        }

        @Override
        String linesFor(String map, Failure failure) {
            if (!json.get()) {
                return isLone(map) ? "" : line(map, failure.word());
            }
            JsonLine line = new JsonLine().put("map", map).put("status", failure.word());
            if (failure.status() == ExitStatus.LIMIT) {
                line.put("lowerBound", 0);
            }
            return line.put("reason", failure.reason()) + "\n";
        }

        private String asText(String map, Maze maze, Outcome outcome, Optional<Failure> failure) {
            Optional<Candidate> best = outcome.best();
            if (best.isEmpty()) {
                return failure.map(cause -> linesFor(map, cause))
                        .orElseGet(() -> line(map, isLone(map) ? "-1" : "no-route") + details(maze, List.of()));
            }
            BigDecimal cost = maze.length(best.get().cost());
            String details = details(maze, best.get().route());
            return failure.isEmpty()
                    ? line(map, cost) + details
                    : linesFor(map, failure.get()) + (details.isEmpty() ? "" : "best " + cost + "\n" + details);
        }

        private String line(String map, Object result) {
            return (isLone(map) ? "" : TerminalText.safe(map) + "\t") + result + "\n";
        }

        private String details(Maze maze, List<Position> cells) {
            Console console = context.console();
            String drawing = show.get() ? TerminalDrawing.of(maze, cells, console.colour()) : "";
            return (route.get() && !cells.isEmpty() ? TerminalText.safe(cells.toString()) + "\n" : "") + drawing;
        }
    }

    private static String asJson(String map, Maze maze, Outcome outcome, Optional<Failure> failure) {
        Stats stats = outcome.stats();
        JsonLine line = new JsonLine(maze.atlas()).put("map", map).put("solver", stats.solver());
        line.put("status", Status.of(outcome));
        Optional<Candidate> best = outcome.best();
        if (outcome instanceof Outcome.Solved solved) {
            withRoute(line, maze, best.orElseThrow()).put("keys", solved.keys());
        } else if (outcome instanceof Outcome.Found found) {
            withRoute(line, maze, best.orElseThrow()).put("keys", found.keys());
            line.put("lowerBound", maze.length(found.lowerBound()));
        } else if (outcome instanceof Outcome.LimitReached) {
            line.put("lowerBound", maze.length(outcome.lowerBound()));
            best.ifPresent(route -> line.put("best", withRoute(new JsonLine(), maze, route)));
        }
        if (!(outcome instanceof Outcome.Unsupported)) {
            line.put("expanded", stats.expanded()).put("generated", stats.generated());
            line.put("millis", BigDecimal.valueOf(stats.elapsed().toNanos() / 1000, 3));
        }
        failure.ifPresent(cause -> line.put("reason", cause.reason()));
        return line + "\n";
    }

    private static JsonLine withRoute(JsonLine line, Maze maze, Candidate best) {
        return line.put("cost", maze.length(best.cost())).put("route", best.route());
    }
}
