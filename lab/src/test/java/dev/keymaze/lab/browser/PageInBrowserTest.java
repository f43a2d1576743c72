package dev.keymaze.lab.browser;

import static dev.keymaze.lab.compare.Fixtures.CORRIDOR;
import static dev.keymaze.lab.compare.Fixtures.HONEST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapFiles;
import dev.keymaze.lab.compare.Comparison;
import dev.keymaze.lab.compare.Fixtures;
import dev.keymaze.lab.compare.Setup;
import dev.keymaze.lab.report.Reports;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

class PageInBrowserTest {
    private static final String HOSTILE = "<script>console.error(1)</script><img src=x onerror=console.error(2)><!--";
    private static final Pattern ADDRESS = Pattern.compile("\"url\":\"([^\"]*)\"");
    private static final List<Solver> SOLVERS = List.of(Solvers.named("bfs"), HONEST);

    private static ChromeDriver browser;

    @TempDir
    private Path folder;

    private Path page;

    @BeforeAll
    static void start() {
        browser = Chromium.start();
        browser.get("about:blank");
        browser.manage().logs().get(LogType.PERFORMANCE);
    }

    @AfterAll
    static void stop() {
        browser.quit();
    }

    @AfterEach
    void thereWasNoConsoleErrorAndNoRequestButForThePage() {
        assertThat(browser.manage().logs().get(LogType.BROWSER)).isEmpty();
        assertThat(browser.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
                        .map(LogEntry::getMessage)
                        .filter(event -> event.contains("\"Network.requestWillBeSent\""))
                        .flatMap(event -> ADDRESS.matcher(event).results())
                        .map(address -> address.group(1))
                        .filter(address -> !address.startsWith("data:")))
                .containsOnly(page.toUri().toString());
    }

    @Test
    void theSliderMovesTheWalkerAndTheDoorOpens() throws Exception {
        open(SOLVERS, List.of(Map.entry("corridor", CORRIDOR)));
        assertThat(all(".panel image")).hasSize(2);
        assertThat(walkerColumn()).isEqualTo(3);
        assertThat(all(".spent")).isEmpty();

        WebElement slider = one("#step");
        new Actions(browser)
                .dragAndDropBy(slider, slider.getRect().width / 2 - 2, 0)
                .perform();
        assertThat(one("#position").getText()).isEqualTo("step 6 of 6");
        assertThat(walkerColumn()).isEqualTo(5);
        assertThat(all(".panel:first-child .spent")).hasSize(2);
    }

    @Test
    void theKeyboardMovesTheWalker() throws Exception {
        open(SOLVERS, List.of(Map.entry("corridor", CORRIDOR)));
        assertThat(columnAfter(Keys.ARROW_RIGHT)).isEqualTo(2);
        assertThat(columnAfter(Keys.END)).isEqualTo(5);
        assertThat(columnAfter(Keys.ARROW_LEFT)).isEqualTo(4);
        assertThat(columnAfter(Keys.HOME)).isEqualTo(3);
        assertThat(columnAfter("]")).isEqualTo(1);
        assertThat(one(".where").getText()).isEqualTo("At (1,1), keys 1 of 1");
    }

    @Test
    void theWalkerFollowsAJump() throws Exception {
        Maze portals = MapFiles.parse("@.#$").toBuilder()
                .add(1, 2, Cell.portal("p", 1))
                .add(1, 4, Cell.portal("p", 1))
                .build();
        open(SOLVERS, List.of(Map.entry("portals", portals)));
        assertThat(columnAfter(Keys.END)).isEqualTo(4);
    }

    @Test
    void theTableSortsByNumberBothWaysAndLeadsToEachMap() throws Exception {
        open(
                SOLVERS,
                List.of(
                        Map.entry("six", CORRIDOR),
                        Map.entry("none", MapFiles.parse("@#$")),
                        Map.entry("ten", MapFiles.parse("@.........$")),
                        Map.entry("one", MapFiles.parse("@$"))));
        assertThat(all("#plot .name")).hasSize(2);
        one("#maps th:nth-child(3) button").click();
        assertThat(texts("#maps td:first-child")).containsExactly("one", "six", "ten", "none");
        one("#maps th:nth-child(3) button").click();
        assertThat(texts("#maps td:first-child")).containsExactly("ten", "six", "one", "none");

        one("#maps td button").click();
        assertThat(one("#position").getText()).isEqualTo("step 0 of 10");
    }

    @Test
    void namesStayText() throws Exception {
        Maze maze =
                MapFiles.parse("@.$").toBuilder().set(1, 2, Cell.key(HOSTILE)).build();
        open(
                List.of(HONEST, Fixtures.solver(HOSTILE, Search::noRoute)),
                List.of(Map.entry(HOSTILE, maze), Map.entry("=1+1", maze)));
        assertThat(texts("#maps td:first-child")).containsExactly(HOSTILE, "=1+1");
        assertThat(texts(".panel h3")).contains(HOSTILE);
        assertThat(one("#legend").getText()).contains("<script>console.error(1)</script>");
        assertThat(one("#warnings").getText()).contains(HOSTILE);
        assertThat(all("img, section script, script:not([type])")).isEmpty();
    }

    @Test
    void theThemeButtonRepaintsThePageAndTheHeat() throws Exception {
        open(SOLVERS, List.of(Map.entry("corridor", CORRIDOR)));
        String paper = one("body").getCssValue("background-color");
        String heat = one(".panel image").getDomAttribute("href");
        one("#theme").click();
        assertThat(one("body").getCssValue("background-color")).isNotEqualTo(paper);
        assertThat(one(".panel image").getDomAttribute("href")).isNotEqualTo(heat);
    }

    @Test
    void aPageOfOnlyAnInvalidMapSaysSo() throws Exception {
        page = folder.resolve("invalid.html");
        try (Writer out = Files.newBufferedWriter(page);
                Comparison comparison = Comparison.begin(Setup.of(SOLVERS), List.of(Reports.html(out)))) {
            comparison.addInvalid("bad", "no start");
            comparison.end();
        }
        browser.get(page.toUri().toString());
        assertThat(texts("#maps td")).contains("bad", "invalid");
    }

    private void open(List<Solver> solvers, List<Map.Entry<String, Maze>> maps) throws Exception {
        page = folder.resolve("page.html");
        try (Writer out = Files.newBufferedWriter(page)) {
            Fixtures.compare(Setup.of(solvers), Reports.html(out), maps);
        }
        browser.get(page.toUri().toString());
    }

    private static int columnAfter(CharSequence key) {
        new Actions(browser).sendKeys(key).perform();
        return walkerColumn();
    }

    /** Goes by where the walker is on the screen. */
    private static int walkerColumn() {
        var floor = one(".panel .km-floor").getRect();
        var walker = one(".panel .walker").getRect();
        return 1 + (walker.x + walker.width / 2 - floor.x) / floor.height;
    }

    private static WebElement one(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static List<WebElement> all(String selector) {
        return browser.findElements(By.cssSelector(selector));
    }

    private static List<String> texts(String selector) {
        return all(selector).stream().map(WebElement::getText).toList();
    }
}
