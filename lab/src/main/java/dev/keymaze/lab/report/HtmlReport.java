package dev.keymaze.lab.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Solver;
import dev.keymaze.io.picture.Drawing;
import dev.keymaze.io.terminal.JsonLine;
import dev.keymaze.lab.compare.MapResult;
import dev.keymaze.lab.compare.Report;
import dev.keymaze.lab.compare.Result;
import dev.keymaze.lab.compare.SearchTrace;
import dev.keymaze.lab.compare.Setup;
import dev.keymaze.lab.compare.Summary;
import dev.keymaze.lab.compare.Summary.Standing;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The web page: fixed markup, styles and scripts, followed by blocks of JSON as results arrive. Users' text reaches the
 * page only inside that JSON.
 */
final class HtmlReport implements Report {
    /**
     * A result is an array of these, an unusual state unit and a note, as names would take most of the room.
     * {@code data.js} reads it.
     */
    private static final List<Column> ROW = List.of(
            Column.STATUS,
            Column.COST,
            Column.COST_RATIO,
            Column.EXPANDED,
            Column.GENERATED,
            Column.MEDIAN,
            Column.SPREAD,
            Column.PEAK_BYTES);

    private static final List<String> SCRIPTS = List.of(
            "dom.js",
            "figures.js",
            "data.js",
            "address.js",
            "table.js",
            "plot.js",
            "solved-plot.js",
            "growth-plot.js",
            "all-maps.js",
            "trace.js",
            "heat.js",
            "trail.js",
            "hand.js",
            "panel.js",
            "layout.js",
            "player.js",
            "keyboard.js",
            "one-map.js",
            "page.js");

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
        for (String script : SCRIPTS) {
            out.write(resource(script));
        }
        out.write("</script>\n");
        block(
                "setup",
                new JsonLine()
                        .put("method", Figures.method(setup))
                        .put("machine", Machine.JVM + "; " + Machine.HARDWARE)
                        .put("cell", Drawing.CELL)
                        .put("tickGrowth", SearchTrace.TICK_GROWTH)
                        .put("solvers", contenders(setup)));
    }

    /** To the page, a program is a solver that counts no states. */
    private static List<JsonLine> contenders(Setup setup) {
        return Stream.concat(
                        setup.solvers().stream()
                                .map(solver -> new JsonLine()
                                        .put("name", solver.name())
                                        .put("description", solver.description())),
                        setup.programs().stream().map(program -> new JsonLine().put("name", program.name())))
                .toList();
    }

    @Override
    public void add(MapResult map) throws IOException {
        shortlist.offer(maps++, map);
        block(
                "map",
                new JsonLine()
                        .put("name", map.name())
                        .put("size", map.maze().map(HtmlReport::size).orElse(null))
                        .put(
                                "results",
                                map.results().stream()
                                        .map(result -> row(map, result))
                                        .toList()));
    }

    private static List<Integer> size(Maze maze) {
        return List.of(maze.rows(), maze.columns(), maze.keys().size());
    }

    private static List<@Nullable Object> row(MapResult map, Result result) {
        List<@Nullable Object> row = new ArrayList<>();
        ROW.forEach(column -> row.add(column.of(map, result).orElse(null)));
        row.add(result.stateUnit().equals(Solver.CELL_AND_FLAGS) ? "" : result.stateUnit());
        row.add(Figures.note(map, result));
        return row;
    }

    @Override
    public void end(Summary summary) throws IOException {
        block(
                "summary",
                new JsonLine()
                        .put("ratios", Figures.ratios(summary))
                        .put("warnings", summary.warnings())
                        .put(
                                "standings",
                                summary.standings().stream()
                                        .map(HtmlReport::standing)
                                        .toList()));
        try {
            for (JsonLine picture : new Gallery(Objects.requireNonNull(setup), summary).draw(shortlist.exhibits())) {
                block("picture", picture);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while tracing the solvers");
        }
    }

    private static JsonLine standing(Standing standing) {
        return new JsonLine()
                .put("solved", standing.answered())
                .put("time", ratio(standing.timeRatio()))
                .put("expanded", ratio(standing.expandedRatio()))
                .put("paired", standing.pairedMaps())
                .put("cost", ratio(standing.costRatio()))
                .put("remarks", Figures.remarks(standing));
    }

    private static @Nullable Object ratio(OptionalDouble ratio) {
        return ratio.isPresent() ? Figures.rounded(ratio.getAsDouble(), 6) : null;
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
