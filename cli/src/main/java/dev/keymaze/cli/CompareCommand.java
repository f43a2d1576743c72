package dev.keymaze.cli;

import com.google.common.base.Splitter;
import com.google.common.io.Closer;
import dev.keymaze.core.Solver;
import dev.keymaze.io.OutputFile;
import dev.keymaze.lab.compare.Comparison;
import dev.keymaze.lab.compare.Report;
import dev.keymaze.lab.compare.Setup;
import dev.keymaze.lab.report.Reports;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** {@code keymaze compare}. */
final class CompareCommand extends Command {
    private static final int MOST_REPEATS = 100_000;

    private final Supplier<Optional<List<String>>> solverNames = options.optional(
            "--solvers A,B",
            Splitter.on(',').trimResults().omitEmptyStrings()::splitToList,
            "Default: every solver but auto.");
    private final Supplier<Optional<Long>> repeats = options.optional(
            "--repeat N",
            text -> Values.wholeNumber(text, 1, MOST_REPEATS),
            "Timed runs of each solver on each map. Default: 5, or fewer if they are slow.");
    private final Supplier<Optional<String>> csv =
            options.optional("--csv FILE", CompareCommand::target, "Write a row for each result; - prints them.");
    private final Supplier<Boolean> json =
            options.flag("--json", "Print one JSON object for each result, in place of the tables.");
    private final Supplier<Optional<String>> html = options.optional(
            "--html FILE", CompareCommand::target, "Write a page that shows where each solver searched.");
    private final LimitOptions limits =
            new LimitOptions(options, " Default: " + Setup.DEFAULT_TIMEOUT.toSeconds() + "s for each run.");
    private final MapOptions maps = new MapOptions(options, "0..*");

    CompareCommand() {
        super(
                "Time solvers on the same maps, and check their answers against each other.",
                "keymaze compare examples/maps",
                "keymaze compare examples/maps/sindiga.txt --solvers bfs,astar --html page.html",
                "keymaze compare examples/maps --repeat 11 --timeout 1m --csv results.csv");
    }

    @Override
    ExitStatus run(Context context) throws IOException, InterruptedException {
        Setup setup = Failure.blameUser(() -> setup(context));
        List<String> targets = targets();
        List<MapInput> inputs = maps.inputs(context);
        targets.forEach(target -> maps.protect(inputs, target));
        try (Closer files = Closer.create()) {
            List<Report> reports = new ArrayList<>();
            if (csv.get().isPresent()) {
                addReport(Reports::csv, csv.get().get(), context, files, reports);
            }
            if (html.get().isPresent()) {
                addReport(Reports::html, html.get().get(), context, files, reports);
            }
            // First in the list, so that the summary shows while the page is still being drawn.
            Writer out = context.console().asWriter();
            if (json.get() || !targets.contains(Context.STANDARD_STREAM)) {
                reports.add(0, json.get() ? Reports.json(out) : Reports.table(out));
            }
            try (Comparison comparison = Comparison.begin(setup, reports)) {
                return new ComparisonRun(context, comparison).over(inputs);
            }
        }
    }

    private Setup setup(Context context) {
        List<Solver> solvers = solverNames
                .get()
                .map(names -> names.stream().map(context::solver).toList())
                .orElse(context.solvers().algorithms());
        Setup setup = Setup.of(solvers);
        setup = setup.withLimits(limits.limitsOr(setup.limits()));
        return repeats.get().map(Math::toIntExact).map(setup::withRepeats).orElse(setup);
    }

    /** Standard output carries one report, whatever it is called. */
    private static String target(String path) {
        return OutputFile.isStandardOutput(Path.of(path)) ? Context.STANDARD_STREAM : path;
    }

    private List<String> targets() {
        List<String> targets = Stream.of(
                        csv.get(),
                        html.get(),
                        Optional.of(Context.STANDARD_STREAM).filter(out -> json.get()))
                .flatMap(Optional::stream)
                .toList();
        if (targets.stream()
                        .map(path -> Path.of(path).toAbsolutePath().normalize())
                        .distinct()
                        .count()
                < targets.size()) {
            throw new Failure(ExitStatus.INVALID, "--csv, --json and --html cannot write to the same place");
        }
        return targets;
    }

    private static void addReport(
            Function<Writer, Report> kind, String path, Context context, Closer files, List<Report> reports)
            throws IOException {
        if (path.equals(Context.STANDARD_STREAM)) {
            reports.add(kind.apply(context.console().asWriter()));
            return;
        }
        GrowingFile file = files.register(new GrowingFile(Path.of(path)));
        reports.add(kind.apply(file));
        reports.add(map -> {
            if (map.maze().isPresent()) {
                file.replaceOldFile();
            }
        });
    }
}
