package dev.keymaze.core.cell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class CellTest {
    private static final Feature PLAIN = Feature.of(StandardType.FLOOR);
    private static final Feature FREE = Feature.of(StandardType.FLOOR, Map.of("cost", 0));

    @Test
    void orderAndRepeatsMakeNoDifference() {
        Cell cell = Cell.key("b").and(Cell.EXIT).and(Cell.key("a"));
        Cell same = Cell.EXIT.and(Cell.key("a")).and(Cell.key("b")).and(Cell.EXIT);
        assertThat(cell).isEqualTo(same).hasSameHashCodeAs(same).hasToString("[exit, key{name=a}, key{name=b}]");
        assertThat(cell).isNotEqualTo(Cell.key("a").and(Cell.EXIT));
        assertThat(Cell.key("a")).isNotEqualTo(Cell.door("a")).doesNotHaveSameHashCodeAs(Cell.key("b"));
    }

    @Test
    void stackingKeepsEveryStatedCost() {
        assertThat(Cell.floor(1).and(Cell.floor(0)).features()).containsExactly(FREE, PLAIN);
        assertThat(Cell.FLOOR).hasToString("[floor]");
        assertThat(Cell.FLOOR.and(Cell.WALL).and(Cell.FLOOR)).isEqualTo(Cell.WALL);
    }

    @Test
    void findsAndDropsFeaturesByType() {
        Cell cell = Cell.key("a").and(Cell.key("b")).and(Cell.EXIT);
        assertThat(cell.find(StandardType.KEY).flatMap(Feature::label)).hasValue("a");
        assertThat(cell.has(StandardType.DOOR)).isFalse();
        assertThat(cell.without(StandardType.KEY)).isEqualTo(Cell.EXIT);
        assertThat(cell.without(StandardType.DOOR)).isEqualTo(cell);
    }

    @Test
    void oneWaysAreDrawnAsArrows() {
        assertThat(Direction.values())
                .extracting(
                        direction -> Cell.oneWay(direction).features().get(0).glyph())
                .containsExactly("^", "v", "<", ">");
        assertThat(Cell.WALL.features().get(0).glyph()).isEqualTo("#");
    }

    @Test
    void onlyNamedFlagsOfTheKeyGroupAreKeys() {
        assertThat(Flag.key("a")).returns(true, Flag::isKey).hasToString("key \"a\"");
        assertThat(Flag.perCell("key")).returns(false, Flag::isKey).hasToString("key");
        assertThat(new Flag("switch", "a")).returns(false, Flag::isKey).isNotEqualTo(Flag.key("a"));
        assertThat(Flag.key("a")).hasSameHashCodeAs(new Flag("key", "a")).isNotEqualTo(Flag.key("b"));
    }
}
