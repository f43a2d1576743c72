package dev.keymaze.io.tiled;

import static dev.keymaze.io.Reading.parse;
import static dev.keymaze.io.Reading.refusal;
import static dev.keymaze.io.tiled.Levels.ENDS;
import static dev.keymaze.io.tiled.Levels.layer;
import static dev.keymaze.io.tiled.Levels.legend;
import static dev.keymaze.io.tiled.Levels.map;
import static dev.keymaze.io.tiled.Levels.objects;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.ReadOptions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TileOrientationTest {
    private static void assertPoints(String layers, ReadOptions options, Direction direction) {
        Cell arrow = Cell.of(List.of(Feature.of(StandardType.ONE_WAY, Map.of("direction", direction))));
        assertThat(parse(map(layers), options).cellAt(3, 1)).isEqualTo(arrow);
    }

    /** The flags are the top four bits. Tiled writes A, C and 6 for one, two and three turns to the right. */
    @ParameterizedTest
    @CsvSource({
        "0, RIGHT, UP",
        "A, DOWN, RIGHT",
        "C, LEFT, DOWN",
        "6, UP, LEFT",
        "8, LEFT, UP",
        "4, RIGHT, DOWN",
        "2, DOWN, LEFT",
        "E, UP, RIGHT",
        "1, RIGHT, UP"
    })
    void anArrowTurnsWithItsTile(String flags, Direction wasRight, Direction wasUp) {
        String layer = layer("A", Long.parseLong(flags + "0000005", 16) + ",0,0,0");
        assertPoints(layer, ENDS, wasRight);
        assertPoints(layer, legend("{'gid:5': {'type': 'one-way', 'direction': 'up'}}"), wasUp);
    }

    @Test
    void anArrowTurnsWithItsObject() {
        assertPoints(objects("<object gid='5' y='20' rotation='90'/>"), ENDS, Direction.DOWN);
        assertPoints(objects("<object gid='2147483653' x='10' y='30' rotation='-90'/>"), ENDS, Direction.DOWN);
        refusal(map(objects("<object gid='5' y='20' rotation='45'/>")), ENDS).withMessageContaining("multiple of 90");
    }

    @Test
    void aDirectionThatAnObjectOrLayerStatesIsNotTurned() {
        String down = "<properties><property name='direction' value='down'/></properties>";
        assertPoints(objects("<object gid='5' y='20' rotation='90'>" + down + "</object>"), ENDS, Direction.DOWN);
        assertPoints(
                layer("A", 0xA000_0004L + ",0,0,0"),
                legend("{'layer:A': {'type': 'one-way', 'direction': 'down'}}"),
                Direction.DOWN);
    }
}
