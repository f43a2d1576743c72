package dev.keymaze.lab.report;

import static dev.keymaze.lab.compare.Fixtures.CORRIDOR;
import static dev.keymaze.lab.compare.Fixtures.HONEST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.SearchListener;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.lab.compare.Comparison;
import dev.keymaze.lab.compare.Fixtures;
import dev.keymaze.lab.compare.MapResult;
import dev.keymaze.lab.compare.Report;
import dev.keymaze.lab.compare.Setup;
import dev.keymaze.lab.generate.Family;
import java.io.BufferedWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;

class ReportsTest {
    private static final Setup SETUP =
            Fixtures.setup(Solvers.named("bfs"), HONEST).withRepeats(1);

    @Test
    void csvRowsArriveBeforeTheComparisonEnds() throws Exception {
        StringWriter file = new StringWriter();
        try (Comparison comparison = Comparison.begin(SETUP, List.of(Reports.csv(new BufferedWriter(file))))) {
            comparison.addInvalid("bad", "no start, \"none\"");
            comparison.add("good", CORRIDOR);
            assertThat(file.toString().lines())
                    .satisfiesExactly(
                            line -> assertThat(line).startsWith("map,solver,status,cost,expanded,generated,median_ms,"),
                            line -> assertThat(line)
                                    .startsWith("bad,,invalid,,")
                                    .contains("\"no start, \"\"none\"\"\""),
                            line -> assertThat(line).matches("good,bfs,solved,6,\\d+,\\d+,[\\d.]+,.*"),
                            line -> assertThat(line)
                                    .startsWith("good,dijkstra,")
                                    .contains(Machine.JVM));
        }
    }

    @Test
    void theCsvKeepsItsColumnsInPlace() throws Exception {
        assertThat(written(Reports::csv, "good").lines().limit(2))
                .satisfiesExactly(
                        line -> assertThat(line)
                                .endsWith(",reason,jvm,hardware,rows,columns,keys,cost_ratio,set_up_ms"),
                        line -> assertThat(line).endsWith(",1,5,1,1.0,"));
    }

    @Test
    void aLargeSetIsAFewFindingsAndTheSummary() throws Exception {
        StringWriter out = new StringWriter();
        Fixtures.compare(
                Fixtures.setup(HONEST, Fixtures.solver("lazy", Search::noRoute)).withRepeats(1),
                Reports.summary(out),
                Collections.nCopies(40, Map.entry("corridor", CORRIDOR)));

        assertThat(out.toString())
                .contains("lazy: wrong on 40 maps", "  corridor: it says that there is no route", "Summary of 40 maps");
        assertThat(out.toString().lines()).hasSizeLessThan(20);
    }

    @Test
    void noNameRunsAsAFormula() throws Exception {
        String csv = written(Reports::csv, "=1+1", "+1", "-1", "@SUM(1)", "\t=1", " =1", "a;=1", "a-b=c");
        assertThat(CSVFormat.DEFAULT.parse(new StringReader(csv)).stream().skip(1))
                .map((CSVRecord row) -> row.get(0))
                .containsOnly("'=1+1", "'+1", "'-1", "'@SUM(1)", "\t'=1", "' =1", "a;'=1", "a-b=c");
    }

    @Test
    void norDoesCsvActOnATerminal() throws Exception {
        assertThat(written(Reports::csv, "a\033[2J$1\r=b")).contains("a\\u001B[2J$1\\u000D=b,bfs,");
    }

    @Test
    void jsonHasALineForEachResultAndLeavesOutWhatDoesNotApply() throws Exception {
        assertThat(written(Reports::json, "a\"b").lines())
                .hasSize(2)
                .first()
                .asString()
                .startsWith("{\"map\":\"a\\\"b\",\"solver\":\"bfs\",\"status\":\"solved\",\"cost\":6,\"expanded\":")
                .contains("\"medianMs\":", "\"runs\":1,", "\"hardware\":")
                .doesNotContain("reason", "null");
    }

    @Test
    void theTableLinesUpAndKeepsControlCharactersOffTheTerminal() throws Exception {
        String table = written(Reports::table, "\033[2Jone", "two");
        assertThat(table).doesNotContain("\033").contains("\\u001B[2Jone (1 x 5, 1 key)", "2 of 2");
        assertThat(table.lines().filter(line -> line.matches(" +\\w+ +(status|solved) {3,}(cost|6) .*")))
                .hasSize(6)
                .map(String::length)
                .containsOnly(table.lines().skip(4).findFirst().orElseThrow().length());
    }

    @Test
    void thePageStaysSmallForAThousandMaps() throws Exception {
        Maze maze = Family.named("dungeon").generate(50, 4, 1);
        MapResult result = Fixtures.compare(SETUP, ignored -> {}, List.of(Map.entry("dungeon", maze)))
                .get(0);
        StringWriter page = new StringWriter();
        Report report = Reports.html(page);
        try (Comparison comparison = Comparison.begin(SETUP, List.of(report))) {
            for (MapResult map : Collections.nCopies(1000, result)) {
                report.add(map);
            }
            comparison.end();
        }
        assertThat(page.toString().split("class=\"map\"", -1)).hasSize(1001);
        assertThat(page.toString().length()).isLessThan(1_500_000);
    }

    @Test
    void aHundredFailedMapsAreAllDrawnInUnderThreeMegabytes() throws Exception {
        Setup setup = Fixtures.setup(
                        Solvers.named("bfs"), Solvers.named("astar"), Fixtures.solver("hopeless", Search::noRoute))
                .withRepeats(1);
        StringWriter page = new StringWriter();
        Fixtures.compare(
                setup,
                Reports.html(page),
                IntStream.range(0, 100)
                        .mapToObj(seed -> Map.entry("map " + seed, Family.MAZE.generate(50, 4, seed)))
                        .toList());
        assertThat(page.toString().split("class=\"picture\"", -1)).hasSize(101);
        assertThat(page.toString().length()).isBetween(1_000_000, 3_000_000);
    }

    @Test
    void noSolverIsTracedUntilAllAreTimed() throws Exception {
        StringBuilder calls = new StringBuilder();
        Solver spy = new Solver() {
            @Override
            public String name() {
                return "spy";
            }

            @Override
            public Outcome search(Search search) {
                calls.append('s');
                return HONEST.search(search);
            }

            @Override
            public Outcome solve(Maze maze, Limits limits, SearchListener listener) {
                calls.append('T');
                return Solver.super.solve(maze, limits, listener);
            }
        };
        var maps = List.of(Map.entry("one", CORRIDOR), Map.entry("two", CORRIDOR));
        Fixtures.compare(Fixtures.setup(spy), Reports.html(Writer.nullWriter()), maps);
        assertThat(calls.substring(calls.indexOf("T"))).isEqualTo("TsTs");
    }

    private static String written(Function<Writer, Report> report, String... names) throws Exception {
        StringWriter out = new StringWriter();
        Fixtures.compare(
                SETUP,
                report.apply(out),
                Stream.of(names).map(name -> Map.entry(name, CORRIDOR)).toList());
        return out.toString();
    }
}
