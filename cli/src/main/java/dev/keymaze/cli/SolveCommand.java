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
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** {@code keymaze solve}. */
final class SolveCommand implements Command {
    private final Supplier<String> solverName;
    private final Supplier<Boolean> route;
    private final Supplier<Boolean> show;
    private final Supplier<Boolean> json;
    private final LimitOptions limits;
    private final MapOptions maps;

    SolveCommand(Options options) {
        options.describe(
                "Print the cost of each map's cheapest route.",
                "keymaze solve examples/maps/sindiga.txt --route --show",
                "keymaze solve examples/maps --solver astar --timeout 2s --json",
                "echo 'a.@.A$' | keymaze solve");
        solverName = options.withDefault("--solver NAME", name -> name, Solvers.AUTO, "See 'keymaze list'.");
        route = options.flag("--route", "Print the route too, as (row,column) cells.");
        show = options.flag("--show", "Draw the map and the route.");
        json = options.flag("--json", "Print one JSON object for each map.");
        limits = new LimitOptions(options);
        maps = MapOptions.many(options);
    }

    @Override
    public ExitStatus run(Context context) throws ExecutionException {
        if (json.get() && show.get()) {
            throw new Failure(ExitStatus.INVALID, "--show cannot be used with --json, which prints nothing but JSON");
        }
        Solver solver = context.solver(solverName.get());
        try (BoundsDisplay display = new BoundsDisplay(context.console())) {
            return new Solving(context, solver, display).printAll(limits.limits());
        }
    }

    private final class Solving extends MapPrinter {
        private static final Logger LOG = LoggerFactory.getLogger(SolveCommand.class);

        private final Solver solver;
        private final BoundsDisplay display;

        Solving(Context context, Solver solver, BoundsDisplay display) {
            super(context, maps.inputs(context));
            this.solver = solver;
            this.display = display;
        }

        @Override
        public Printout run(Subject subject, Maze maze, Limits left) {
            LOG.debug("Read {}: {}", subject.name(), maze);
            Outcome outcome;
            try (BoundsDisplay.Watch watch = display.watch(subject.name())) {
                outcome = solver.solve(maze, left, watch);
            }
            LOG.debug("Searched {}: {}", subject.name(), outcome.stats());
            Optional<Failure> failure = context.failure(outcome, maze);
            String output = json.get()
                    ? SolveJson.of(subject.name(), outcome, failure)
                    : asText(subject, maze, outcome, failure);
            return new Printout(
                    subject.name(), output, failure.map(Failure::status).orElse(ExitStatus.OK), failure);
        }

        @Override
        String linesFor(Subject subject, Failure failure) {
            if (json.get()) {
                return SolveJson.of(subject.name(), failure);
            }
            return isLone(subject) ? "" : line(subject, failure.word());
        }

        private String asText(Subject subject, Maze maze, Outcome outcome, Optional<Failure> failure) {
            if (outcome instanceof Outcome.Solved solved) {
                return line(subject, Long.toString(solved.cost())) + details(maze, solved.route());
            }
            if (outcome instanceof Outcome.LimitReached limit
                    && limit.best().isPresent()
                    && (route.get() || show.get())) {
                Outcome.Candidate best = limit.best().get();
                return linesFor(subject, failure.orElseThrow()) + "best " + best.cost() + "\n"
                        + details(maze, best.route());
            }
            return failure.map(cause -> linesFor(subject, cause))
                    .orElseGet(() -> line(subject, isLone(subject) ? "-1" : "no-route") + details(maze, List.of()));
        }

        private String line(Subject subject, String result) {
            return (isLone(subject) ? "" : TerminalText.safe(subject.name()) + "\t") + result + "\n";
        }

        private String details(Maze maze, List<Position> cells) {
            return (route.get() && !cells.isEmpty() ? cells + "\n" : "")
                    + (show.get()
                            ? TerminalDrawing.of(maze, cells, context.console().colour())
                            : "");
        }
    }
}
