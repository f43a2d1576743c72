package dev.keymaze.lab.browser;

import static dev.keymaze.lab.compare.Fixtures.CORRIDOR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.io.MapFiles;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AddressTest extends InBrowsers {
    private static final String BY_COST = "#maps th:nth-child(3) button";
    private static final String MAP_NAMES = "#maps td:first-child";

    @BeforeEach
    void openThreeMaps() throws Exception {
        open(
                solvers("bfs", "dijkstra"),
                List.of(
                        Map.entry("six", CORRIDOR),
                        Map.entry("ten & #2", MapFiles.parse("@.........$")),
                        Map.entry("one", MapFiles.parse("@$"))));
    }

    @Test
    void backAndForwardKeepTheNameWithItsPicturesAndItsStep() {
        tab.press(Tab.END, Tab.LEFT, Tab.LEFT);
        tab.choose("#map", "ten & #2");
        tab.press(Tab.END, Tab.LEFT);
        tab.click("#maps tr:last-child td button");
        assertThat(shown()).containsExactly("one", "cost 1", "0 of 1");
        tab.travel(-1);
        assertThat(shown()).containsExactly("ten & #2", "cost 10", "9 of 10");
        tab.travel(-1);
        assertThat(shown()).containsExactly("six", "cost 6", "4 of 6");
        tab.travel(1);
        assertThat(shown()).containsExactly("ten & #2", "cost 10", "9 of 10");
    }

    @Test
    void backUndoesASortAndATick() {
        tab.click("#shown input");
        tab.click(BY_COST);
        tab.travel(-1);
        assertThat(tab.texts(MAP_NAMES)).containsExactly("six", "ten & #2", "one");
        assertThat(tab.texts(".panel h3")).containsExactly("dijkstra");
        tab.travel(-1);
        assertThat(tab.texts(".panel h3")).containsExactly("bfs", "dijkstra");
        assertThat(tab.each("#shown input", "element.checked")).containsOnly("true");
    }

    @Test
    void aReloadKeepsTheMapTheSortTheMomentAndTheTicks() {
        tab.choose("#map", "ten & #2");
        tab.click("#shown input");
        tab.press(Tab.HOME, Tab.RIGHT, Tab.RIGHT, Tab.RIGHT);
        tab.click(BY_COST);
        tab.choose("#measure", "cost");
        tab.reload();
        assertThat(shown()).startsWith("ten & #2", "cost 10");
        assertThat(tab.texts(".panel h3")).containsExactly("dijkstra");
        assertThat(tab.each("#shown input", "element.checked")).containsExactly("false", "true");
        assertThat(tab.text("#tick-now")).isEqualTo("3 of 10");
        assertThat(tab.texts("#maps td:last-child")).containsExactly("1", "6", "10");
    }

    @Test
    void theLastOfManyQuickStepsReachesTheAddress() {
        tab.press(Tab.END, Tab.LEFT, Tab.LEFT, Tab.LEFT);
        tab.eventually(
                () -> assertThat(tab.evaluate("location.hash").asString()).isEqualTo("#step=3"));
        tab.reload();
        assertThat(shown()).endsWith("3 of 6");
    }

    @Test
    void leavingThePageAndComingBackKeepsTheNameWithItsPictures() {
        tab.choose("#map", "one");
        tab.open(address() + "?elsewhere");
        tab.leave();
        tab.eventually(() -> assertThat(shown()).containsExactly("one", "cost 1", "0 of 1"));
    }

    @Test
    void aSortOutlastsEveryOtherChoice() {
        tab.click(BY_COST);
        tab.click(BY_COST);
        tab.click("#results th button");
        tab.click("#results th button");
        tab.choose("#measure", "expanded");
        tab.click("#shown input");
        assertThat(tab.texts(MAP_NAMES)).containsExactly("ten & #2", "six", "one");
        assertThat(tab.texts("#results td:first-child")).containsExactly("dijkstra", "bfs");
    }

    @Test
    void anAddressThatMakesNoSenseShowsTheUsualPage() {
        tab.open(address() + "?new#map=gone&step=-4&expanded=x&sort-maps=99&measure=%3C&against=toString&theme=%");
        assertThat(shown()).containsExactly("six", "cost 6", "0 of 6");
        assertThat(tab.texts(MAP_NAMES)).containsExactly("six", "ten & #2", "one");
    }

    private List<String> shown() {
        return List.of(tab.text("#map option:checked"), tab.text(".panel .solved"), tab.text("#step-now"));
    }
}
