package dev.keymaze.lab.report;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.keymaze.lab.compare.MapResult;
import dev.keymaze.lab.compare.Report;
import dev.keymaze.lab.compare.Result;
import dev.keymaze.lab.compare.Setup;
import dev.keymaze.lab.compare.Status;
import dev.keymaze.lab.compare.Summary;
import dev.keymaze.lab.compare.Summary.Standing;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The first few rows of each kind that went badly, and the summary: all that a large set needs on a terminal. */
final class SummaryReport implements Report {
    private static final String ROW = "%17s %9s %11s %11s %7s  %s";
    private static final int MOST_OF_A_KIND = 5;
    private static final Set<Status> WORTH_NAMING =
            EnumSet.of(Status.WRONG, Status.FAILED, Status.HUNG, Status.LIMIT, Status.INVALID);

    private record Kind(String solver, Status status) {}

    private final TextTable table;
    private final Multiset<Kind> counts = HashMultiset.create();
    private final Map<Kind, List<String>> firstOfKind = new LinkedHashMap<>();

    SummaryReport(Writer out) {
        this.table = new TextTable(out);
    }

    @Override
    public void begin(Setup setup) throws IOException {
        table.begin(setup);
    }

    @Override
    public void add(MapResult map) {
        for (Result result : map.results()) {
            Kind kind = new Kind(result.solver(), result.status());
            if (WORTH_NAMING.contains(kind.status) && counts.add(kind, 1) < MOST_OF_A_KIND) {
                firstOfKind
                        .computeIfAbsent(kind, first -> new ArrayList<>())
                        .add(map.name() + ": " + Figures.note(map, result));
            }
        }
    }

    @Override
    public void end(Summary summary) throws IOException {
        for (Map.Entry<Kind, List<String>> entry : firstOfKind.entrySet()) {
            Kind kind = entry.getKey();
            table.line("");
            table.line((kind.solver.isEmpty() ? "" : kind.solver + ": ") + kind.status + " on "
                    + Figures.count(counts.count(kind), "map")
                    + (counts.count(kind) > MOST_OF_A_KIND ? ", beginning with" : ""));
            for (String finding : entry.getValue()) {
                table.line("  " + finding);
            }
        }
        print(summary, table);
    }

    static void print(Summary summary, TextTable table) throws IOException {
        if (summary.maps() > 0) {
            table.line("");
            table.line("Summary of " + Figures.count(summary.maps(), "map")
                    + (summary.invalidMaps() > 0 ? " (and " + summary.invalidMaps() + " invalid)" : ""));
            table.row("solver", ROW, "solved", "in common", "time", "expanded", "cost", "");
            for (Standing standing : summary.standings()) {
                print(standing, summary.maps(), table);
            }
            table.line("");
            table.line(Figures.ratios(summary));
            table.explainMarks();
            for (String warning : summary.warnings()) {
                table.line(warning);
            }
        }
        table.flush();
    }

    private static void print(Standing standing, int maps, TextTable table) throws IOException {
        table.row(
                table.label(standing.solver(), standing.stateUnit()),
                ROW,
                Figures.count(standing.answered()) + " of " + Figures.count(maps),
                Figures.count(standing.pairedMaps()),
                Figures.ratio(standing.timeRatio(), 2),
                Figures.ratio(standing.expandedRatio(), 2),
                Figures.ratio(standing.costRatio(), 3),
                Figures.remarks(standing));
    }
}
