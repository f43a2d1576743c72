package dev.keymaze.lab.report;

import dev.keymaze.core.Stats;
import dev.keymaze.lab.compare.MapResult;
import dev.keymaze.lab.compare.Result;
import dev.keymaze.lab.compare.Status;
import dev.keymaze.lab.compare.Timing;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A table for each map, and then the summary. Columns have fixed widths, so that the tables line up. */
final class TableReport extends TextReport {
    private static final String ROW = "%-8s %13s %7s %13s %13s %10s %6s %4s %8s  %s";
    private static final List<String> HEADINGS =
            List.of("status", "cost", "/ best", "expanded", "generated", "median ms", "spread", "runs", "memory", "");
    private static final String NONE = "-";

    TableReport(Writer out) {
        super(out);
    }

    @Override
    public void add(MapResult map) throws IOException {
        lines("", map.name() + " (" + map.maze().map(Figures::size).orElse(Status.INVALID.toString()) + ")");
        if (map.maze().isPresent()) {
            row("solver", ROW, HEADINGS.toArray());
            for (Result result : map.results()) {
                add(map, result);
            }
        }
    }

    private void add(MapResult map, Result result) throws IOException {
        String label = label(result.solver(), result.stateUnit());
        if (result.timing().isEmpty()) {
            row(label, "%s: %s", result.status(), result.reason());
            return;
        }
        Timing timing = result.timing().get();
        Optional<Stats> stats = Column.stats(result);
        OptionalLong cost = result.cost();
        long bytes = stats.map(Stats::peakBytes).orElse(0L);
        row(
                label,
                ROW,
                result.status(),
                cost.isPresent() ? Figures.cost(map, cost.getAsLong()).toPlainString() : NONE,
                Figures.ratio(result.costRatio(), 3),
                stats.map(Stats::expanded).map(Figures::count).orElse(NONE),
                stats.map(Stats::generated).map(Figures::count).orElse(NONE),
                (timing.disturbed() ? "~" : "") + Figures.millis(timing.median()),
                timing.runs() > 1 ? Math.round(100 * timing.spread() / timing.median()) + "%" : NONE,
                timing.runs(),
                bytes > 0 ? Figures.bytes(bytes) : NONE,
                Figures.note(map, result));
    }
}
