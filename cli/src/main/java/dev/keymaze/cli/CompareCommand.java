package dev.keymaze.cli;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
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

/** {@code keymaze compare}. */
final class CompareCommand extends Command {
    private static final int MOST_REPEATS = 100_000;
    private static final int MOST_TABLES = 20;

    private final Supplier<Optional<List<String>>> solverNames =
            optional("--solvers A,B", Splitter.on(',').trimResults().omitEmptyStrings()::splitToList);
    private final Supplier<List<Program>> programs = repeated("--program NAME=COMMAND", Program::parse);
    private final Supplier<Optional<String>> shrink = optional("--shrink FILE", Values::output);
    private final Supplier<Optional<Integer>> repeats = optional("--repeat N", Values.between(1, MOST_REPEATS));
    private final Supplier<Optional<String>> csv = optional("--csv FILE", Values::output);
    private final Supplier<Boolean> json = flag("--json");
    private final Supplier<Optional<String>> html = optional("--html FILE", Values::output);
    private final Overwriting overwriting = include(new Overwriting());
    private final LimitOptions limits = include(new LimitOptions());
    private final MapOptions maps = include(new MapOptions("0..*"));

    @Override
    ExitStatus run(Context context) throws IOException, InterruptedException {
        Setup setup = Failure.blameUser(() -> setup(context));
        Optional<String> jsonTarget = json.get() ? Optional.of(Context.STANDARD_STREAM) : Optional.empty();
        Set<File> places = new HashSet<>();
        for (Optional<String> target : List.of(csv.get(), html.get(), jsonTarget, shrink.get())) {
            boolean isTaken = target.isPresent() && !places.add(new File(target.get()).getCanonicalFile());
            Failure.refuseIf(isTaken, "--csv, --json, --html and --shrink cannot write to the same place");
        }
        List<MapInput> inputs = maps.inputs(context);
        overwriting.check(csv.get().orElse(Context.STANDARD_STREAM), FileKind.CSV, inputs);
        overwriting.check(html.get().orElse(Context.STANDARD_STREAM), FileKind.PAGE, inputs);
        // A wildcard in the place of a forgotten name hands --shrink a map, with more behind it.
        FileKind lastShrunk = comesBeforeAnArgument("--shrink")
                ? new FileKind("empty, and a MAP follows it as if --shrink had lost its FILE", file -> false)
                : FileKind.map(context.formats());
        overwriting.check(shrink.get().orElse(Context.STANDARD_STREAM), lastShrunk, inputs);

        // Standard output comes first, so that the summary shows while the page is still being drawn.
        List<Report> reports = new ArrayList<>();
        Writer out = onEachFlush(context.console()::print);
        if (json.get()) {
            reports.add(Reports.json(out));
        } else if (!places.contains(new File(Context.STANDARD_STREAM).getCanonicalFile())) {
            reports.add(areMany(inputs) ? Reports.summary(out) : Reports.table(out));
        }
        try (Closer files = Closer.create()) {
            csv.get().ifPresent(path -> reports.addAll(open(Reports::csv, path, out, files)));
            html.get().ifPresent(path -> reports.addAll(open(Reports::html, path, out, files)));
            Comparison comparison = Comparison.begin(setup, reports);
            files.register(comparison::close);
            ComparisonRun run = new ComparisonRun(context, setup, comparison);
            ExitStatus status = run.over(inputs);
            return shrink.get().isPresent() ? run.shrinkFaults(shrink.get().get(), overwriting, inputs) : status;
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
        Optional<List<Solver>> named = solverNames.get().map(names -> Lists.transform(names, context::solver));
        Setup usual = Setup.of(named.orElse(context.solvers().algorithms())).withPrograms(programs.get());
        // Tests set this, as they run many comparisons and read none of the times.
        long warmUpMillis = Long.getLong("keymaze.warmUpMillis", usual.warmUp().toMillis());
        Setup setup = usual.withLimits(limits.or(usual.limits())).withWarmUp(Duration.ofMillis(warmUpMillis));
        return repeats.get().map(setup::withRepeats).orElse(setup);
    }
}
