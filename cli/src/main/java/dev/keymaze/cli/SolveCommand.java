package dev.keymaze.cli;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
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
    public Status run(Context context) {
        if (json.get() && show.get()) {
            throw new Failure(Status.INVALID, "--show cannot be used with --json, which prints nothing but JSON");
        }
        Solver solver = context.solver(solverName.get());
        SolveOutput output = json.get()
                ? new SolveOutput.Json()
                : new SolveOutput.Text(
                        route.get(), show.get(), show.get() && context.console().colour());
        try (BoundsDisplay display = new BoundsDisplay(context.console())) {
            Task task = new Task(solver, context.solvers(), output, display);
            return MapBatch.run(context, maps.inputs(context), limits.limits(), task);
        }
    }

    private record Task(Solver solver, Solvers others, SolveOutput output, BoundsDisplay display) implements MapTask {
        private static final Logger LOG = LoggerFactory.getLogger(SolveCommand.class);

        @Override
        public Report run(Subject subject, Maze maze, Limits limits) {
            Outcome outcome;
            try (BoundsDisplay.Watch watch = display.watch(subject.name())) {
                outcome = solver.solve(maze, limits, watch);
            }
            LOG.debug("Searched {}: {}", subject.name(), outcome.stats());
            Verdict verdict = Verdict.of(outcome, maze, others);
            return new Report(
                    verdict.status(),
                    output.searched(subject, verdict, maze, outcome),
                    verdict.reason().isEmpty() ? "" : Context.describe(subject.name()) + ": " + verdict.reason(),
                    verdict.outOfMemory());
        }

        @Override
        public String failed(Subject subject, Failure failure) {
            return output.failed(subject, Verdict.of(failure));
        }
    }
}
