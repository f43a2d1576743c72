package dev.keymaze.lab.browser;

import static dev.keymaze.lab.compare.Fixtures.CORRIDOR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.lab.generate.Family;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LayoutTest extends InBrowsers {
    @BeforeEach
    void openSixSolvers() throws Exception {
        Maze dungeon = Family.named("dungeon").generate(30, 4, 1);
        open(
                solvers("astar", "bfs", "bfs01", "dijkstra", "greedy", "keygraph"),
                List.of(Map.entry("a-long-name/".repeat(8), dungeon), Map.entry("corridor", CORRIDOR)));
    }

    @Test
    void onALaptopTheThreeThatDifferMostOpenLargeWithTheirFirstLayersInView() {
        assertThat(tab.texts(".panel h3")).containsExactly("astar", "bfs", "greedy");
        assertThat(tab.texts(".where")).containsOnly("Not begun");
        assertThat(tab.box(".panel:last-child .layer").bottom())
                .isLessThanOrEqualTo(tab.box("#play").top());
        assertThat(tab.box("#play").bottom()).isLessThanOrEqualTo(800);
        assertThat(tab.box(".stage").width()).isGreaterThanOrEqualTo(300);
    }

    @Test
    void allCanBeTicked() {
        for (String solver : List.of("bfs01", "dijkstra", "keygraph")) {
            tab.click("#shown [value=" + solver + "]");
        }
        tab.reload();
        assertThat(tab.texts(".panel")).hasSize(6);
    }

    @Test
    void theHeatFadesForTheRoute() {
        tab.press(Tab.END);
        tab.eventually(() -> assertThat(tab.each(".panel > .stage .heat", "getComputedStyle(element).opacity"))
                .containsOnly("0.25"));
    }

    @Test
    void onAPhoneTheNameStaysInViewWithTheResults() {
        onAPhone();
        tab.click("#results td");
        assertThat(tab.box("#map-name").top()).isBetween(-1.0, 1.0);
        assertThat(tab.evaluate("scrollY").asInt()).isGreaterThan(844);
    }

    @Test
    void onAPhoneAMapAndThePlayerAreInViewTogether() {
        onAPhone();
        assertThat(tab.box(".stage").width()).isGreaterThanOrEqualTo(300);
        assertThat(tab.box(".costs").bottom()).isLessThan(tab.box("#play").top());
        for (String button : List.of("#back", "#play", "#on")) {
            assertThat(tab.box(button).bottom()).isLessThan(844);
            assertThat(tab.box(button).height()).isGreaterThanOrEqualTo(44);
        }
        tab.press(Tab.END);
        String end = tab.text("#step-now");
        tab.click("#back");
        assertThat(tab.text("#step-now")).isNotEqualTo(end);
        tab.click("#on");
        assertThat(tab.text("#step-now")).isEqualTo(end);
    }

    @Test
    void onAPhoneTheLegendsAndPlotsAreLegibleAndNothingSticksOut() {
        onAPhone();
        assertThat(tab.texts("#legend li")).anyMatch(caption -> caption.endsWith("door"));
        assertThat(tab.each(".legend li:not(#keyboard), .plot text", "element.getBoundingClientRect().height"))
                .map(Double::parseDouble)
                .allMatch(height -> height >= 13);
        assertThat(tab.evaluate("document.documentElement.scrollWidth").asInt()).isLessThanOrEqualTo(390);
    }

    @Test
    void exploredCellsStandOutFromTheFloorInBothThemes() {
        tab.choose("#map", "corridor");
        tab.press(Tab.END);
        double before = leastContrast();
        String paper =
                tab.each("body", "getComputedStyle(element).backgroundColor").get(0);
        tab.click("#theme");
        assertThat(tab.each("body", "getComputedStyle(element).backgroundColor"))
                .doesNotContain(paper);
        assertThat(List.of(before, leastContrast())).allMatch(contrast -> contrast > 1.75);
    }

    private void onAPhone() {
        tab.resize(390, 844);
        tab.reload();
    }

    /** Returns the least ratio of luminances, as WCAG reckons it, between the floor and any pixel of heat. */
    private double leastContrast() {
        return tab.evaluate("""
                (() => {
                  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
                  const light = ([r, g, b]) => 0.05 + 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
                  const floor = light(getComputedStyle(document.querySelector('.km-floor')).fill.match(/\\d+/g));
                  const pen = document.querySelector('.panel:nth-child(2) canvas').getContext('2d');
                  const heat = [0, 1, 2, 3].map((x) => light(pen.getImageData(x, 0, 1, 1).data));
                  return Math.min(...heat.map((cell) => Math.max(cell / floor, floor / cell)));
                })()""").asDouble();
    }
}
