package dev.keymaze.cli;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.io.terminal.TerminalDrawing;
import dev.keymaze.io.terminal.TerminalText;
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
    private final Supplier<String> solverName = options.withDefault(
            "--solver NAME", name -> name, Solvers.AUTO, "Such as astar:weight=2; see 'keymaze list'.");
    private final Supplier<Boolean> route = options.flag("--route", "Print the route too, as (row,column) cells.");
    private final Supplier<Boolean> show = options.flag("--show", "Draw the map and the route.");
    private final Supplier<Boolean> json = options.flag("--json", "Print one JSON object for each map.");
    private final LimitOptions limits = new LimitOptions(options);
    private final MapOptions maps = new MapOptions(options, "0..*");

    SolveCommand() {
        super(
                "Print the cost of each map's cheapest route.",
                "keymaze solve examples/maps/sindiga.txt --route --show",
                "keymaze solve examples/maps --solver astar --timeout 2s --json",
                "echo 'a.@.A$' | keymaze solve");
    }

    @Override
    ExitStatus run(Context context) throws ExecutionException {
        if (json.get() && show.get()) {
            throw new Failure(ExitStatus.INVALID, "--show cannot be used with --json, which prints nothing but JSON");
        }
        return new Solving(context, context.solver(solverName.get())).printAll(limits.limits());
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
            String output =
                    json.get() ? SolveJson.of(map, maze, outcome, failure) : asText(map, maze, outcome, failure);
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
            if (json.get()) {
                return SolveJson.of(map, failure);
            }
            return isLone(map) ? "" : line(map, failure.word());
        }

        private String asText(String map, Maze maze, Outcome outcome, Optional<Failure> failure) {
            if (outcome instanceof Outcome.Solved solved) {
                return line(map, maze.length(solved.cost())) + details(maze, solved.route());
            }
            if (outcome instanceof Outcome.Found found) {
                return line(map, maze.length(found.cost())) + details(maze, found.route());
            }
            if (outcome instanceof Outcome.LimitReached limit
                    && limit.best().isPresent()
                    && (route.get() || show.get())) {
                Outcome.Candidate best = limit.best().get();
                return linesFor(map, failure.orElseThrow()) + "best " + maze.length(best.cost()) + "\n"
                        + details(maze, best.route());
            }
            return failure.map(cause -> linesFor(map, cause))
                    .orElseGet(() -> line(map, isLone(map) ? "-1" : "no-route") + details(maze, List.of()));
        }

        private String line(String map, Object result) {
            return (isLone(map) ? "" : TerminalText.safe(map) + "\t") + result + "\n";
        }

        private String details(Maze maze, List<Position> cells) {
            String drawing = show.get()
                    ? TerminalDrawing.of(maze, cells, context.console().colour())
                    : "";
            return (route.get() && !cells.isEmpty() ? cells + "\n" : "") + drawing;
        }
    }
}
