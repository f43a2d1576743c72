package dev.keymaze.io.text;

import static dev.keymaze.io.Reading.FORMATS;
import static dev.keymaze.io.Reading.json;
import static dev.keymaze.io.Reading.parse;
import static dev.keymaze.io.Reading.refusal;
import static dev.keymaze.io.Reading.withLegend;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.Legend;
import dev.keymaze.io.MapFiles;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.testkit.Mazes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SymbolLegendTest {
    private static final String KEY = "{'type': 'key', 'name': {'from': 'symbol'}}";
    private static final String DOOR = "{'type': 'door', 'name': {'from': 'symbol'}}";
    private static final String COST = "{'type': 'floor', 'cost': {'from': 'symbol'}}";

    @TempDir
    Path folder;

    @Test
    void anEntryIsATypeAnObjectOrAStack() {
        Maze maze = parse("S#g", withLegend("{'S': 'start', 'g': ['exit', {'type': 'door', 'name': 'k'}]}"));
        assertThat(maze).isEqualTo(Mazes.drawn(Map.of('g', Cell.EXIT.and(Cell.door("k"))), "@#g"));
    }

    @Test
    void aSymbolBeatsARangeAndANarrowRangeAWideOne() {
        ReadOptions options = withLegend("{'a-z': 'wall', 'a-c': " + KEY + ", 'b': 'exit', 'A-C': " + DOOR + "}");
        assertThat(parse("@abcdC", options)).isEqualTo(Mazes.drawn("@a$c#C"));
    }

    @Test
    void aRangeOfNumbersGoesBeyondOneDigit() {
        assertThat(parse("@ 7 120 $", withLegend("{'0-500': " + COST + "}")))
                .isEqualTo(Mazes.drawn(Map.of('7', Cell.floor(7), 'x', Cell.floor(120)), "@7x$"));
    }

    @Test
    void aKeyThatARowUsesIsNoRange() {
        assertThat(MapFiles.parse(json("{'legend': {'a-f': 'wall'}, 'rows': [['@', 'b', 'a-f']]}")))
                .isEqualTo(Mazes.drawn("@b#"));
        refusal("@ b a-f $", withLegend("{'a-f': 'wall'}")).withMessageContaining("\"b\" is not a symbol");
    }

    @ParameterizedTest
    @ValueSource(strings = {"S.w.E", "['S.w.E']"})
    void aLetterThatIsLeftOutHasNoMeaning(String map) {
        refusal(json(map), withLegend("{'S': 'start', 'E': 'exit'}"))
                .withMessageContainingAll("\"w\" is not a symbol", json("{'w': '?'}"));
    }

    @Test
    void addsToAJsonMapsOwnSymbolsAndOverridesThem() {
        String map = json("{'legend': {'~': 'wall', '%': 'wall'}, 'rows': ['@~%a*']}");
        assertThat(parse(map, withLegend("{'~': 'floor', '*': 'exit'}"))).isEqualTo(Mazes.drawn("@.#a$"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"@aA$", "2 1\n0 1\n2 0", "['@a']"})
    void keysForTiledChangeNothing(String map) {
        assertThat(parse(json(map), withLegend("{'class:Door': 'exit', 'empty': 'wall'}")))
                .isEqualTo(MapFiles.parse(json(map)));
    }

    @Test
    void aLegendThatNamesAnExitMakesItTheDefaultGoal() {
        ReadOptions options = withLegend("{'E': 'exit', 'a-z': " + KEY + "}");
        refusal("@.a", options).withMessageContaining("no exit");
        assertThat(parse("@.a", options.withGoal(Goal.ALL_KEYS)).goal()).isEqualTo(Goal.ALL_KEYS);
        assertThat(parse(json("{'goal': 'all-keys', 'rows': ['@a']}"), options).goal())
                .isEqualTo(Goal.ALL_KEYS);
    }

    @Test
    void blamesTheLegendForAValueThatItCannotTake() {
        refusal("@x$", withLegend("{'a-z': " + COST + "}"))
                .withMessageContainingAll("--legend: line 1, column 2", "\"x\"", "whole number");
        refusal("@$", withLegend("{'a': {'type': 'key', 'name': {'from': 'colour'}}}"))
                .withMessageContaining("can only be \"symbol\"");
    }

    /** What follows the names is wrong too, which shows that reading stopped among them. */
    @Test
    void aFloodOfNamesIsStoppedEarly() {
        String names = IntStream.range(0, 5000).mapToObj(Integer::toString).collect(Collectors.joining(" "));
        refusal("@ " + names + " ?", withLegend("{'0-9999': " + KEY + "}"))
                .withMessageContainingAll("key names", "limit of 64");
        String legend = names.replaceAll("\\d+", "'$0': {'type': 'key', 'name': 'k$0'},");
        refusal(json("{'rows': ['@0'], 'legend': {" + legend + "'x': 'lava'}}"))
                .withMessageContainingAll("key names", "limit of 64");
    }

    @Test
    void isTheJsonItselfOrAFile() throws IOException {
        Path file = Files.writeString(folder.resolve("legend.json"), json("{'S': 'start'}"));
        Legend legend = FORMATS.readLegend(file.toString());
        assertThat(legend.file()).contains(file);
        assertThat(parse("S$", ReadOptions.NONE.withLegend(legend)))
                .isEqualTo(parse("S$", withLegend(" {'S': 'start'}")));
    }
}
