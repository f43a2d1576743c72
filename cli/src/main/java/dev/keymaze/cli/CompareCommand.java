package dev.keymaze.cli;

import com.google.common.base.Splitter;
import com.google.common.io.Closer;
import dev.keymaze.core.Solver;
import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.OutputFile;
import dev.keymaze.lab.compare.Comparison;
import dev.keymaze.lab.compare.Program;
import dev.keymaze.lab.compare.Report;
import dev.keymaze.lab.compare.Setup;
import dev.keymaze.lab.report.Reports;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** {@code keymaze compare}. */
final class CompareCommand extends Command {
    private static final int MOST_REPEATS = 100_000;
    private static final int MOST_TABLES = 20;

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
    private final Supplier<Optional<String>> csv =
            options.optional("--csv FILE", Values::output, "Write a row for each result; - prints them.");
    private final Supplier<Boolean> json =
            options.flag("--json", "Print one JSON object for each result, in place of the tables.");
    private final Supplier<Optional<String>> html =
            options.optional("--html FILE", Values::output, "Write a page that plays each solver's search.");
    private final Overwriting overwriting = new Overwriting(options);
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
        Optional<String> jsonTarget = json.get() ? Optional.of(Context.STANDARD_STREAM) : Optional.empty();
        List<String> targets = Stream.of(csv.get(), html.get(), jsonTarget, shrink.get())
                .flatMap(Optional::stream)
                .toList();
        Set<File> places = new HashSet<>();
        for (String target : targets) {
            Failure.refuseIf(
                    !places.add(new File(target).getCanonicalFile()),
                    "--csv, --json, --html and --shrink cannot write to the same place");
        }
        List<MapInput> inputs = maps.inputs(context);
        overwriting.check(csv.get().orElse(Context.STANDARD_STREAM), FileKind.CSV, inputs);
        overwriting.check(html.get().orElse(Context.STANDARD_STREAM), FileKind.PAGE, inputs);
        // A wildcard in the place of a forgotten name hands --shrink a map, with more behind it.
        FileKind lastShrunk = options.comesBeforeAnArgument("--shrink")
                ? new FileKind("empty, and a MAP follows it as if --shrink had lost its FILE", file -> false)
                : FileKind.map(context.formats());
        overwriting.check(shrink.get().orElse(Context.STANDARD_STREAM), lastShrunk, inputs);

        // Standard output comes first, so that the summary shows while the page is still being drawn.
        List<Report> reports = new ArrayList<>();
        Writer out = onEachFlush(context.console()::print);
        if (json.get()) {
            reports.add(Reports.json(out));
        } else if (!targets.contains(Context.STANDARD_STREAM)) {
            reports.add(areMany(inputs) ? Reports.summary(out) : Reports.table(out));
        }
        try (Closer files = Closer.create()) {
            csv.get().ifPresent(path -> reports.addAll(open(Reports::csv, path, out, files)));
            html.get().ifPresent(path -> reports.addAll(open(Reports::html, path, out, files)));
            Comparison comparison = Comparison.begin(setup, reports);
            files.register(comparison::close);
            ComparisonRun run = new ComparisonRun(context, setup, comparison);
            ExitStatus status = run.over(inputs);
            if (shrink.get().isPresent()) {
                run.shrinkFirstFault(shrink.get().get(), overwriting);
            }
            return status;
        }
    }

    /** An old file stays until there is a result worth having, so that a mistyped map does not wipe out an earlier run. */
    private static List<Report> open(Function<Writer, Report> kind, String path, Writer out, Closer files) {
        if (path.equals(Context.STANDARD_STREAM)) {
            return List.of(kind.apply(out));
        }
        OutputFile file = OutputFile.open(Path.of(path));
        files.register(file::close);
        if (!OutputFile.replaces(Path.of(path))) {
            file.publish();
        }
        return List.of(kind.apply(onEachFlush(file::append)), map -> map.maze().ifPresent(valid -> file.publish()));
    }

    private static Writer onEachFlush(Consumer<String> sink) {
        return new StringWriter() {
            @Override
            public void flush() {
                sink.accept(toString());
                getBuffer().setLength(0);
            }
        };
    }

    private static boolean areMany(List<MapInput> inputs) {
        return inputs.size() > MOST_TABLES
                || inputs.stream().mapToInt(CompareCommand::mazesIn).sum() > MOST_TABLES;
    }

    private static int mazesIn(MapInput input) {
        try {
            return input.entries().size();
        } catch (MapFileException | InvalidPathException | PluginException | OutOfMemoryError e) {
            return 1; // It says what is wrong in its turn.
        }
    }

    private Setup setup(Context context) {
        List<Solver> solvers = solverNames
                .get()
                .map(names -> names.stream().map(context::solver).toList())
                .orElse(context.solvers().algorithms());
        Setup setup = Setup.of(solvers).withPrograms(programs.get());
        setup = setup.withLimits(limits.limitsOr(setup.limits()));
        // Tests set this, as they run many comparisons and read none of the times.
        setup = setup.withWarmUp(Duration.ofMillis(
                Long.getLong("keymaze.warmUpMillis", setup.warmUp().toMillis())));
        return repeats.get().map(setup::withRepeats).orElse(setup);
    }
}
