package dev.keymaze.cli;

import static dev.keymaze.cli.Run.SAMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompareCommandTest {
    @TempDir
    Path folder;

    @Test
    void byDefaultEverySolverButAutoRuns() {
        Run run = Run.keymaze("compare", SAMPLE);

        assertThat(run.status()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.out())
                .containsPattern("bfs01 +solved +24 ")
                .containsPattern("dijkstra +1 of 1")
                .doesNotContain("auto");
    }

    @Test
    void aStarredNameLeavesTheColumnsInLine() {
        Run run = Run.keymaze("compare", SAMPLE, "--solvers=jps,keygraph,astar", "--repeat=1");

        assertThat(run.out()
                        .lines()
                        .filter(line -> line.startsWith("  ") && line.contains(" of 1 "))
                        .map(line -> line.indexOf(" of 1 "))
                        .distinct())
                .hasSize(1);
        assertThat(run.out()).contains("keygraph**");
    }

    @Test
    void aLimitOrARefusalIsARowAndNotAStatus() {
        String swamp = "{\"legend\": {\"~\": {\"type\": \"floor\", \"cost\": 5}}, \"rows\": [\"@~..$\"]}";

        Run run = Run.withInput(swamp, "compare", "--solvers", "bfs, dijkstra", "--max-states", 1, "--json");

        assertThat(run.status()).isZero();
        assertThat(run.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("\"solver\":\"bfs\",\"status\":\"unsupported\""),
                        line -> assertThat(line).contains("\"status\":\"limit\"", "\"lowerBound\":"));
    }

    @Test
    void anInvalidMapDoesNotStopTheRestAndAnOldFileIsReplaced() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.txt"), "@@$");
        Path csv = Files.writeString(
                folder.resolve("out.csv"), "map,solver,status,cost,expanded\n" + "old.txt,bfs\n".repeat(1000));
        Path page = folder.resolve("out.html");

        Run run = Run.keymaze("compare", bad, SAMPLE, "--solvers", "bfs", "--csv", csv, "--html", page);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("bad.txt", "more than one start");
        assertThat(Files.readAllLines(csv))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("map,solver,status,cost,expanded,generated,median_ms"),
                        line -> assertThat(line).contains("bad.txt,,invalid"),
                        line -> assertThat(line).startsWith(SAMPLE + ",bfs,solved,24,"));
        assertThat(page).content().startsWith("<!doctype html>").contains("class=\"picture\"");
    }

    @Test
    void neitherAMistypedMapNorAMistypedOutputCostsAFile() throws IOException {
        Path csv = Files.writeString(folder.resolve("earlier.csv"), "map,solver,status,cost,old");
        Path map = Files.writeString(folder.resolve("map.txt"), "@$");

        assertThat(Run.keymaze("compare", folder.resolve("typo.txt"), "--csv", csv)
                        .status())
                .isEqualTo(2);
        assertThat(Run.keymaze("compare", folder, "--html", map).status()).isEqualTo(2);

        assertThat(csv).hasContent("map,solver,status,cost,old");
        assertThat(map).hasContent("@$");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--html", "--csv", "--shrink"})
    void aForgottenNameBeforeAWildcardCostsNoMap(String option) throws IOException {
        Path first = Files.writeString(folder.resolve("a.txt"), "@.$");
        Path second = Files.writeString(folder.resolve("b.txt"), "@$");

        Run run = Run.keymaze("compare", option, first, second);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("a.txt", "--force");
        assertThat(first).hasContent("@.$");
    }

    @Test
    void norDoesOneThatSpansFolders() throws IOException {
        Path first =
                Files.writeString(Files.createDirectory(folder.resolve("a")).resolve("map.txt"), "@.$");

        Run run = Run.keymaze("compare", "--program=never=echo -1", "--shrink", first, SAMPLE);

        assertThat(run.err()).contains("had lost its FILE");
        assertThat(first).hasContent("@.$");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "echo is no program there")
    void aShrunkMapReplacesTheLastOneAndKeepsItsFormatUnderDiagonals() throws IOException {
        Path map = Files.writeString(folder.resolve("map.txt"), "@...\n.#..\n...$\n");
        Path small = Files.writeString(folder.resolve("small.txt"), "@....$");

        Run run = Run.keymaze(
                "compare",
                map,
                "--moves=king",
                "--solvers=astar",
                "--repeat=1",
                "--program=never=echo -1",
                "--shrink",
                small);

        assertThat(run.status()).isEqualTo(1);
        assertThat(Files.readString(small).replace("\n", "")).isEqualTo("@$");
    }

    @Test
    void solversThatProveLessAreNotWrong() {
        Run run =
                Run.keymaze("compare", "../examples/maps/greedy-trap.txt", "--solvers", "astar,astar:weight=2,greedy");

        assertThat(run.status()).isZero();
        assertThat(run.out())
                .containsPattern("astar:weight=2 +found ")
                .containsPattern("greedy +found +\\d+ +1\\.\\d{3}x ");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "echo is no program there")
    void aWrongProgramOnALargeSetIsAFindingASummaryAndASmallMap() throws IOException {
        Path tests = folder.resolve("tests");
        Path small = Files.writeString(folder.resolve("small.txt"), "1 0\n0\n");
        Run.keymaze("generate", "maze", "--size", 9, "--keys", 2, "--count", 21, "-o", tests);

        Run run = Run.keymaze(
                "compare", tests, "--solvers=bfs", "--repeat=1", "--program=never=echo -1", "--shrink", small);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains("never: wrong on 21 maps", "Summary of 21 maps")
                .doesNotContain("median ms");
        assertThat(run.err()).contains("maze-01.txt is shrunk to 2 x 2, where never is wrong");
        assertThat(small).hasContent("2 0\n0 0\n0 0\n");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "echo is no program there")
    void eachProgramAtFaultIsToldTheHintAndGetsASmallMapOfItsOwn() throws IOException {
        Path tests = folder.resolve("tests");
        Run.keymaze("generate", "contest", "--size", 8, "--keys", 3, "--count", 3, "-o", tests);
        Files.writeString(tests.resolve("contest-3.hint"), "\uFEFFMind the\r\nwalls.\r\n");

        Run run = Run.keymaze(
                "compare",
                tests,
                "--solvers=bfs",
                "--repeat=1",
                "--program=a/b=echo -1",
                "--program=A b=echo 0",
                "--shrink",
                folder.resolve("small.txt"));

        assertThat(run.err())
                .contains(
                        "found a route that costs 0. This test catches a program that tests for the exit only after",
                        "there is no route. Mind the walls.\n");
        assertThat(folder.resolve("small.txt")).hasContent("1 0\n0\n");
        assertThat(folder.resolve("small-a_b.txt")).hasContent("1 0\n0\n");
        assertThat(Run.keymaze("solve", folder.resolve("small-A_b_.txt")).out()).isIn("-1\n", "2\n");
        assertThat(Run.keymaze("generate", "contest", "--count", 3, "-o", tests).err())
                .contains("contest-3.hint: this file is not a hint that generate wrote");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "echo is no program there")
    void aFileThatIsKeptCostsNoOtherProgramItsSmallMap() throws IOException {
        Path notes = Files.writeString(folder.resolve("small-p.txt"), "My notes");

        Run run = Run.withInput(
                "@$",
                "compare",
                "--solvers=bfs",
                "--program=p=echo 3",
                "--program=q=echo 4",
                "--shrink",
                folder.resolve("small.txt"));

        assertThat(run.status()).isEqualTo(2);
        assertThat(notes).hasContent("My notes");
        assertThat(folder.resolve("small-q.txt")).isNotEmptyFile();
    }

    @Test
    void aHintIsAnInputAndGoesWithItsMap() {
        Run.keymaze("generate", "contest", "--size", 8, "--keys", 3, "--count", 2, "-o", folder);
        Path map = folder.resolve("contest-1.txt");
        Path hint = folder.resolve("contest-1.hint");

        assertThat(Run.keymaze("compare", map, "--csv", hint, "--force").err()).contains("this file is an input");
        Run.keymaze("generate", "maze", "--size", 8, "--keys", 2, "-o", map);

        assertThat(hint).doesNotExist();
        assertThat(folder.resolve("contest-2.hint")).exists();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "sleep is no program there")
    void aProgramThatNeverAnswersIsAFinding() {
        Run run = Run.withInput(
                "@$",
                "compare",
                "--solvers=bfs",
                "--program=idle=sleep 60",
                "--timeout=100ms",
                "--csv=-",
                "--shrink",
                folder.resolve("small.txt"));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains(",idle,limit,");
        assertThat(run.err())
                .contains("idle gave no answer: the time limit was reached", "idle only ran out of time")
                .doesNotContain("nothing is wrong");
    }

    @Test
    void aScenarioIsHeldToItsLengthsWhileTheMovesAreItsOwn() throws IOException {
        Files.writeString(folder.resolve("room.map"), "type octile\nheight 2\nwidth 3\nmap\n...\n...\n");
        String row = "0\troom.map\t3\t2\t0\t0\t2\t1\t";
        Path scenarios =
                Files.writeString(folder.resolve("room.scen"), "version 1\n" + row + "2.41421\n" + row + "2.41423\n");

        Run run = Run.keymaze("compare", scenarios, "--solvers=astar", "--csv=-");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("#1,astar,solved,2.41421356,", "#2,astar,wrong,2.41421356,");
        assertThat(run.err()).contains("a route costs 2.41421356, but the file gives 2.41423");
        assertThat(Run.keymaze("compare", scenarios, "--solvers=astar", "--moves=four")
                        .status())
                .isZero();
    }

    @Test
    void aGameInProgressIsForSolversAlone() {
        Run run =
                Run.withInput("a.@A$", "compare", "--holding=a", "--solvers=astar", "--program=mine=unrun", "--csv=-");

        assertThat(run.status()).isZero();
        assertThat(run.out()).contains(",astar,solved,2,", ",mine,unsupported,");
    }

    @Test
    void aTerminalGetsAProgressBarOnStandardError() {
        FakeStreams streams = FakeStreams.withInput("");
        streams.errIsTerminal = true;

        Run run = Run.on(streams, "compare", SAMPLE, SAMPLE, "--solvers", "bfs", "--csv", "-");

        assertThat(run.err()).contains("[############------------] 50% " + SAMPLE);
        assertThat(run.out()).hasLineCount(3).doesNotContain("\033");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--solvers=bsf | --json | the nearest is \"bfs\"",
                "--solvers=bfs,bfs | --json | named twice",
                "--solvers=, | --json | no solver",
                "--repeat=0 | --json | not a whole number from 1",
                "--program=bfs=cat | --json | bfs is named twice",
                "--program=typo=./no-such-file | --json | typo cannot be started",
                "--csv=- | --json | the same place"
            })
    void badUsageIsRefusedBeforeAnyRun(String first, String second, String message) {
        Run run = Run.keymaze("compare", SAMPLE, first, second);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message);
    }
}
