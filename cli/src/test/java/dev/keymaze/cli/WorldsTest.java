package dev.keymaze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldsTest {
    private static final String STAIRS =
            "{'<': {'type': 'stairs', 'to': 'next'}, '>': {'type': 'stairs', 'to': 'previous'}, '+': 'small-key', '=': 'small-door'}"
                    .replace('\'', '"');

    @TempDir
    Path folder;

    private Path floor(String name, String rows) throws IOException {
        return Files.writeString(folder.resolve(name), rows);
    }

    @Test
    void aFoldersFloorsAreInOrderOfValue() throws IOException {
        floor("floor 1.txt", "@<");
        floor("floor 10.txt", ">.<");
        floor("floor 2.txt", "><");
        String route = "floor 1(1,1) floor 1(1,2) floor 2(1,1) floor 2(1,2) floor 10(1,1) floor 10(1,2) floor 10(1,3)";
        assertThat(Run.keymaze("solve", "--world", folder, "--legend", STAIRS, "--route"))
                .isEqualTo(Run.printing(0, "4", route));
        assertThat(Run.withInput(route, "verify", "--world", folder, "--legend", STAIRS, "-"))
                .isEqualTo(Run.printing(0, "4"));
        assertThat(Run.keymaze(
                        "solve",
                        "--world",
                        folder,
                        "--legend",
                        STAIRS,
                        "--from",
                        "floor 2:1,2",
                        "--to",
                        "floor 1(1,1)"))
                .isEqualTo(Run.printing(0, "2"));
        assertThat(Run.keymaze("solve", "--world", folder, "--legend", STAIRS, "--from", "1,2")
                        .err())
                .contains("needs its part");
    }

    @Test
    void whatSolvePrintsIsARouteThatVerifyReads() throws IOException {
        Path floors = floor("floors.txt", "@<\n..\n..\n\n><\n..\n..\n");
        Path top = floor("top.txt", ">$");
        String json = Run.keymaze("solve", "--world", floors, top, "--legend", STAIRS, "--json")
                .out();
        assertThat(json).contains("[1,2,\"floors#1\"],[1,1,\"floors#2\"]");
        for (String route : List.of(json, "(1,1) (1,2) floors#2(1,1) (1,2) top(1,1) top(1,2)")) {
            assertThat(Run.withInput(route, "verify", "--world", floors, top, "-", "--legend", STAIRS))
                    .isEqualTo(Run.printing(0, "3"));
        }
        assertThat(Run.withInput("(1,1) rooftop(1,1)", "verify", "--world", floors, top, "-", "--legend", STAIRS)
                        .err())
                .contains("\"rooftop\"");
        assertThat(Run.keymaze("render", "--world", floors, top, "--legend", STAIRS)
                        .out())
                .contains(">floors#2<", ">top<");
        assertThat(Run.keymaze("convert", "--world", floors, top, "--legend", STAIRS, "--as", "letters")
                        .err())
                .contains("the world's parts");
        assertThat(Run.keymaze("render", "--world", floors, top, "--legend", STAIRS, "-o", top, "--force")
                        .err())
                .contains("is an input");
    }

    @ParameterizedTest
    @CsvSource({
        "moves, four, king, --moves",
        "turnCost, 0, 5, --turn-cost",
        "facing, up, left, --facing",
        "goal, all-keys, all-keys-then-exit, --goal"
    })
    void partsThatDisagreeOnARuleOfPlayNeedItsOption(String field, String one, String other, String option)
            throws IOException {
        String json = "{\"rows\": [\"%s\"], \"" + field + (field.equals("turnCost") ? "\": %s}" : "\": \"%s\"}");
        Path low = floor("low.json", json.formatted("@<", one));
        Path high = floor("high.json", json.formatted(">a$", other));
        Path silent = floor("silent.txt", "@<");

        assertThat(Run.keymaze("solve", "--world", low, high, "--legend", STAIRS)
                        .err())
                .contains("give " + option + ", since high says " + other + " and an earlier part " + one);
        assertThat(Run.keymaze("solve", "--world", low, high, "--legend", STAIRS, option, other))
                .isEqualTo(Run.printing(0, "3"));
        assertThat(Run.keymaze("convert", "--world", silent, high, "--legend", STAIRS, "--as", "json")
                        .out())
                .containsPattern(field + "\": \"?" + other);
    }

    @Test
    void noMapOfATiledWorldIsReplaced() throws IOException {
        Path map = Files.copy(Path.of("../examples/maps/crypt.tmx"), folder.resolve("crypt.tmx"));
        Path world = floor("game.world", "{\"maps\": [{\"fileName\": \"crypt.tmx\"}]}");
        assertThat(Run.keymaze("render", world, "-o", map, "--force").err()).contains("is an input");
    }

    @Test
    void aLongWayToASoftlockIsToldByTheSpendingThatDidTheHarm() throws IOException {
        Path low = floor("low.txt", "@" + "+=..".repeat(12) + "<");
        Path high = floor("high.txt", ">+.=$\n#=###");
        assertThat(Run.keymaze("check", "--world", low, high, "--legend", STAIRS)
                        .out())
                .contains(
                        "Among 13 payments on the way, spend the small key at high(2,2): no key is left for the lock at high(1,4).",
                        "Softlock route: 53 cells, which --json lists");
    }
}
