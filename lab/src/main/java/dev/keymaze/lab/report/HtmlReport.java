package dev.keymaze.lab.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.io.Resources;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Solver;
import dev.keymaze.io.picture.Drawing;
import dev.keymaze.io.terminal.JsonLine;
import dev.keymaze.lab.compare.MapResult;
import dev.keymaze.lab.compare.Report;
import dev.keymaze.lab.compare.Result;
import dev.keymaze.lab.compare.Setup;
import dev.keymaze.lab.compare.Summary;
import dev.keymaze.lab.compare.Summary.Standing;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The web page: fixed markup, styles and scripts, followed by blocks of JSON as results arrive. Users' text reaches the
 * page only inside that JSON.
 */
final class HtmlReport implements Report {
    /**
     * A result is an array of these columns, an unusual state unit, a note and whether it is a failure, as names would take most of the room.
     * {@code data.js} reads it.
     */
    private static final String ROW =
            "status cost cost_ratio expanded generated median_ms spread_ms peak_bytes lower_bound";

    /** Each uses only those before it while it loads. */
    private static final String SCRIPTS = """
            dom figures data address table plot solved-plot growth-plot all-maps \
            failures trace heat sheet layers trail dangers hand panel player keyboard one-map page""";

    private final Writer out;
    private final Shortlist shortlist = new Shortlist();
    private @Nullable Setup setup;
    private int maps;

    HtmlReport(Writer out) {
        this.out = out;
    }

    @Override
    public void begin(Setup setup) throws IOException {
        this.setup = setup;
        out.write(resource("page.html"));
        out.write("<style>\n" + Drawing.stylesheet() + resource("page.css") + "</style>\n");
        // A module runs once the whole page is parsed, and keeps its names to itself.
        out.write("<script type=\"module\">\n");
        for (String script : Splitter.on(' ').split(SCRIPTS)) {
            out.write(resource(script + ".js"));
        }
        out.write("</script>\n");
        // To the page, a program is a solver that counts no states.
        List<JsonLine> solvers = new ArrayList<>();
        for (Solver solver : setup.solvers()) {
            solvers.add(new JsonLine().put("name", solver.name()).put("description", solver.description()));
        }
        setup.programs().forEach(program -> solvers.add(new JsonLine().put("name", program.name())));
        JsonLine json = new JsonLine()
                .put("method", Figures.method(setup))
                .put("machine", Machine.JVM + "; " + Machine.HARDWARE)
                .put("cell", Drawing.CELL)
                .put("tickGrowth", SearchTrace.TICK_GROWTH)
                .put("solvers", solvers);
        block("setup", json);
    }

    @Override
    public void add(MapResult map) throws IOException {
        shortlist.offer(maps++, map);
        JsonLine json = new JsonLine()
                .put("name", map.name())
                .put("size", map.maze().map(HtmlReport::size))
                .put("results", Lists.transform(map.results(), result -> row(map, result)));
        block("map", json);
    }

    private static List<Integer> size(Maze maze) {
        return List.of(maze.rows(), maze.columns(), maze.keys().size());
    }

    private static List<Object> row(MapResult map, Result result) {
        List<Object> row = new ArrayList<>();
        for (String column : Splitter.on(' ').split(ROW)) {
            row.add(Column.named(column).value().apply(map, result));
        }
        row.add(result.stateUnit().equals(Solver.CELL_AND_FLAGS) ? "" : result.stateUnit());
        row.add(Figures.note(map, result));
        row.add(result.isFailure());
        return row;
    }

    @Override
    public void end(Summary summary) throws IOException {
        JsonLine json = new JsonLine()
                .put("ratios", Figures.ratios(summary))
                .put("warnings", summary.warnings())
                .put("standings", Lists.transform(summary.standings(), HtmlReport::standing));
        block("summary", json);
        for (String picture : new Gallery(Objects.requireNonNull(setup), summary).draw(shortlist.exhibits())) {
            block("picture", new JsonLine().put("packed", picture));
        }
    }

    private static JsonLine standing(Standing standing) {
        return new JsonLine()
                .put("solved", standing.answered())
                .put("time", Figures.ratioAsData(standing.timeRatio()))
                .put("expanded", Figures.ratioAsData(standing.expandedRatio()))
                .put("paired", standing.pairedMaps())
                .put("cost", Figures.ratioAsData(standing.costRatio()))
                .put("remarks", Figures.remarks(standing));
    }

    /** With no {@code <} in it, nothing in the JSON can end its element. */
    private void block(String kind, JsonLine json) throws IOException {
        out.write("<script type=\"application/json\" class=\"" + kind + "\">");
        out.write(json.toString().replace("<", "\\u003c"));
        out.write("</script>\n");
        out.flush();
    }

    private static String resource(String name) throws IOException {
        return Resources.toString(Resources.getResource(HtmlReport.class, name), UTF_8);
    }
}
