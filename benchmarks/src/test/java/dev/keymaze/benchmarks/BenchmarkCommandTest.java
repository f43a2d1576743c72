package dev.keymaze.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchmarkCommandTest {
    private final StringWriter text = new StringWriter();

    @Test
    void refusesAMisspeltContenderBeforeTimingAnything(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("map.txt"), "@.$");

        assertThat(run(folder.toString(), "--contenders", "astar,gdx-aster")).isEqualTo(2);
        assertThat(text.toString()).contains("gdx-aster").doesNotContain("states/s");
    }

    @Test
    void reportsARefusalAsARow(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("map.json"), """
                {"legend": {"~": {"type": "floor", "cost": 5}}, "rows": ["@~$"]}""");

        assertThat(run(folder.toString(), "--contenders", "jgrapht-bfs")).isZero();
        assertThat(text.toString()).containsPattern("map.json +jgrapht-bfs +unsupported");
    }

    @Test
    void goesOnWithoutABaselineThatCouldNotBeBuilt(@TempDir Path folder) throws IOException {
        Path map = Files.writeString(folder.resolve("map.txt"), "@.$");

        assertThat(run(
                        map.toString(),
                        "--contenders",
                        "cpp-bfs",
                        "--baseline",
                        folder.resolve("none").toString()))
                .isZero();
        assertThat(text.toString()).containsPattern("map.txt +cpp-bfs +not built");
    }

    @Test
    void takesTheRowsOfAScenarioFile(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.map"), "type octile\nheight 2\nwidth 2\nmap\n..\n..\n");
        String row = "0\ta.map\t2\t2\t0\t0\t1\t1\t1.41421\n";
        Path rows = Files.writeString(folder.resolve("a.map.scen"), "version 1\n" + row + row);

        assertThat(run(rows.toString(), "--contenders", "bfs")).isZero();
        assertThat(text.toString()).containsPattern("a.map.scen +bfs +unsupported");
    }

    private int run(String... args) {
        PrintWriter out = new PrintWriter(text, true);
        return BenchmarkCommand.commandLine().setOut(out).setErr(out).execute(args);
    }
}
