package dev.keymaze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyCommandTest {
    private Path map;

    @BeforeEach
    void writeMap(@TempDir Path folder) throws IOException {
        map = Files.writeString(folder.resolve("map.txt"), "a@A$\n..#b\n");
    }

    @Test
    void printsTheCostOfALegalRoute() {
        assertThat(Run.withInput("DLURRR", "verify", map, "-")).isEqualTo(Run.printing(0, "6"));
    }

    @Test
    void readsTheContestsNotation() {
        assertThat(Run.keymaze("verify", Run.SAMPLE, "src/test/resources/cases/routes/sample.route"))
                .isEqualTo(Run.printing(0, "24"));
    }

    @Test
    void namesTheFirstIllegalMove() {
        assertThat(Run.withInput("DURR", "verify", map, "-"))
                .isEqualTo(Run.printing(1, "move 3 is illegal: (1,3) needs the key \"a\""));
        assertThat(Run.withInput("(1,1) (1,2)", "verify", map, "-"))
                .isEqualTo(Run.printing(1, "the start is wrong: the route begins at (1,1), but the start is at (1,2)"));
    }

    @Test
    void saysWhatARouteLacks() {
        assertThat(Run.withInput("LR", "verify", map, "-", "--goal", "all-keys-then-exit"))
                .isEqualTo(
                        Run.printing(
                                1,
                                "the route misses the goal: it ends at (1,2), which is not an exit, and it never picks up key b"));
    }

    @Test
    void namesAnItemThatARouteLeaves(@TempDir Path folder) throws IOException {
        Path dots = Files.writeString(folder.resolve("dots.json"), """
                {"goal": "all-items", "legend": {"*": {"type": "item", "name": "dot"}}, "rows": ["@***"]}""");

        assertThat(Run.withInput("R", "verify", dots, "-"))
                .isEqualTo(Run.printing(1, "the route misses the goal: it never picks up the dot at (1,3) or 1 more"));
    }

    @Test
    void saysThatATimerIsNotRunning(@TempDir Path folder) throws IOException {
        Path timed = Files.writeString(folder.resolve("timed.json"), """
                {"legend": {"t": {"type": "timer", "name": "t", "moves": 2}, "G": {"type": "gate", "name": "t"}},
                 "rows": ["@t..G$"]}""");

        assertThat(Run.withInput("RRRRR", "verify", timed, "-"))
                .isEqualTo(
                        Run.printing(1, "move 4 is illegal: (1,5) needs the switch \"t\", whose timer is not running"));
    }

    @Test
    void optimalRejectsADearerRoute() {
        assertThat(Run.withInput("LRRR", "verify", map, "-", "--optimal")).isEqualTo(Run.printing(0, "4"));
        assertThat(Run.withInput("DLURRR", "verify", map, "-", "--optimal"))
                .isEqualTo(Run.printing(1, "6", "the route is legal but not the cheapest: another costs 4"));
    }

    @Test
    void searchesOnlyUnderOptimal() {
        assertThat(Run.withInput("DLURRR", "verify", map, "-", "--max-states", 0))
                .isEqualTo(Run.printing(0, "6"));
    }

    @Test
    void aLimitLeavesTheQuestionOpen() throws IOException {
        Files.writeString(map, """
                {"legend": {"s": {"type": "switch", "name": "s"}, "g": {"type": "gate", "name": "s"}},
                 "rows": ["s...@g$"]}""");

        Run run = Run.withInput("LLLLRRRRRR", "verify", map, "-", "--optimal", "--max-states", 0);

        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).contains("it is unknown whether the route is the cheapest");
    }

    @Test
    void aTeamsRouteIsJudgedByWhereEveryoneEnds(@TempDir Path folder) throws IOException {
        Path team = Files.writeString(folder.resolve("team.txt"), "@$#@a");

        assertThat(Run.withInput("(1,1) (1,2) (1,4) (1,5)", "verify", team, "-", "--walkers", 2))
                .isEqualTo(Run.printing(0, "2"));
        assertThat(Run.withInput("(1,1) (1,4) (1,5)", "verify", team, "-", "--walkers", 2))
                .isEqualTo(Run.printing(1, "the route misses the goal: it leaves no walker on an exit"));
        assertThat(Run.withInput(
                        "(1,1) (1,2) (1,4)", "verify", team, "-", "--walkers", 2, "--goal", "all-keys-then-exit"))
                .isEqualTo(Run.printing(1, "the route misses the goal: it never picks up key a"));
    }

    @Test
    void octileCostsAreLengths(@TempDir Path folder) throws IOException {
        Path open = Files.writeString(folder.resolve("open.txt"), "@.\n.$");

        assertThat(Run.withInput("R D", "verify", open, "-", "--moves", "octile", "--optimal"))
                .isEqualTo(Run.printing(1, "2", "the route is legal but not the cheapest: another costs 1.41421356"));
    }

    @Test
    void aKeyThatIsHeldIsNotMissing(@TempDir Path folder) throws IOException {
        Path keys = Files.writeString(folder.resolve("keys.txt"), "a@.b");

        assertThat(Run.withInput("R", "verify", keys, "-", "--holding", "a"))
                .isEqualTo(Run.printing(1, "the route misses the goal: it never picks up key b"));
    }
}
