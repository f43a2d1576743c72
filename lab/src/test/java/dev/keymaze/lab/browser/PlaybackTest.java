package dev.keymaze.lab.browser;

import static dev.keymaze.lab.compare.Fixtures.CORRIDOR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapFiles;
import dev.keymaze.lab.browser.Tab.Box;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlaybackTest extends InBrowsers {
    private static final Maze LINE = MapFiles.parse("....@....$");

    @Test
    void statesAppearInTheOrderExpandedOnOneClock() throws Exception {
        open(solvers("bfs", "astar"), LINE);
        assertThat(searched()).containsExactly("....o.....", "....o.....");
        tab.press(Tab.RIGHT, Tab.RIGHT, Tab.RIGHT);
        assertThat(searched()).containsExactly("..oxxxo...", "...oxxxo..");
        assertThat(tab.texts(".panel b")).containsExactly("3", "3");

        tab.press("]");
        assertThat(tab.texts(".where"))
                .endsWith("Search over")
                .first()
                .asString()
                .startsWith("Expanding (1,");
        assertThat(searched()).containsExactly(".oxxxxxo..", "...oxxxxxo");
    }

    @Test
    void onAWorldPositionsAreCountedWithinAPart() throws Exception {
        open(solvers("bfs"), MapFiles.parse("""
                {"rows": ["@..$"], "parts": [{"name": "hall", "row": 1, "column": 1, "rows": 1, "columns": 1},
                                             {"name": "yard", "row": 1, "column": 2, "rows": 1, "columns": 3}]}"""));
        tab.press(Tab.HOME, Tab.RIGHT, Tab.RIGHT);
        assertThat(tab.text(".where")).isEqualTo("Expanding yard(1,1)");
        tab.press(Tab.END);
        assertThat(tab.text(".where")).isEqualTo("At yard(1,3)");
    }

    @Test
    void theKeysInHandAreThoseOfTheStateExpanded() throws Exception {
        open(solvers("dijkstra"), MapFiles.parse("@baAB$"));
        tab.press(Tab.HOME, Tab.RIGHT);
        assertThat(held()).isEmpty();
        tab.click("#on");
        assertThat(tab.text(".where")).isEqualTo("Expanding (1,2)");
        assertThat(held()).containsExactly("b");
        tab.click("#back");
        assertThat(held()).isEmpty();
    }

    @Test
    void theStateInHandIsRingedWithItsCostAndItsEstimate() throws Exception {
        open(solvers("dijkstra", "astar"), LINE);
        tab.press(Tab.RIGHT);
        assertThat(tab.texts(".costs")).containsExactly("cost so far 0", "cost so far 0, estimate 5");
        assertThat(tab.texts(".waiting")).containsOnly("2 on the frontier");
        tab.press(Tab.RIGHT, Tab.RIGHT);
        assertThat(tab.texts(".costs")).containsExactly("cost so far 1", "cost so far 2, estimate 3");
        Box stage = tab.box(".panel:last-child .stage");
        Box ring = tab.box(".panel:last-child .ring");
        assertThat((ring.left() + ring.width() / 2 - stage.left()) / stage.width())
                .isBetween(0.64, 0.66);
    }

    @Test
    void aPickupLeadsIntoALayerThatThenLightsUp() throws Exception {
        open(solvers("bfs"), MapFiles.parse("a@.A$"));
        assertThat(tab.text("#lesson")).contains("A state is");
        assertThat(tab.each(".layer:not(.unreached)", "element.title")).containsExactly("With no keys");
        assertThat(tab.texts(".arrows path:not(.later)[d]")).isEmpty();
        tab.press(Tab.RIGHT);
        assertThat(painted(".layer canvas")).containsExactly(".xo..", "o....");
        tab.eventually(
                () -> assertThat(tab.texts(".arrows path:not(.later)[d]")).hasSize(1));
        Box arrow = tab.box(".arrows path[d]");
        Box second = tab.box(".layer + .layer .stage");
        assertThat((arrow.right() - second.left()) / second.width()).isBetween(0.05, 0.2);
        tab.press(Tab.RIGHT, Tab.RIGHT);
        assertThat(tab.each(".layer.current", "element.title")).containsExactly("With a");
        tab.press("]");
        assertThat(painted(".layer canvas")).containsExactly(".xx..", "xxxxo");
        assertThat(tab.each(".layer.current", "element.title")).containsExactly("With no keys");
        tab.press(Tab.RIGHT);
        assertThat(tab.each(".layer.current", "element.title")).containsExactly("With a");
    }

    @Test
    void layersThatAreTooManyToShowAreCounted() throws Exception {
        open(solvers("bfs"), MapFiles.parse("@abcdefghijk.K$"));
        assertThat(tab.texts(".layer")).hasSize(8);
        assertThat(tab.text(".rest")).isEqualTo("and 4 more layers");
    }

    @Test
    void untickingASolverDoesNotPauseThePlay() throws Exception {
        open(solvers("bfs", "astar"), MapFiles.parse("@" + ".".repeat(500) + "$"));
        tab.click("#play");
        tab.click("#shown input");
        String then = tab.text("#tick-now");
        assertThat(tab.texts(".panel h3")).containsExactly("astar");
        assertThat(tab.text("#play")).isEqualTo("Pause");
        tab.eventually(() -> assertThat(tab.text("#tick-now")).isNotEqualTo(then));
    }

    @Test
    void playRunsThroughTheSearchAndThenTheRoute() throws Exception {
        open(solvers("dijkstra"), CORRIDOR);
        assertThat(tab.text(".where")).isEqualTo("Not begun");
        tab.evaluate("""
                new MutationObserver(() => seen.add(document.querySelector('.where').textContent))
                  .observe(document.querySelector('.where'), { childList: true }) ?? (window.seen = new Set())""");
        tab.click("#play");
        tab.eventually(() -> assertThat(tab.evaluate("[...seen]").valueStream().map(text -> text.asString()))
                .startsWith("Not begun")
                .contains("At (1,3)", "At (1,5)"));
        tab.eventually(() -> assertThat(tab.text("#play")).isEqualTo("Play"));
        assertThat(tab.text("#step-now")).isEqualTo("6 of 6");
    }

    @Test
    void aSampledSearchStillSpreadsInOrderAndEndsWhole() throws Exception {
        Maze wide = MapFiles.parse("@" + ".".repeat(12_798) + "$");
        open(solvers("dijkstra"), wide);
        tab.press(Tab.END);
        assertThat(searched()).containsExactly("x".repeat(127) + "o");
        assertThat(tab.text("#tick-now")).isEqualTo("12,799 of 12,799");
        tab.open(address() + "#expanded=6450");
        tab.eventually(() -> assertThat(searched()).containsExactly("x".repeat(64) + "o" + ".".repeat(63)));
        assertThat(tab.text(".where")).isEqualTo("Near (1,6401)");
    }

    @Test
    void theSliderMovesTheWalkerAndTheDoorOpens() throws Exception {
        open(solvers("dijkstra"), CORRIDOR);
        tab.press(Tab.END);
        tab.clickAlong("#step", 0.01);
        assertThat(walkerColumns()).containsExactly(3);
        assertThat(tab.texts(".km-spent")).isEmpty();
        tab.clickAlong("#step", 0.99);
        assertThat(walkerColumns()).containsExactly(5);
        assertThat(tab.texts(".km-spent")).hasSize(2);
    }

    @Test
    void theKeyboardMovesTheWalker() throws Exception {
        open(solvers("dijkstra"), CORRIDOR);
        tab.press(Tab.END);
        tab.press(Tab.LEFT);
        assertThat(walkerColumns()).containsExactly(4);
        tab.press("[");
        assertThat(walkerColumns()).containsExactly(1);
        assertThat(held()).containsExactly("a");
        tab.press(Tab.LEFT);
        assertThat(held()).isEmpty();
        tab.press(Tab.END);
        assertThat(walkerColumns()).containsExactly(5);
    }

    @Test
    void theWalkerFollowsAJump() throws Exception {
        Maze portals = MapFiles.parse("@.#$").toBuilder()
                .add(1, 2, Cell.portal("p", 1))
                .add(1, 4, Cell.portal("p", 1))
                .build();
        open(solvers("dijkstra"), portals);
        tab.press(Tab.END);
        assertThat(walkerColumns()).containsExactly(4);
    }

    @Test
    void eachOfATeamHasItsOwnMarkAndAHandOverMovesNone() throws Exception {
        Maze team = Maze.builder(1, 5)
                .walkers(2)
                .set(1, 1, Cell.START)
                .set(1, 2, Cell.key("a"))
                .set(1, 3, Cell.WALL)
                .set(1, 4, Cell.START)
                .set(1, 5, Cell.EXIT.and(Cell.door("a")))
                .build();
        open(solvers("dijkstra"), team);
        tab.press(Tab.END);
        assertThat(walkerColumns()).containsExactly(2, 5);
        assertThat(tab.each(".walker", "getComputedStyle(element).fill")).doesNotHaveDuplicates();
        tab.press(Tab.LEFT);
        assertThat(walkerColumns()).containsExactly(2, 4);
        tab.press(Tab.LEFT);
        assertThat(walkerColumns()).containsExactly(2, 4);
        tab.press(Tab.LEFT);
        assertThat(walkerColumns()).containsExactly(1, 4);
    }

    @Test
    void itemsAreCountedAlongTheRoute() throws Exception {
        Maze toll = MapFiles.parse("@..$").toBuilder()
                .set(1, 2, Cell.item("coin", 5))
                .set(1, 3, Cell.lock("coin", 2))
                .build();
        open(solvers("dijkstra"), toll);
        tab.press(Tab.END);
        assertThat(tab.texts(".held span")).containsExactly("3");
        tab.press(Tab.LEFT, Tab.LEFT);
        assertThat(tab.texts(".held span")).containsExactly("5");
    }

    @Test
    void aDiagonalRouteIsWalkedAndPricedInSteps() throws Exception {
        open(
                solvers("astar"),
                MapFiles.parse("@..\n...\n..$").toBuilder()
                        .moves(Neighbourhood.OCTILE)
                        .build());
        tab.press(Tab.END);
        assertThat(tab.text(".panel .solved")).isEqualTo("cost 2.82842712");
        tab.press(Tab.LEFT);
        assertThat(tab.text(".where")).isEqualTo("At (2,2)");
    }

    @Test
    void spacePlaysAfterAClickAndWorksAControlAfterATab() throws Exception {
        open(solvers("bfs", "astar"), LINE);
        for (String control : List.of("#theme", "#shown input")) {
            tab.click(control);
            String chosen = choices();
            tab.press(Tab.HOME, " ");
            tab.eventually(() -> assertThat(tab.text("#tick-now")).doesNotStartWith("0 "));
            tab.press(Tab.HOME);
            assertThat(choices()).isEqualTo(chosen);
        }
        tab.press(Tab.TAB_KEY, " ");
        assertThat(tab.texts(".panel")).isEmpty();
    }

    private List<String> held() {
        return tab.each(".held", "element.title");
    }

    @Test
    void guardsWalkAndHazardsBlinkAsTheRoutePlays() throws Exception {
        open(solvers("astar"), MapFiles.parse("""
                {"legend": {"g": {"type": "guard", "path": "RRLL", "looks": "R"}, "^": {"type": "hazard", "pattern": "x.x"}},
                 "rows": ["g...#^", "######", "@....$"]}"""));
        assertThat(unsafeColumns()).isEmpty();
        tab.press(Tab.END);
        assertThat(tab.text(".where")).isEqualTo("At (3,6)");
        assertThat(columns(".guard")).containsExactly(2);
        assertThat(unsafeColumns()).containsExactly("2 3 6");
        assertThat(tab.texts(".features use.later")).hasSize(1);
        tab.press(Tab.LEFT);
        assertThat(columns(".guard")).containsExactly(1);
        assertThat(unsafeColumns()).containsExactly("1 2");
        tab.press(Tab.HOME);
        assertThat(unsafeColumns()).isEmpty();
        assertThat(tab.texts(".features use.later")).isEmpty();
    }

    private List<String> unsafeColumns() {
        return tab.each(".panel :not(.later) > .unsafe", """
                [1, 2, 3, 4, 5, 6].filter((column) => element.isPointInFill(new DOMPoint(20 * column - 10, 10))).join(' ')""");
    }

    /** Goes by where the elements are on the screen, on a map that is 6 cells wide. */
    private List<Integer> columns(String selector) {
        Box floor = tab.box(".panel .km-floor");
        return tab
                .each(selector, "element.getBoundingClientRect().x + element.getBoundingClientRect().width / 2")
                .stream()
                .map(x -> 1 + (int) (6 * (Double.parseDouble(x) - floor.left()) / floor.width()))
                .toList();
    }

    private String choices() {
        return tab.each("html", "element.style.colorScheme") + " " + tab.texts(".panel h3");
    }

    private List<String> searched() {
        return painted(".panel > .stage canvas");
    }

    /** Returns the top row of each canvas: an x where states are expanded, and an o on the frontier. */
    private List<String> painted(String canvases) {
        return tab.each(canvases, """
                [...new Uint32Array(element.getContext('2d').getImageData(0, 0, element.width, 1).data.buffer)]
                  .map((pixel) => [pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255].join(', '))
                  .map((rgb) => rgb === '0, 0, 0' ? '.'
                    : getComputedStyle(document.querySelector('#frontier')).backgroundImage.includes(rgb) ? 'o' : 'x')
                  .join('')""");
    }

    /** Goes by where the walkers are on the screen. */
    private List<Integer> walkerColumns() {
        Box floor = tab.box(".panel .km-floor");
        return tab
                .each(".panel .walker", "element.getBoundingClientRect().x + element.getBoundingClientRect().width / 2")
                .stream()
                .map(x -> 1 + (int) ((Double.parseDouble(x) - floor.left()) / floor.height()))
                .toList();
    }
}
