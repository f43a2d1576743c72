package dev.keymaze.lab.report;

import dev.keymaze.io.terminal.TerminalText;
import dev.keymaze.lab.compare.MapResult;
import dev.keymaze.lab.compare.Report;
import dev.keymaze.lab.compare.Result;
import dev.keymaze.lab.compare.Setup;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/** A row of CSV for each result. */
record CsvReport(Writer out) implements Report {
    private static final CSVFormat FORMAT =
            CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();

    /**
     * Where a spreadsheet may take a formula to begin: at the start of a field, or after a semicolon, tab or line
     * end, at which one that was set for another separator splits it.
     */
    private static final Pattern FORMULA = Pattern.compile("(^|[;\t\n])(?=[ \"]*+[=+@-])");

    /** CSV can hold tabs and line feeds. Any other control character might act on a terminal that shows it. */
    private static final Pattern PLAIN_RUN = Pattern.compile("[^\t\n]++");

    @Override
    public void begin(Setup setup) throws IOException {
        print(Column::name);
        out.flush();
    }

    @Override
    public void add(MapResult map) throws IOException {
        for (Result result : map.results()) {
            print(column ->
                    column.value().apply(map, result).map(CsvReport::field).orElse(""));
        }
        out.flush();
    }

    private void print(Function<Column, String> field) throws IOException {
        FORMAT.printRecord(out, Column.ALL.stream().map(field).toArray());
    }

    private static String field(Object value) {
        if (value instanceof String text) {
            String safe =
                    PLAIN_RUN.matcher(text).replaceAll(run -> Matcher.quoteReplacement(TerminalText.safe(run.group())));
            return FORMULA.matcher(safe).replaceAll("$1'");
        }
        return value instanceof BigDecimal number ? number.toPlainString() : value.toString();
    }
}
