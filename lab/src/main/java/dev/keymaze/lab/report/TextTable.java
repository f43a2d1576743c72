package dev.keymaze.lab.report;

import com.google.common.base.Strings;
import dev.keymaze.core.Solver;
import dev.keymaze.io.terminal.TerminalText;
import dev.keymaze.lab.compare.Setup;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Lines for a terminal, with the names in a column of their own and a mark on those that count unusual states. */
final class TextTable {
    private final Writer out;

    /** Asterisks for each kind of state. A program counts none. */
    private final Map<String, String> markByUnit = new LinkedHashMap<>();

    private int nameWidth = "solver".length();

    TextTable(Writer out) {
        this.out = out;
    }

    /** Makes room for the names, and says how the times are taken. */
    void begin(Setup setup) throws IOException {
        setup.programs().forEach(program -> makeRoomFor(TerminalText.safe(program.name())));

        setup.solvers().forEach(solver -> makeRoomFor(label(solver.name(), solver.stateUnit())));
        markByUnit.clear(); // Only the marks that are printed are explained.
        line(Figures.method(setup) + ".");
        line(Machine.JVM + "; " + Machine.HARDWARE + ".");
        flush();
    }

    private void makeRoomFor(String label) {
        nameWidth = Math.max(nameWidth, label.length());
    }

    String label(String name, String unit) {
        if (unit.isEmpty() || unit.equals(Solver.CELL_AND_FLAGS)) {
            return TerminalText.safe(name);
        }
        markByUnit.putIfAbsent(unit, "*".repeat(markByUnit.size() + 1));
        return TerminalText.safe(name) + markByUnit.get(unit);
    }

    void explainMarks() throws IOException {
        for (Map.Entry<String, String> unit : markByUnit.entrySet()) {
            line(unit.getValue() + " Its states are " + unit.getKey() + ", so its counts are not like for like.");
        }
    }

    void row(String label, String format, Object... cells) throws IOException {
        line("  " + Strings.padEnd(label + " ", nameWidth + 2, ' ') + String.format(Locale.ROOT, format, cells));
    }

    void line(String text) throws IOException {
        out.write(TerminalText.safe(text).stripTrailing() + "\n");
    }

    void flush() throws IOException {
        out.flush();
    }
}
