package dev.keymaze.lab.report;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import dev.keymaze.lab.compare.MapResult;
import dev.keymaze.lab.compare.Result;
import dev.keymaze.lab.compare.Status;
import dev.keymaze.lab.compare.Summary;
import java.io.IOException;
import java.io.Writer;
import java.util.EnumSet;
import java.util.Set;

/** The first few rows of each kind that went badly, and the summary: all that a large set needs on a terminal. */
final class SummaryReport extends TextReport {
    private static final int MOST_OF_A_KIND = 5;
    private static final Set<Status> WORTH_NAMING =
            EnumSet.of(Status.WRONG, Status.FAILED, Status.HUNG, Status.LIMIT, Status.INVALID);

    /** A kind is a solver and a status, as its heading words them: "greedy: wrong". */
    private final Multiset<String> kinds = LinkedHashMultiset.create();

    private final ListMultimap<String, String> firstOfKind = ArrayListMultimap.create();

    SummaryReport(Writer out) {
        super(out);
    }

    @Override
    public void add(MapResult map) {
        for (Result result : map.results()) {
            String kind = (result.solver().isEmpty() ? "" : result.solver() + ": ") + result.status();
            if (WORTH_NAMING.contains(result.status()) && kinds.add(kind, 1) < MOST_OF_A_KIND) {
                firstOfKind.put(kind, "  " + map.name() + ": " + Figures.note(map, result));
            }
        }
    }

    @Override
    public void end(Summary summary) throws IOException {
        for (String kind : kinds.elementSet()) {
            int count = kinds.count(kind);
            lines("", kind + " on " + Figures.count(count, "map") + (count > MOST_OF_A_KIND ? ", beginning with" : ""));
            lines(firstOfKind.get(kind).toArray(String[]::new));
        }
        super.end(summary);
    }
}
