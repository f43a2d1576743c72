package dev.keymaze.lab.browser;

import static dev.keymaze.lab.compare.Fixtures.CORRIDOR;
import static dev.keymaze.lab.compare.Fixtures.HONEST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.MapSource;
import dev.keymaze.lab.compare.Fixtures;
import dev.keymaze.lab.compare.Program;
import dev.keymaze.lab.compare.TestCase;
import dev.keymaze.lab.generate.Family;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ResultsTest extends InBrowsers {
    private static final String HOSTILE = "<script>console.error(1)</script><img src=x onerror=console.error(2)><!--";
    private static final String MAP_NAMES = "#maps td:first-child";

    @Test
    void theTableSortsByNumberBothWaysAndLeadsToEachMap() throws Exception {
        open(
                solvers("bfs", "dijkstra"),
                List.of(
                        Map.entry("six", CORRIDOR),
                        Map.entry("none", MapFiles.parse("@#$")),
                        Map.entry("ten", MapFiles.parse("@.........$")),
                        Map.entry("one", MapFiles.parse("@$"))));
        tab.click("#maps th:nth-child(3) button");
        assertThat(tab.texts(MAP_NAMES)).containsExactly("one", "six", "ten", "none");
        tab.click("#maps th:nth-child(3) button");
        assertThat(tab.texts(MAP_NAMES)).containsExactly("ten", "six", "one", "none");
        tab.click("#maps td button");
        assertThat(tab.text("#step-now")).isEqualTo("0 of 10");
    }

    @Test
    void aMapThatRanOutSortsAsTheSlowestAndIsDrawn() throws Exception {
        open(solvers("dijkstra").withLimits(Limits.NONE.withMaxStates(20)), comparison -> {
            for (int i = 0; i < 50; i++) {
                comparison.add("easy " + i, CORRIDOR);
            }
            comparison.add("hard", MapFiles.parse("@" + ".".repeat(40) + "$"));
            comparison.end();
        });
        tab.click("#maps th:last-child button");
        assertThat(tab.texts(MAP_NAMES)).endsWith("hard");
        tab.click("#maps th:last-child button");
        assertThat(tab.texts(MAP_NAMES)).startsWith("hard");
        assertThat(tab.texts("#maps tr:nth-child(-n+3) .link")).hasSize(3);
        assertThat(tab.texts("#maps .link")).hasSize(32);
        assertThat(tab.texts("#growth-plot text")).contains("cut off");
        tab.click("#maps td button");
        tab.press(Tab.END);
        assertThat(tab.text(".panel b")).isEqualTo("20");
    }

    @Test
    void timeIsPlottedAgainstWhicheverOfKeysAndSizeVaries() throws Exception {
        open(
                solvers("bfs", "astar"),
                IntStream.of(5, 20, 50)
                        .mapToObj(side ->
                                Map.entry("side " + side, Family.named("noise").generate(side, 2, 1)))
                        .toList());
        assertThat(tab.texts("#growth-plot li")).containsExactly("bfs", "astar");
        assertThat(tab.texts("#growth-plot text")).contains("100", "1K");
        assertThat(pointsOnEachLine()).containsExactly("3", "3");
        tab.choose("#against", "keys");
        assertThat(pointsOnEachLine()).containsExactly("1", "1");
    }

    @Test
    void anUnprovenRouteIsPlayedAndSetAgainstTheBest() throws Exception {
        Solver roundabout = new Solver() {
            @Override
            public String name() {
                return "roundabout";
            }

            @Override
            public double promisedRatio() {
                return 2;
            }

            @Override
            public Outcome search(Search search) {
                return search.found(Fixtures.along(3, 2, 3, 2, 1, 2, 3, 4, 5));
            }
        };
        open(Fixtures.setup(HONEST, roundabout), List.of(Map.entry("one", CORRIDOR), Map.entry("two", CORRIDOR)));
        assertThat(tab.texts(".panel .found")).containsExactly("cost 8, unproven");
        assertThat(tab.text("#step-now")).isEqualTo("0 of 8");
        assertThat(tab.texts("#results tr:last-child td")).startsWith("roundabout", "found", "8", "1.333×");
        assertThat(tab.texts("#summary tr:last-child td"))
                .startsWith("roundabout", "0 of 2", "2")
                .endsWith("1.333×", "2 found");
        assertThat(tab.texts("#solved-plot li")).containsExactly("dijkstra", "roundabout (unproven)");
    }

    @Test
    void aProgramHasRowsAndNoPanel() throws Exception {
        Program six = new Program("six", List.of("sh", "-c", "echo 6"));
        open(solvers("dijkstra").withPrograms(List.of(six)), comparison -> {
            for (String map : List.of("a.@A$", "@$")) {
                comparison.add(TestCase.of(map, MapFiles.parse(map)).withFile(MapSource.of(map, map)));
            }
            comparison.end();
        });
        assertThat(tab.text("#map option:checked")).isEqualTo("@$");
        assertThat(tab.texts(".panel h3")).containsExactly("dijkstra");
        assertThat(tab.texts("#results tr:last-child td")).startsWith("six", "wrong", "6");
        assertThat(tab.texts("#summary tr:last-child td")).startsWith("six", "1 of 2");
        tab.choose("#measure", "expanded");
        assertThat(tab.texts("#maps td:last-child")).containsExactly("–", "wrong");
    }

    @Test
    void theBannerSaysWhoFailedWhereAndWhatWasRight() throws Exception {
        Program six = new Program("six", List.of("sh", "-c", "echo 6"));
        Program crash = new Program("crash", List.of("sh", "-c", "exit 3"));
        open(solvers("dijkstra").withPrograms(List.of(six, crash)), comparison -> {
            for (String map : List.of("a.@A$", "@#$")) {
                comparison.add(TestCase.of(map, MapFiles.parse(map)).withFile(MapSource.of(map, map)));
            }
            comparison.end();
        });
        assertThat(tab.texts("#failures summary"))
                .containsExactly("six is wrong on 1 of 2 maps: @#$", "crash failed on 2 of 2 maps: a.@A$, @#$");
        assertThat(tab.texts("#failures-here li"))
                .containsExactly("crash failed here. The answer is 6. It ended with status 3.");
        tab.click("#failures summary");
        tab.eventually(() -> assertThat(tab.text("#failures li")).isEqualTo("@#$ It printed 6. The answer is -1."));
        tab.click("#failures li button");
        assertThat(tab.texts("#failures-here b")).containsExactly("six is wrong here. ", "crash failed here. ");
    }

    @Test
    void enterOnAMapsLinkTakesTheFocusToThatMap() throws Exception {
        open(solvers("bfs"), List.of(Map.entry("one", CORRIDOR), Map.entry("two", CORRIDOR)));
        tab.evaluate("document.querySelector('#maps tr:last-child td button').focus() ?? true");
        tab.press(Tab.ENTER);
        assertThat(tab.text(":focus option:checked")).isEqualTo("two");
        tab.press(Tab.RIGHT);
        assertThat(tab.text(".where")).isEqualTo("Expanding (1,3)");
    }

    @Test
    void aRouteThatMeetsItsOwnLowerBoundIsNotCalledUnproven() throws Exception {
        open(solvers("greedy"), MapFiles.parse("@..$"));
        assertThat(tab.text(".panel .found")).isEqualTo("cost 3");
        assertThat(tab.text(".panel")).contains("lower bound 3");
    }

    @Test
    void countsAreStarredOnlyWhereTheyAreOfAnotherKindOfState() throws Exception {
        Solver fickle = Fixtures.solver("fickle", search -> {
            if (search.space().terrain().keyFlags() != 0) {
                search.countIn("key to key");
            }
            return HONEST.search(search);
        });
        open(Fixtures.setup(fickle), List.of(Map.entry("grid", MapFiles.parse("@.$")), Map.entry("keys", CORRIDOR)));
        assertThat(tab.text(".panel figcaption")).doesNotContain("*", "key to key");
        tab.choose("#map", "keys");
        assertThat(tab.text(".panel figcaption")).contains("* expanded", "* Its own kind of state: key to key");
        assertThat(tab.texts(".layer")).isEmpty();
    }

    @Test
    void namesStayText() throws Exception {
        Maze maze =
                MapFiles.parse("@.$").toBuilder().set(1, 2, Cell.key(HOSTILE)).build();
        open(
                Fixtures.setup(HONEST, Fixtures.solver(HOSTILE, Search::noRoute)),
                List.of(Map.entry(HOSTILE, maze), Map.entry("=1+1", maze)));
        assertThat(tab.texts(MAP_NAMES)).containsExactly(HOSTILE, "=1+1");
        assertThat(tab.texts(".panel h3")).contains(HOSTILE);
        assertThat(tab.text("#legend")).contains(HOSTILE);
        assertThat(tab.text("#failures")).contains(HOSTILE);
        assertThat(tab.texts("img, section script, script:not([type])")).isEmpty();
    }

    @Test
    void anInvalidMapSaysWhyInTheTableAndInPlaceOfItsPictures() throws Exception {
        open(solvers("bfs", "astar"), comparison -> {
            comparison.addInvalid("bad", "it has no start");
            comparison.add("good", CORRIDOR);
            comparison.end();
        });
        assertThat(tab.texts("#maps td")).startsWith("bad", "it has no start");
        tab.click("#maps td button");
        assertThat(tab.text("#no-picture")).endsWith("it has no start");
        assertThat(tab.texts(".panel")).isEmpty();
    }

    @Test
    void aPageOfOnlyAnInvalidMapSaysWhy() throws Exception {
        open(solvers("bfs"), comparison -> {
            comparison.addInvalid("bad", "it has no start");
            comparison.end();
        });
        assertThat(tab.evaluate("document.body.innerText").asString()).contains("it has no start");
    }

    @Test
    void aPageCutShortHasTheResultsSoFar() throws Exception {
        open(solvers("bfs"), comparison -> {
            comparison.add("first", CORRIDOR);
            comparison.add("second", CORRIDOR);
        });
        assertThat(tab.text("#warnings")).contains("cut short");
        assertThat(tab.texts(MAP_NAMES)).containsExactly("first", "second");
        assertThat(tab.texts("#results td")).startsWith("bfs", "solved", "6");
    }

    private List<String> pointsOnEachLine() {
        return tab.each("#growth-plot > svg .series", "element.getAttribute('d').match(/[ML]/g).length");
    }
}
