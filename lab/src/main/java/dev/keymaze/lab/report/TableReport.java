package dev.keymaze.lab.report;

import com.google.common.base.Strings;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Stats;
import dev.keymaze.io.terminal.TerminalText;
import dev.keymaze.lab.compare.MapResult;
import dev.keymaze.lab.compare.Report;
import dev.keymaze.lab.compare.Result;
import dev.keymaze.lab.compare.Setup;
import dev.keymaze.lab.compare.Status;
import dev.keymaze.lab.compare.Summary;
import dev.keymaze.lab.compare.Summary.Standing;
import dev.keymaze.lab.compare.Timing;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tables for a terminal. Columns have fixed widths, so that rows line up although each is written as it comes. */
final class TableReport implements Report {
    private static final String RESULT = "%-8s %9s %13s %13s %10s %6s %4s %8s  %s";
    private static final String STANDING = "%17s %11s %11s  %s";

    private final Writer out;

    /** Asterisks for each kind of state, to mark the solvers whose counters count something unusual. */
    private final Map<String, String> markByUnit = new LinkedHashMap<>();

    private int nameWidth = "solver".length();

    TableReport(Writer out) {
        this.out = out;
    }

    @Override
    public void begin(Setup setup) throws IOException {
        markByUnit.put(Solver.CELL_AND_FLAGS, "");
        for (Solver solver : setup.solvers()) {
            markByUnit.putIfAbsent(solver.stateUnit(), "*".repeat(markByUnit.size()));
            nameWidth =
                    Math.max(nameWidth, name(solver.name(), solver.stateUnit()).length());
        }
        line(Figures.method(setup) + ".");
        line(Machine.JVM + "; " + Machine.HARDWARE + ".");
        out.flush();
    }

    @Override
    public void add(MapResult map) throws IOException {
        line("");
        line(map.name() + " (" + map.maze().map(Figures::size).orElse(Status.INVALID.toString()) + ")");
        if (map.maze().isPresent()) {
            row(
                    "solver",
                    RESULT,
                    "status",
                    "cost",
                    "expanded",
                    "generated",
                    "median ms",
                    "spread",
                    "runs",
                    "memory",
                    "");
            for (Result result : map.results()) {
                add(result);
            }
        }
        out.flush();
    }

    private void add(Result result) throws IOException {
        String name = name(result.solver(), result.stateUnit());
        if (result.timing().isEmpty()) {
            row(name, "%s: %s", result.status(), result.reason());
            return;
        }
        Timing timing = result.timing().get();
        Stats stats = result.outcome().orElseThrow().stats();
        row(
                name,
                RESULT,
                result.status(),
                result.cost().isPresent() ? Long.toString(result.cost().getAsLong()) : "-",
                Figures.count(stats.expanded()),
                Figures.count(stats.generated()),
                (timing.disturbed() ? "~" : "") + String.format(Locale.ROOT, "%,.3f", timing.median()),
                timing.runs() > 1 ? Math.round(100 * timing.spread() / timing.median()) + "%" : "-",
                timing.runs(),
                stats.peakBytes() > 0 ? Figures.bytes(stats.peakBytes()) : "-",
                Figures.note(result));
    }

    @Override
    public void end(Summary summary) throws IOException {
        if (summary.maps() == 0) {
            return;
        }
        line("");
        line("Summary of " + Figures.count(summary.maps(), "map")
                + (summary.invalidMaps() > 0 ? " (and " + summary.invalidMaps() + " invalid)" : ""));
        row("solver", STANDING, "solved", "time", "expanded", "");
        for (Standing standing : summary.standings()) {
            row(
                    name(standing.solver(), standing.stateUnit()),
                    STANDING,
                    Figures.count(standing.answered()) + " of " + Figures.count(summary.maps()),
                    ratio(standing.timeRatio()),
                    ratio(standing.expandedRatio()),
                    setbacks(standing));
        }
        line("");
        footnotes(summary);
        out.flush();
    }

    private void footnotes(Summary summary) throws IOException {
        if (summary.commonMaps() > 0) {
            line(Figures.ratios(summary));
        }
        for (Map.Entry<String, String> unit : markByUnit.entrySet()) {
            if (!unit.getValue().isEmpty()) {
                line(unit.getValue() + " Its states are " + unit.getKey() + ", so its counts are not like for like.");
            }
        }
        for (String warning : summary.warnings()) {
            line(warning);
        }
    }

    static String setbacks(Standing standing) {
        return Stream.of(Status.values())
                .filter(status -> !status.isAnswer() && standing.count(status) > 0)
                .map(status -> standing.count(status) + " " + status)
                .collect(Collectors.joining(", "));
    }

    private static String ratio(OptionalDouble ratio) {
        return ratio.isPresent() ? String.format(Locale.ROOT, "%,.1fx", ratio.getAsDouble()) : "-";
    }

    private String name(String solver, String unit) {
        return TerminalText.safe(solver) + markByUnit.getOrDefault(unit, "");
    }

    private void row(String name, String format, Object... cells) throws IOException {
        line("  " + Strings.padEnd(name, nameWidth + 2, ' ') + String.format(Locale.ROOT, format, cells));
    }

    private void line(String text) throws IOException {
        out.write(TerminalText.safe(text).stripTrailing() + "\n");
    }
}
