package dev.keymaze.lab.report;

import com.google.common.base.Strings;
import dev.keymaze.core.Solver;
import dev.keymaze.io.terminal.TerminalText;
import dev.keymaze.lab.compare.Report;
import dev.keymaze.lab.compare.Setup;
import dev.keymaze.lab.compare.Summary;
import dev.keymaze.lab.compare.Summary.Standing;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/**
 * A report for a terminal. It begins with how the times are taken and ends with the summary. Names have a column of
 * their own, with a mark on those that count unusual states.
 */
abstract class TextReport implements Report {
    private static final String STANDING = "%17s %9s %11s %11s %7s  %s";

    private final Writer out;

    /** Asterisks for each kind of state. A program counts none. */
    private final Map<String, String> markByUnit = new LinkedHashMap<>();

    private int nameWidth = "solver".length();

    TextReport(Writer out) {
        this.out = out;
    }

    @Override
    public void begin(Setup setup) throws IOException {
        setup.programs().forEach(program -> makeRoomFor(label(program.name(), "")));
        setup.solvers().forEach(solver -> makeRoomFor(label(solver.name(), solver.stateUnit())));
        markByUnit.clear(); // Only the marks that are printed are explained.
        lines(Figures.method(setup) + ".", Machine.JVM + "; " + Machine.HARDWARE + ".");
    }

    private void makeRoomFor(String label) {
        nameWidth = Math.max(nameWidth, label.length());
    }

    @Override
    public void end(Summary summary) throws IOException {
        if (summary.maps() == 0) {
            return;
        }
        String invalid = summary.invalidMaps() > 0 ? " (and " + summary.invalidMaps() + " invalid)" : "";
        lines("", "Summary of " + Figures.count(summary.maps(), "map") + invalid);
        row("solver", STANDING, "solved", "in common", "time", "expanded", "cost", "");
        for (Standing standing : summary.standings()) {
            row(
                    label(standing.solver(), standing.stateUnit()),
                    STANDING,
                    Figures.count(standing.answered()) + " of " + Figures.count(summary.maps()),
                    Figures.count(standing.pairedMaps()),
                    Figures.ratio(standing.timeRatio(), 2),
                    Figures.ratio(standing.expandedRatio(), 2),
                    Figures.ratio(standing.costRatio(), 3),
                    Figures.remarks(standing));
        }
        lines("", Figures.ratios(summary));
        for (Map.Entry<String, String> unit : markByUnit.entrySet()) {
            lines(unit.getValue() + " It counts its own kind of state (" + unit.getKey()
                    + "), so its counts cannot be set against the others.");
        }
        lines(summary.warnings().toArray(String[]::new));
    }

    final String label(String name, String unit) {
        if (unit.isEmpty() || unit.equals(Solver.CELL_AND_FLAGS)) {
            return TerminalText.safe(name);
        }
        markByUnit.putIfAbsent(unit, "*".repeat(markByUnit.size() + 1));
        return TerminalText.safe(name) + markByUnit.get(unit);
    }

    final void row(String label, String format, Object... cells) throws IOException {
        lines("  " + Strings.padEnd(label + " ", nameWidth + 2, ' ') + String.format(Locale.ROOT, format, cells));
    }

    final void lines(String... lines) throws IOException {
        for (String line : lines) {
            out.write(TerminalText.safe(line).stripTrailing() + "\n");
        }
        out.flush();
    }
}
