package dev.keymaze.lab.report;

import dev.keymaze.core.Outcome;
import dev.keymaze.core.Stats;
import dev.keymaze.lab.compare.MapResult;
import dev.keymaze.lab.compare.Report;
import dev.keymaze.lab.compare.Result;
import dev.keymaze.lab.compare.Setup;
import dev.keymaze.lab.compare.Status;
import dev.keymaze.lab.compare.Summary;
import dev.keymaze.lab.compare.Timing;
import java.io.IOException;
import java.io.Writer;
import java.util.Optional;

/** A table for each map, and then the summary. Columns have fixed widths, so that the tables line up. */
final class TableReport implements Report {
    private static final String ROW = "%-8s %13s %7s %13s %13s %10s %6s %4s %8s  %s";
    private static final String NONE = "-";

    private final TextTable table;

    TableReport(Writer out) {
        this.table = new TextTable(out);
    }

    @Override
    public void begin(Setup setup) throws IOException {
        table.begin(setup);
    }

    @Override
    public void add(MapResult map) throws IOException {
        table.line("");
        table.line(map.name() + " (" + map.maze().map(Figures::size).orElse(Status.INVALID.toString()) + ")");
        if (map.maze().isPresent()) {
            table.row(
                    "solver",
                    ROW,
                    "status",
                    "cost",
                    "/ best",
                    "expanded",
                    "generated",
                    "median ms",
                    "spread",
                    "runs",
                    "memory",
                    "");
            for (Result result : map.results()) {
                add(map, result);
            }
        }
        table.flush();
    }

    private void add(MapResult map, Result result) throws IOException {
        String label = table.label(result.solver(), result.stateUnit());
        if (result.timing().isEmpty()) {
            table.row(label, "%s: %s", result.status(), result.reason());
            return;
        }
        Timing timing = result.timing().get();
        Optional<Stats> stats = result.outcome().map(Outcome::stats);
        table.row(
                label,
                ROW,
                result.status(),
                result.cost().isPresent()
                        ? Figures.cost(map, result.cost().getAsLong()).toPlainString()
                        : NONE,
                Figures.ratio(result.costRatio(), 3),
                stats.map(Stats::expanded).map(Figures::count).orElse(NONE),
                stats.map(Stats::generated).map(Figures::count).orElse(NONE),
                (timing.disturbed() ? "~" : "") + Figures.millis(timing.median()),
                timing.runs() > 1 ? Math.round(100 * timing.spread() / timing.median()) + "%" : NONE,
                timing.runs(),
                stats.map(Stats::peakBytes)
                        .filter(bytes -> bytes > 0)
                        .map(Figures::bytes)
                        .orElse(NONE),
                Figures.note(map, result));
    }

    @Override
    public void end(Summary summary) throws IOException {
        SummaryReport.print(summary, table);
    }
}
