package dev.keymaze.lab.report;

import dev.keymaze.io.terminal.JsonLine;
import dev.keymaze.lab.compare.Report;
import dev.keymaze.lab.compare.Result;
import java.io.Writer;

/**
 * The reports that come with keymaze. Each serves one comparison, records the JVM and the hardware, and flushes after
 * every map, so that an interrupted run loses no finished map. Give them UTF-8 writers, and close those yourself.
 */
public final class Reports {
    private Reports() {}

    /** Returns aligned tables for a terminal: one for each map, and then a summary for each solver. */
    public static Report table(Writer out) {
        return new TableReport(out);
    }

    /** Returns the summary alone, after the first few rows of each kind that went badly: enough for a large set. */
    public static Report summary(Writer out) {
        return new SummaryReport(out);
    }

    /** Returns CSV with a header and a row for each result. Text that a spreadsheet would run as a formula stays text. */
    public static Report csv(Writer out) {
        return new CsvReport(out);
    }

    /** Returns one JSON object a line, for each result. */
    public static Report json(Writer out) {
        return map -> {
            for (Result result : map.results()) {
                JsonLine line = new JsonLine();
                for (Column column : Column.ALL) {
                    column.value().apply(map, result).ifPresent(value -> line.put(column.jsonName(), value));
                }
                out.write(line + "\n");
            }
            out.flush();
        };
    }

    /**
     * Returns one page that works offline. It shows where each solver searched on some of the maps, which takes one
     * more run of each, after the last has been timed.
     */
    public static Report html(Writer out) {
        return new HtmlReport(out);
    }
}
