package dev.keymaze.cli;

import com.google.common.io.Closer;
import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.io.MapFileException;
import dev.keymaze.lab.compare.Report;
import dev.keymaze.lab.report.Reports;
import java.io.Writer;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** {@code --csv}, {@code --json} and {@code --html}: where a comparison's results go. */
final class ReportOptions {
    private static final int MOST_TABLES = 20;

    private final Supplier<Optional<String>> csv;
    private final Supplier<Boolean> json;
    private final Supplier<Optional<String>> html;

    ReportOptions(Options options) {
        csv = options.optional("--csv FILE", Values::output, "Write a row for each result; - prints them.");
        json = options.flag("--json", "Print one JSON object for each result, in place of the tables.");
        html = options.optional("--html FILE", Values::output, "Write a page that plays each solver's search.");
    }

    Stream<String> targets() {
        Optional<String> printed = json.get() ? Optional.of(Context.STANDARD_STREAM) : Optional.empty();
        return Stream.of(csv.get(), html.get(), printed).flatMap(Optional::stream);
    }

    List<Report> open(Context context, List<MapInput> inputs, boolean printsTables, Closer files) {
        // Standard output comes first, so that the summary shows while the page is still being drawn.
        List<Report> reports = new ArrayList<>();
        Writer out = context.console().asWriter();
        if (json.get()) {
            reports.add(Reports.json(out));
        } else if (printsTables) {
            reports.add(areMany(inputs) ? Reports.summary(out) : Reports.table(out));
        }
        csv.get().ifPresent(path -> reports.addAll(open(Reports::csv, path, context, files)));
        html.get().ifPresent(path -> reports.addAll(open(Reports::html, path, context, files)));
        return reports;
    }

    private static List<Report> open(Function<Writer, Report> kind, String path, Context context, Closer files) {
        if (path.equals(Context.STANDARD_STREAM)) {
            return List.of(kind.apply(context.console().asWriter()));
        }
        GrowingFile file = files.register(new GrowingFile(Path.of(path)));
        return List.of(kind.apply(file), map -> map.maze().ifPresent(valid -> file.replaceOldFile()));
    }

    private static boolean areMany(List<MapInput> inputs) {
        return inputs.size() > MOST_TABLES
                || inputs.stream().mapToInt(ReportOptions::count).sum() > MOST_TABLES;
    }

    private static int count(MapInput input) {
        try {
            return input.entries().size();
        } catch (MapFileException | InvalidPathException | PluginException | OutOfMemoryError e) {
            // It says what is wrong in its turn.
            return 1;
        }
    }
}
