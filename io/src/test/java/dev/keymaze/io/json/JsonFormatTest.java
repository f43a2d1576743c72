package dev.keymaze.io.json;

import static dev.keymaze.io.Reading.at;
import static dev.keymaze.io.Reading.json;
import static dev.keymaze.io.Reading.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.Reading;
import dev.keymaze.testkit.Mazes;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class JsonFormatTest {
    @Test
    void readsFieldsInAnyOrder() {
        Maze maze = MapFiles.parse(json("\uFEFF{'rows': ['@~\uD83D\uDD11', ['#', 'way out', 'a']], 'goal': 'all-keys',"
                + " '$schema': 'x', 'version': 1, 'name': 'Vault', 'legend': {'~': {'cost': 5, 'type': 'floor'},"
                + " '\uD83D\uDD11': {'type': 'key', 'name': 7}, 'a': [],"
                + " 'way out': [{'type': 'exit'}, {'type': 'door', 'name': '7'}]}}"));
        Map<Character, Cell> legend =
                Map.of('~', Cell.floor(5), 'k', Cell.key("7"), '*', Cell.EXIT.and(Cell.door("7")));
        assertThat(maze)
                .isEqualTo(Mazes.drawn(legend, "@~k", "#*.").toBuilder()
                        .name("Vault")
                        .goal(Goal.ALL_KEYS)
                        .build());
    }

    @Test
    void optionsOverruleItsMovesAndWalkers() {
        String map = json("{'moves': 'octile', 'walkers': 2, 'rows': ['@@$']}");
        assertThat(MapFiles.parse(map)).extracting(Maze::moves, Maze::walkers).containsExactly(Neighbourhood.OCTILE, 2);
        assertThat(Reading.parse(map, ReadOptions.NONE.withMoves(Neighbourhood.FOUR))
                        .moves())
                .isEqualTo(Neighbourhood.FOUR);
        refusal(map, ReadOptions.NONE.withWalkers(3)).withMessageContaining("3 walkers");
    }

    @Test
    void rowsMeanTheSameHoweverTheyAreSpeltOrSpaced() {
        for (String rows : List.of("['@a','A$']", "[ '@a' ,\r\n\t'A$' ]", "['@a', '\\u0041$']", "[['@', 'a'], 'A$']")) {
            assertThat(MapFiles.parse(json("{'rows': " + rows + "}"))).isEqualTo(Mazes.drawn("@a", "A$"));
        }
    }

    @Test
    void takesABareArrayForRows() {
        assertThat(MapFiles.parse(json(" ['@a', 'A$']\n"))).isEqualTo(Mazes.drawn("@a", "A$"));
    }

    @Test
    void aSymbolMayShareAFieldsName() {
        assertThat(MapFiles.parse(json("{'legend': {'rows': {'type': 'exit'}}, 'rows': [['@', 'rows']]}")))
                .isEqualTo(Mazes.drawn("@$"));
    }

    @Test
    void plainFloorOutbidsFreeFloor() {
        Maze maze = MapFiles.parse(
                json("{'legend': {'~': [{'type': 'floor'}, {'type': 'floor', 'cost': 0}]}, 'rows': ['@~$']}"));
        assertThat(maze.space().facts().minStepCost()).isEqualTo(1);
    }

    /** A caret marks where the error must point. */
    static Stream<Arguments> saysWhatIsWrongAndWhere() {
        return Stream.of(
                arguments("{^'gaol': 'exit', 'rows': ['@$']}", "the nearest is \"goal\""),
                arguments("{'goal': ^'all keys', 'rows': ['@$']}", "the nearest is \"all-keys\""),
                arguments("{'rows': {}, 'floors': 3, 'version': ^2}", "version 2"),
                arguments("{'name': ^3, 'rows': ['@$']}", "must be a string"),
                arguments("^{'name': 'x'}", "no \"rows\""),
                arguments("{'rows': ^'@$'}", "must be an array"),
                arguments("{'rows': ^[]}", "empty"),
                arguments("{'rows': ['@$'], ^'rows': ['$@']}", "given twice"),
                arguments("{'legend': {'~': [], ^'~': []}, 'rows': ['@$']}", "given twice"),
                arguments("{'legend': {'~': ^3}, 'rows': ['@$']}", "a type such as"),
                arguments("{'legend': {'~': ^{'typ': 'wall'}}, 'rows': ['@$']}", "\"typ\""),
                arguments("{'legend': {'~': {'type': ^'wal'}}, 'rows': ['@$']}", "the nearest is \"wall\""),
                arguments("{'legend': {'~': {'type': 'floor', ^'cots': 2}}, 'rows': ['@$']}", "is \"cost\""),
                arguments("{'legend': {'~': {'type': 'floor', 'cost': ^null}}, 'rows': ['@$']}", "not null"),
                arguments("{'legend': {'~': ^{'type': 'floor', 'cost': 1.5}}, 'rows': ['@$']}", "whole number"),
                arguments("{'legend': {'~': ^{'type': 'key'}}, 'rows': ['@$']}", "needs \"name\""),
                arguments("['@$', ^'.']", "1 cell, but the first has 2"),
                arguments("['@$', ^3]", "a row must be"),
                arguments("[['@', ^true]]", "a symbol must be"),
                arguments("[['@', ^'..', '$']]", "\"..\" is not a symbol"),
                arguments("['...', '\\u0040$^?']", "\"?\" is not a symbol"),
                arguments("{'legend': {'\uD83D\uDD11': []}, 'rows': ['\\uD83D\\uDD11\uD83D\uDD11@^@$']}", "one start"),
                arguments("['@$'] ^['$@']", "more text"),
                arguments("^// exported\n{'rows': ['@$']}", "comment"),
                arguments("['@$',^]", "not valid JSON"),
                arguments("{'rows': ['@$']^", "ends before"),
                arguments("{'name': " + "[".repeat(63) + "^" + "[".repeat(9999), "limit of 64 levels"));
    }

    @ParameterizedTest
    @MethodSource
    void saysWhatIsWrongAndWhere(String marked, String cause) {
        int column = marked.codePointCount(0, marked.indexOf('^')) + 1;
        refusal("\n" + json(marked.replace("^", "")))
                .withMessageStartingWith(at(2, column))
                .withMessageContaining(cause)
                .withMessageNotContaining("`");
    }

    @Test
    void pointsAtTheItemThatIsOneTooMany() {
        String before = json("{'legend': {'+': {'type': 'small-key'}}, 'rows': ['@$") + "+".repeat(Maze.MAX_ITEMS);
        refusal(before + json("++']}"))
                .withMessageStartingWith(at(1, before.length() + 1))
                .withMessageContaining("limit of 4,096");
    }
}
