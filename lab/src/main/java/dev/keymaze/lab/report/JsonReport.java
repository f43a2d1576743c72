package dev.keymaze.lab.report;

import dev.keymaze.io.terminal.JsonLine;
import dev.keymaze.lab.compare.MapResult;
import dev.keymaze.lab.compare.Report;
import dev.keymaze.lab.compare.Result;
import java.io.IOException;
import java.io.Writer;

/** A line of JSON for each result. */
record JsonReport(Writer out) implements Report {

    @Override
    public void add(MapResult map) throws IOException {
        for (Result result : map.results()) {
            JsonLine line = new JsonLine();
            for (Column column : Column.ALL) {
                column.value().apply(map, result).ifPresent(value -> line.put(column.jsonName(), value));
            }
            out.write(line + "\n");
        }
        out.flush();
    }
}
