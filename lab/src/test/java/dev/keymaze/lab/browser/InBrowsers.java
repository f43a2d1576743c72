package dev.keymaze.lab.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.lab.compare.Comparison;
import dev.keymaze.lab.compare.Fixtures;
import dev.keymaze.lab.compare.Setup;
import dev.keymaze.lab.report.Reports;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs a class of tests in each browser, each in a new tab. Any fails if the page logs or fetches anything. */
@ParameterizedClass
@EnumSource(Browser.class)
abstract class InBrowsers {
    /** Adds the maps of a comparison. */
    interface Script {
        void run(Comparison comparison) throws Exception;
    }

    private static BidiSession session;

    @Parameter
    Browser browser;

    @TempDir
    private Path folder;

    Tab tab;

    @BeforeParameterizedClassInvocation
    static void start(Browser browser, @TempDir Path home) throws IOException {
        session = new BidiSession(browser, home);
    }

    @AfterParameterizedClassInvocation
    static void stop() {
        session.close();
    }

    @BeforeEach
    void openTab() {
        tab = new Tab(session);
    }

    @AfterEach
    void thereWasNoErrorAndNoRequestButForThePage() {
        tab.close();
        assertThat(tab.console()).isEmpty();
        assertThat(tab.requests()).allMatch(url -> url.startsWith(address()) || url.startsWith("data:"));
    }

    static Setup solvers(String... names) {
        return Fixtures.setup(Stream.of(names).map(Solvers::named).toArray(Solver[]::new))
                .withRepeats(1);
    }

    void open(Setup setup, Maze maze) throws Exception {
        open(setup, List.of(Map.entry("map", maze)));
    }

    void open(Setup setup, List<Map.Entry<String, Maze>> maps) throws Exception {
        open(setup, comparison -> {
            for (Map.Entry<String, Maze> map : maps) {
                comparison.add(map.getKey(), map.getValue());
            }
            comparison.end();
        });
    }

    void open(Setup setup, Script script) throws Exception {
        Setup patient = setup.withLimits(setup.limits().withTimeout(BidiSession.PATIENCE));
        try (Writer out = Files.newBufferedWriter(page());
                Comparison comparison = Comparison.begin(patient, List.of(Reports.html(out)))) {
            script.run(comparison);
        }
        tab.open(address());
    }

    String address() {
        return page().toUri().toString();
    }

    private Path page() {
        return folder.resolve("page.html");
    }
}
