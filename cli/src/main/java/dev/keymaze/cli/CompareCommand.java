package dev.keymaze.cli;

import com.google.common.base.Splitter;
import com.google.common.io.Closer;
import dev.keymaze.core.Solver;
import dev.keymaze.lab.compare.Comparison;
import dev.keymaze.lab.compare.Program;
import dev.keymaze.lab.compare.Setup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** {@code keymaze compare}. */
final class CompareCommand extends Command {
    private static final int MOST_REPEATS = 100_000;

    private final Supplier<Optional<List<String>>> solverNames = options.optional(
            "--solvers A,B",
            Splitter.on(',').trimResults().omitEmptyStrings()::splitToList,
            "Such as astar,astar:weight=2. Default: every solver but auto.");
    private final Supplier<List<Program>> programs = options.repeated(
            "--program NAME=COMMAND", Program::parse, "Add a program that reads a map and prints its cost or -1.");
    private final Supplier<Optional<String>> shrink = options.optional(
            "--shrink FILE", Values::output, "Write the first map on which something is wrong, made small.");
    private final Supplier<Optional<Integer>> repeats = options.optional(
            "--repeat N",
            text -> Values.between(text, 1, MOST_REPEATS),
            "Timed runs of each solver on each map. Default: 5, or fewer if they are slow.");
    private final ReportOptions reports = new ReportOptions(options);
    private final LimitOptions limits =
            new LimitOptions(options, " Default: " + Setup.DEFAULT_TIMEOUT.toSeconds() + "s for each run.");
    private final MapOptions maps = new MapOptions(options, "0..*");

    CompareCommand() {
        super(
                "Time solvers and programs on the same maps, and check their answers.",
                "keymaze compare examples/maps",
                "keymaze compare examples/maps/sindiga.txt --solvers bfs,astar,greedy --html page.html",
                "keymaze compare examples/maps --repeat 11 --timeout 1m --csv results.csv",
                "keymaze compare tests --solvers bfs --program mine=./a.out --shrink small.txt");
    }

    @Override
    ExitStatus run(Context context) throws IOException, InterruptedException {
        Setup setup = Failure.blameUser(() -> setup(context));
        List<String> targets =
                Stream.concat(reports.targets(), shrink.get().stream()).toList();
        Stream<Path> places =
                targets.stream().map(path -> Path.of(path).toAbsolutePath().normalize());
        Failure.refuseIf(
                places.distinct().count() < targets.size(),
                "--csv, --json, --html and --shrink cannot write to the same place");
        List<MapInput> inputs = maps.inputs(context);
        targets.forEach(target -> maps.protect(inputs, target));
        reports.targets().forEach(context::checkNotAMap);
        // It may replace its last result, but a wildcard in the place of its name hands it a map, with more behind.
        shrink.get().filter(path -> options.comesBeforeAnArgument("--shrink")).ifPresent(context::checkNotAMap);
        boolean printsTables = !targets.contains(Context.STANDARD_STREAM);
        try (Closer files = Closer.create();
                Comparison comparison = Comparison.begin(setup, reports.open(context, inputs, printsTables, files))) {
            return new ComparisonRun(context, setup, comparison).over(inputs, shrink.get());
        }
    }

    private Setup setup(Context context) {
        List<Solver> solvers = solverNames
                .get()
                .map(names -> names.stream().map(context::solver).toList())
                .orElse(context.solvers().algorithms());
        Setup setup = Setup.of(solvers).withPrograms(programs.get());
        setup = setup.withLimits(limits.limitsOr(setup.limits()));
        return repeats.get().map(setup::withRepeats).orElse(setup);
    }
}
