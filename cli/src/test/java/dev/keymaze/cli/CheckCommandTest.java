package dev.keymaze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CheckCommandTest {
    private static final String WASTED_KEY = "../examples/levels/wasted-key.json";

    @Test
    void aSoundLevelIsStatusZero() {
        assertThat(Run.withInput("ba@A$C", "check", "--json"))
                .isEqualTo(Run.printing(
                        0,
                        "{\"map\":\"-\",\"status\":\"ok\",\"goal\":\"exit\",\"solvable\":true,\"cost\":4,\"keyOrder\":[\"a\"],"
                                + "\"requiredKeys\":[\"a\"],\"optionalKeys\":[\"b\"],\"unreachableKeys\":[],"
                                + "\"deadDoors\":[[1,6]],\"unreachableItems\":[],\"deadLocks\":[],\"softlock\":null}"));
    }

    @Test
    void anUnsolvableLevelIsAFindingWithAReason() {
        Run run = Run.withInput("@#$", "check", "--json");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains("\"solvable\":false", "\"reason\":\"the exit at (1,3) is walled off from the start\"");
    }

    @Test
    void aSoftlockIsAFindingWithARoute() {
        Run run = Run.keymaze("check", WASTED_KEY, "--json");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("\"solvable\":true", "\"softlock\":{\"cost\":4,\"route\":[[1,1],");
    }

    @Test
    void saysWhichGoalWasJudged() {
        assertThat(Run.withInput("@a$", "check", "--goal", "all-keys").out()).contains("\nGoal: all-keys.\n");
        assertThat(Run.withInput("@a", "check", "--json").out()).contains("\"goal\":\"all-keys\"");
    }

    @Test
    void itemsAndLocksThatPlayMissesArePositions() {
        String map = """
                {"legend": {"+": "small-key", "=": "small-door"}, "rows": ["+#=@$"]}""";

        assertThat(Run.withInput(map, "check", "--json").out())
                .contains("\"unreachableItems\":[[1,1]],\"deadLocks\":[[1,3]]");
    }

    @Test
    void aSoftlocksStoryIsInTheJsonAndThePicture() {
        String story = "the small key at (2,4): no key is left for the lock at (3,2)";

        assertThat(Run.keymaze("check", WASTED_KEY, "--json").out()).contains("\"story\":\"spend " + story);
        assertThat(Run.keymaze("render", WASTED_KEY, "--check").out()).contains("pend the small key at (2,4)");
    }

    @Test
    void neitherALimitNorABadMapEverReadsAsSafe() {
        Run limited = Run.keymaze("check", WASTED_KEY, "--json", "--max-states", 1);
        Run invalid = Run.withInput("@.@$", "check", "--json");

        assertThat(limited.status()).isEqualTo(3);
        assertThat(limited.out()).contains("\"status\":\"limit\"", "\"softlock\":\"unknown\"");
        assertThat(invalid.status()).isEqualTo(2);
        assertThat(invalid.out()).contains("\"status\":\"invalid\"", "\"softlock\":\"unknown\"");
    }

    @Test
    void severalMapsAreNamedAndOneFailureDoesNotStopTheRest() {
        Run run = Run.keymaze("check", "missing.txt", WASTED_KEY, Run.SAMPLE);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out().lines().filter(line -> !line.startsWith(" ")))
                .containsExactly(
                        "missing.txt: Not checked.",
                        WASTED_KEY + ": Solvable at a cost of 11, but it has a softlock.",
                        Run.SAMPLE + ": Solvable at a cost of 24, with no softlock.");
    }

    @Test
    void aKeysNameCannotControlTheTerminal() {
        String map = """
                {"legend": {"k": {"type": "key", "name": "x\\u001b[2J\\ny"}}, "rows": ["@k"]}""";

        assertThat(Run.withInput(map, "check").out()).doesNotContain("\033").hasLineCount(4);
    }
}
