package dev.keymaze.io.tiled;

import static dev.keymaze.io.Reading.json;
import static dev.keymaze.io.Reading.parse;
import static dev.keymaze.io.Reading.refusal;
import static dev.keymaze.io.tiled.Levels.ENDS;
import static dev.keymaze.io.tiled.Levels.map;
import static dev.keymaze.io.tiled.Levels.objects;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.keymaze.io.ReadOptions;
import dev.keymaze.testkit.Mazes;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class InfiniteMapTest {
    private static String infinite(String layers) {
        return map(layers).replace("<map", json("<map infinite='1'"));
    }

    private static String chunks(String chunks) {
        return "<layer><data encoding='csv'>\n" + chunks + "\n</data></layer>";
    }

    private static String chunk(int x, int y, String gids) {
        return "<chunk x='" + x + "' y='" + y + "' width='2' height='2'>" + gids + "</chunk>";
    }

    @Test
    void isTheSmallestRectangleRoundItsTilesAndObjects() {
        String layers = chunks(chunk(-2, -2, "0,0,0,1") + chunk(500, 500, "0,0,0,0")) + chunks("")
                + "<layer><data encoding='base64' compression='zstd'/></layer>"
                + objects("<object type='start' x='-20' y='-10'/><object type='exit' width='20' height='10'/>"
                        + "<object name='note' y='15'/>");

        assertThat(parse(infinite(layers), ReadOptions.NONE)).isEqualTo(Mazes.drawn(Map.of(), "@#..", "..$$", "...."));
    }

    static Stream<Arguments> refusesByName() {
        String origin = chunk(0, 0, "1,0,0,0");
        return Stream.of(
                arguments(
                        chunks(origin + chunk(Integer.MAX_VALUE, Integer.MIN_VALUE, "0,0,0,1")),
                        "too far from the rest"),
                arguments(chunks(origin) + objects("<object type='exit' x='1e12'/>"), "too far from the rest"),
                arguments(objects("<object type='wall' width='1e12' height='1e12'/>"), "268,435,456"),
                arguments(chunks("<chunk width='4096' height='4096'/>".repeat(17)), "268,435,456"),
                arguments(chunks("<chunk width='65536' height='65536'/>"), "chunk is too large"),
                arguments(chunks(chunk(0, 0, "1,0,0")), "chunk has 4 cells, but only 3"),
                arguments(chunks(chunk(0, 0, "0,0,0,0")), "no tiles and no objects"));
    }

    @ParameterizedTest
    @MethodSource
    void refusesByName(String layers, String cause) {
        refusal(infinite(layers), ENDS).withMessageStartingWith("map: line ").withMessageContaining(cause);
    }
}
