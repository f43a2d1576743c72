package dev.keymaze.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.core.cell.StandardType;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WorldTest {
    private static final Cell ON = Cell.of(Feature.of(StandardType.STAIRS, Map.of("to", "next")));
    private static final Cell BACK = Cell.of(Feature.of(StandardType.STAIRS, Map.of("to", "previous")));

    /** Two floors of one row each, with a gap between them. */
    private static MazeBuilder tower() {
        return Maze.builder(3, 3)
                .paste(
                        "hall",
                        Maze.builder(1, 3).set(1, 1, BACK).set(1, 2, Cell.START).set(1, 3, ON),
                        new Position(1, 1))
                .paste("attic", Maze.builder(1, 2).set(1, 1, BACK).set(1, 2, ON), new Position(3, 2));
    }

    @Test
    void stairsJoinThePartsAndLeadOutOfTheLast() {
        Maze maze = tower().build();
        List<Position> route = List.of(new Position(1, 2), new Position(1, 3), new Position(3, 2), new Position(3, 3));
        assertThat(maze.replay(route).asSolution().cost()).isEqualTo(2);
        assertThat(maze.cellAt(1, 1)).isEqualTo(Cell.FLOOR);
        assertThat(maze.cellAt(2, 2)).isEqualTo(Cell.WALL);
        assertThat(maze.toBuilder().build()).isEqualTo(maze);
    }

    @Test
    void peopleCountWithinAPart() {
        Maze maze = tower().build();
        assertThat(maze.exits()).hasToString("attic(1,2)");
        assertThat(maze.atlas().position("attic", new Position(1, 2))).isEqualTo(new Position(3, 3));
        assertThat(maze.replay(List.of(maze.start(), new Position(3, 3))))
                .isEqualTo(new Replay.Illegal(1, "no step or jump leads from hall(1,2) to attic(1,2)"));
        assertThatThrownBy(() -> maze.atlas().position("atic", new Position(1, 1)))
                .hasMessageContaining("attic");
        assertThatThrownBy(() -> maze.atlas().position("attic", new Position(1, 3)))
                .hasMessageContaining("outside attic");
        assertThatThrownBy(() -> maze.atlas().position("", new Position(1, 1))).hasMessageContaining("hall:1,1");
    }

    @Test
    void aMoveOutOfTheWorldIsToldFromWhereItBegan() {
        Maze maze = tower().build();
        assertThat(maze.replay(List.of(maze.start(), new Position(2, 2))))
                .isEqualTo(new Replay.Illegal(1, "it leads from hall(1,2) out of the world"));
        assertThat(maze.replay(List.of(maze.start(), new Position(1, 3), new Position(1, 4))))
                .isEqualTo(new Replay.Illegal(2, "it leads from hall(1,3) out of the world"));
    }

    @Test
    void stairsNeedExactlyOnePartner() {
        assertThatThrownBy(() -> tower().set(3, 2, Cell.FLOOR).build())
                .hasMessage("the stairs at hall(1,3) need one staircase that leads back from attic, but it has 0");
        assertThatThrownBy(() -> tower().set(1, 1, ON).build()).hasMessageContaining("from hall, but it has 2");
    }

    @Test
    void partsAreApartAndHaveNamesOfTheirOwn() {
        assertThatThrownBy(() -> tower().part(new Part("shaft", 1, 2, 3, 1))).hasMessageContaining("overlap");
        assertThatThrownBy(() -> tower().part(new Part("hall", 2, 1, 1, 1))).hasMessageContaining("two parts");
        assertThatThrownBy(() -> tower().part(new Part("porch", 2, 3, 1, 2))).hasMessageContaining("within the map");
    }

    @Test
    void noJumpCrossesTheGapBetweenParts() {
        CellType spring = new CellType() {
            @Override
            public String name() {
                return "spring";
            }

            @Override
            public void define(Feature feature, Rules rules) {
                rules.jumpBy(2, 0, 1);
            }
        };
        Maze maze = tower().add(1, 2, Cell.of(Feature.of(spring))).build();
        assertThat(maze.replay(List.of(maze.start(), new Position(3, 2)))).isInstanceOf(Replay.Illegal.class);
    }

    @Test
    void aPartsStatedEndsReplaceThoseInItsCells() {
        MazeBuilder part = Sketch.builder("@.$.").start(new Position(1, 2)).exits(new Position(1, 4));
        Maze world = Maze.builder(2, 4).paste("hall", part, new Position(2, 1)).build();

        assertThat(world.starts()).containsExactly(new Position(2, 2));
        assertThat(world.exits()).containsExactly(new Position(2, 4));
    }
}
