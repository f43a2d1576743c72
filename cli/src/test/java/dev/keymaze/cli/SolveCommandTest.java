package dev.keymaze.cli;

import static dev.keymaze.cli.Run.SAMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {
    private static final String SWAMP =
            "{\"legend\": {\"~\": {\"type\": \"floor\", \"cost\": 5}}, \"rows\": [\"@~$\"]}";

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void printsTheRouteOnASecondLine() {
        assertThat(Run.withInput("a@A$", "solve", "--route"))
                .isEqualTo(Run.printing(0, "4", "(1,2) (1,1) (1,2) (1,3) (1,4)"));
    }

    @Test
    void aPartsNameCannotActOnTheTerminal() {
        String world = """
                {"rows": ["@$"], "parts": [{"name": "a\\u001b", "row": 1, "column": 1, "rows": 1, "columns": 2}]}""";
        assertThat(Run.withInput(world, "solve", "--route"))
                .isEqualTo(Run.printing(0, "1", "a\\u001B(1,1) a\\u001B(1,2)"));
    }

    @Test
    void optionsReplaceTheStartTheExitsAndTheGoal() {
        assertThat(Run.withInput("a.@.$", "solve", "--from", "1,4").out()).isEqualTo("1\n");
        assertThat(Run.withInput("a.@.$", "solve", "--to", "(1, 2)").out()).isEqualTo("1\n");
        assertThat(Run.withInput("a.@.$", "solve", "--goal", "all-keys-then-exit")
                        .out())
                .isEqualTo("6\n");
    }

    @Test
    void jsonNamesTheSolverThatRanAndItsCounters() {
        assertThat(Run.withInput("a@A$", "solve", "--json", "--solver", "bfs").out())
                .startsWith("{\"map\":\"-\",\"solver\":\"bfs\",\"status\":\"solved\",\"cost\":4,"
                        + "\"route\":[[1,2],[1,1],[1,2],[1,3],[1,4]],\"keys\":[\"a\"],")
                .containsPattern("\"expanded\":\\d+,\"generated\":\\d+,\"millis\":\\d+\\.\\d{3}}\n$");
        assertThat(Run.withInput("@#$", "solve", "--json").out())
                .contains("\"status\":\"no-route\"")
                .doesNotContain("auto", "cost");
        assertThat(Run.withInput("@@$", "solve", "--json").out())
                .startsWith("{\"map\":\"-\",\"status\":\"invalid\",\"reason\":\"standard input: line 1, column 2: ");
    }

    @Test
    void aLimitIsNeverNoRoute() {
        Run run = Run.keymaze("solve", SAMPLE, "--solver", "dijkstra", "--max-states", 5);

        assertThat(run.status()).isEqualTo(3);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("the limit on states was reached (lower bound ");
        assertThat(Run.keymaze("solve", SAMPLE, "--solver", "dijkstra", "--max-states", 5, "--json")
                        .out())
                .contains("\"status\":\"limit\",\"lowerBound\":", "\"expanded\":5,");
    }

    @Test
    void aRefusalNamesASolverThatTakesTheMap() {
        Run run = Run.withInput(SWAMP, "solve", "--solver", "bfs");

        assertThat(run.status()).isEqualTo(4);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("keymaze: standard input: bfs does not take this map: ");
        String other = run.err().replaceAll("(?s).*--solver (\\S+) does.*", "$1");
        assertThat(Run.withInput(SWAMP, "solve", "--solver", other)).isEqualTo(Run.printing(0, "6"));
    }

    @Test
    void oneFailureDoesNotStopTheRestAndTheGravestStatusWins() throws IOException {
        Path swamp = write("a.json", SWAMP);
        Path longWay = write("b.txt", "@........$");
        Path walled = write("c.txt", "@#$");
        Path missing = folder.resolve("missing.txt");

        Run run = Run.keymaze("solve", "--solver", "bfs", "--max-states", 3, swamp, missing, longWay, walled);

        assertThat(run.out().lines())
                .containsExactly(
                        swamp + "\tunsupported", missing + "\tinvalid", longWay + "\tlimit", walled + "\tno-route");
        assertThat(run.status()).isEqualTo(2);
        assertThat(Run.keymaze("solve", "--solver", "bfs", "--max-states", 3, folder)
                        .status())
                .isEqualTo(3);
        assertThat(Run.keymaze("solve", "--solver", "bfs", folder).status()).isEqualTo(4);
    }

    @Test
    void aDirectoryOfOneMapStillNamesIt() throws IOException {
        Path map = write("only.txt", "@$");

        assertThat(Run.keymaze("solve", folder)).isEqualTo(Run.printing(0, map + "\t1"));
    }

    @Test
    void aScenarioFileStandsForItsRowsAndTheLegendIsNoMap() throws IOException {
        write("a.map", "type octile\nheight 1\nwidth 4\nmap\n..@.\n");
        Path rows = write("a.scen", "version 1\n0\ta.map\t4\t1\t0\t0\t1\t0\t1\n0\ta.map\t4\t1\t0\t0\t3\t0\t0\n");
        Path legend = write("b.json", "{}");
        Path last = write("c.txt", "@.$");

        assertThat(Run.keymaze("solve", folder, "--legend", legend))
                .isEqualTo(Run.printing(0, rows + "#1\t1", rows + "#2\tno-route", last + "\t2"));
    }

    @Test
    void manyMapsComeOutInOrder() throws IOException {
        List<String> expected = new ArrayList<>();
        for (int i = 100; i < 400; i++) {
            int length = i % 7 == 0 ? 50 * i : i;
            expected.add(write(i + ".txt", "@" + ".".repeat(length - 1) + "$") + "\t" + length);
        }

        assertThat(Run.keymaze("solve", folder).out().lines()).containsExactlyElementsOf(expected);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "no file there can have such a name")
    void aFileNameCannotActOnTheTerminal() throws IOException {
        write("a\033[2J\tb.txt", "@@");

        Run run = Run.keymaze("solve", folder);

        assertThat(run.out()).endsWith("a\\u001B[2J\\u0009b.txt\tinvalid\n");
        assertThat(run.err()).doesNotContain("\033").hasLineCount(1);
    }

    @Test
    void drawsInColourOnlyOnATerminalThatHasNotAskedForNone() {
        assertThat(drawing(true, false)).contains("\033[");
        assertThat(drawing(true, true)).isEqualTo(drawing(false, false)).startsWith("2\n@───$\n");
    }

    private static String drawing(boolean terminal, boolean noColor) {
        FakeStreams streams = FakeStreams.withInput("@.$");
        streams.outIsTerminal = terminal;
        streams.errIsTerminal = true;
        streams.noColor = noColor;
        return Run.on(streams, "solve", "--show").out();
    }

    @Test
    void oneMazeOfAListIsAMapOfItsOwn() throws IOException {
        write("a.map", "type octile\nheight 1\nwidth 4\nmap\n....\n");
        Path rows = write("a.scen", "version 1\n0\ta.map\t4\t1\t0\t0\t1\t0\t1\n0\ta.map\t4\t1\t0\t0\t3\t0\t3\n");

        assertThat(Run.keymaze("solve", rows + "#2")).isEqualTo(Run.printing(0, "3"));
        assertThat(Run.keymaze("solve", rows + "#2", rows + "#3", rows + "#1")
                        .out()
                        .lines())
                .containsExactly(rows + "#2\t3", rows + "#3\tinvalid", rows + "#1\t1");
        assertThat(Run.keymaze("convert", rows + "#2", "--as", "json", "-o", rows)
                        .err())
                .contains("is an input");
    }

    @Test
    void aRouteWithNoProofIsAnAnswerThatSaysSo() {
        Run run = Run.withInput("a@A$", "solve", "--solver", "astar:weight=1.5", "--route");

        assertThat(run.status()).isZero();
        assertThat(run.out()).isEqualTo("4\n(1,2) (1,1) (1,2) (1,3) (1,4)\n");
        assertThat(run.err()).contains("not proven cheapest (lower bound ");
        assertThat(Run.withInput("@$", "solve", "--solver", "astar:weight=1.5", "--json")
                        .out())
                .contains(
                        "\"solver\":\"astar:weight=1.5\",\"status\":\"found\",\"cost\":1,\"route\":[[1,1],[1,2]]",
                        "\"lowerBound\":");
    }

    @Test
    void aLegendIsAFileOrTheJsonItself() throws IOException {
        String legend = "{\"S\": \"start\", \"E\": \"exit\", \"0\": \"floor\"}";

        assertThat(Run.withInput("S00E", "solve", "--legend", legend)).isEqualTo(Run.printing(0, "3"));
        assertThat(Run.withInput("S00E", "solve", "--legend", write("legend.json", legend)))
                .isEqualTo(Run.printing(0, "3"));
    }

    @Test
    void aCostThatIsNotWholeHasEightDecimals() {
        assertThat(Run.withInput("@..\n..$", "solve", "--moves", "octile")).isEqualTo(Run.printing(0, "2.41421356"));
        assertThat(Run.withInput("@..\n..$", "solve", "--moves", "octile", "--json")
                        .out())
                .contains("\"cost\":2.41421356,");
        assertThat(Run.withInput("@.$", "solve", "--moves", "octile")).isEqualTo(Run.printing(0, "2"));
        assertThat(Run.withInput("@..\n..$", "solve", "--moves", "king")).isEqualTo(Run.printing(0, "2"));
        assertThat(Run.withInput("@..\n..$", "solve", "--moves", "octile", "--solver", "astar", "--max-states", 1)
                        .err())
                .contains("(lower bound 2.41421356, ");
    }

    @Test
    void aTeamSharesItsKeys() {
        assertThat(Run.withInput("@a#@A$", "solve", "--walkers", 2, "--from", "1,2")
                        .err())
                .contains("a team of 2 needs a start for each walker, but --from");
        assertThat(Run.withInput("@a#@A$", "solve", "--walkers", 2, "--route"))
                .isEqualTo(Run.printing(0, "3", "(1,1) (1,2) (1,4) (1,5) (1,6)"));
    }

    @Test
    void aGameInProgressIsSolvedFromWhereItStands() throws IOException {
        Path map = write("map.txt", "b@AB.$");
        Path route = write("so-far.txt", "LRR");

        assertThat(Run.keymaze("solve", map, "--holding", "a, b")).isEqualTo(Run.printing(0, "4"));
        assertThat(Run.keymaze("solve", folder, "--holding", "a", "--after", route, "--route"))
                .isEqualTo(Run.printing(0, map + "\t3", "(1,3) (1,4) (1,5) (1,6)"));
        assertThat(Run.withInput("LRR", "solve", map, "--after", "-"))
                .matches(run -> run.status() == 2 && run.err().contains("move 3 of the route so far is illegal"));
    }

    @Test
    void allKeysThenExitWithNoKeyAsksOnlyForTheExit() {
        assertThat(Run.withInput("@.$", "solve", "--goal", "all-keys-then-exit"))
                .isEqualTo(Run.printing(0, "2"));
    }
}
