package dev.keymaze.core;

import static dev.keymaze.core.Sketch.maze;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.collect.Collections2;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Flag;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MazeBuilderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    ..$     | the map has no start                                    |
                    @$/.@   | the map has more than one start: (1,1) and (2,2); for a team, pass --walkers 2 or set "walkers"        | (2,2)
                    0$      | the start at (1,1) is on a wall                         | (1,1)
                    !.$/.@! | the start at (2,2) is in sight of the guard at (2,3)    | (2,2)
                    @.      | there is nothing to reach: the map has no exit and no key |
                    """)
    void refusesAnInvalidMapAndPointsAtTheCell(String picture, String message, String position) {
        InvalidMazeException error =
                catchThrowableOfType(InvalidMazeException.class, () -> maze(picture, Cell.START.and(Cell.WALL)));
        assertThat(error).hasMessage(message);
        assertThat(error.position().map(Position::toString).orElse(null)).isEqualTo(position);
    }

    @Test
    void theDearestFloorCountsInWhateverOrderCellsAreStacked() {
        for (List<Cell> layers : Collections2.permutations(List.of(Cell.floor(1), Cell.floor(0), Cell.EXIT))) {
            MazeBuilder builder = Maze.builder(1, 2).set(1, 1, Cell.START);
            layers.forEach(layer -> builder.add(1, 2, layer));
            Replay replay = builder.build().replay(List.of(new Position(1, 1), new Position(1, 2)));
            assertThat(((Replay.Legal) replay).cost()).as("%s", layers).isEqualTo(1);
        }
    }

    @Test
    void aFloorThatChangesNothingIsLeftOut() {
        Maze maze = Maze.builder(1, 3)
                .set(1, 1, Cell.START)
                .set(1, 2, Cell.floor(1))
                .set(1, 3, Cell.floor(1).and(Cell.key("a")))
                .build();
        assertThat(maze.cellAt(1, 2)).isEqualTo(Cell.FLOOR);
        assertThat(maze.cellAt(1, 3)).isEqualTo(Cell.key("a"));
    }

    @Test
    void refusesAGoalWithNothingToReach() {
        assertThatThrownBy(Sketch.builder("@a").goal(Goal.ALL_KEYS_THEN_EXIT)::build)
                .hasMessage("the goal is all-keys-then-exit, but the map has no exit");
        assertThatThrownBy(Sketch.builder("@A$").goal(Goal.ALL_KEYS)::build)
                .hasMessage("the goal is all-keys, but the map has no key");
    }

    @Test
    void takesABlockedExitAndAStartOnADoor() {
        assertThat(maze("@$!").exits()).hasSize(1);
        assertThat(maze("0$", Cell.START.and(Cell.door("a"))).keys()).isEmpty();
    }

    @Test
    void refusesCellsThatCarryTheWalkerOnInTwoWays() {
        Cell belt = Sketch.cell("belt", rules -> rules.carryOn(any -> Direction.UP));
        assertThatThrownBy(() -> maze("@0$", Sketch.ICE.and(belt)))
                .isInstanceOf(InvalidMazeException.class)
                .hasMessage("(1,2) holds [belt, ice], which carry the walker on in different ways");
        Cell oil = Sketch.cell("oil", rules -> rules.carryOn(direction -> direction));
        assertThat(maze("@0$", Sketch.ICE.and(oil)).space().facts().has(RuleKind.SLIDES))
                .isTrue();
    }

    @Test
    void holdsSixtyFourFlagsAndNoMore() {
        String full = "@" + "0".repeat(61) + "aab%%Z$";
        Cell bridge = Sketch.cell("bridge", rules -> rules.set(Flag.perCell("bridge")));
        assertThat(maze(full + "+=", bridge).space().terrain().flags()).hasSize(64);
        assertThatThrownBy(() -> maze(full + "c", bridge))
                .isInstanceOf(InvalidMazeException.class)
                .hasMessageStartingWith("the key \"c\" at (1,70) is over the limit of 64 flags");
    }

    @Test
    void checksItsSizeBeforeAllocating() {
        assertThatCode(() -> Maze.checkSize(4096, 4096)).doesNotThrowAnyException();
        assertThatThrownBy(() -> Maze.builder(4097, 4096)).hasMessageContaining("limit of 16,777,216 cells");
        assertThatThrownBy(() -> Maze.checkSize(1L << 32, 1L << 32)).hasMessageContaining("over the limit");
        assertThatThrownBy(() -> Maze.builder(0, 1)).hasMessageContaining("empty");
        assertThatThrownBy(() -> Maze.builder(1, 0)).hasMessageContaining("empty");
    }

    @Test
    void replacesTheStartAndExitsThatCellsHold() {
        assertThat(Sketch.builder("@@$..")
                        .start(new Position(1, 3))
                        .exits(new Position(1, 4), new Position(1, 1))
                        .build())
                .isEqualTo(maze("$.@$."));
    }

    @Test
    void fillsStacksAndSetsRows() {
        MazeBuilder builder = Maze.builder(3, 3).fill(new Position(2, 2), new Position(3, 3), Cell.WALL);
        builder.setRow(1, new int[] {builder.code(Cell.START), 0, builder.code(Cell.key("a"))})
                .add(1, 3, Cell.EXIT);
        assertThatIllegalArgumentException().isThrownBy(() -> builder.setRow(1, new int[2]));
        assertThat(builder.build()).isEqualTo(maze("@.0/.##/.##", Cell.key("a").and(Cell.EXIT)));
    }

    @Test
    void refusesCornersTheWrongWayRound() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Maze.builder(3, 3).fill(new Position(3, 1), new Position(1, 3), Cell.WALL));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Maze.builder(3, 3).fill(new Position(1, 2), new Position(3, 1), Cell.WALL));
    }

    @Test
    void forgetsCellsThatWereOverwritten() {
        Maze maze = Sketch.builder("@a*$")
                .fill(new Position(1, 2), new Position(1, 3), Cell.FLOOR)
                .build();
        assertThat(maze.keys()).isEmpty();
        assertThat(maze.space().facts()).isEqualTo(maze("@$").space().facts());
    }

    @Test
    void cannotChangeAMazeThatItHasBuilt() {
        MazeBuilder builder = Sketch.builder("@+$");
        builder.build();
        assertThatIllegalStateException().isThrownBy(() -> builder.set(1, 1, Cell.WALL));
        assertThatIllegalStateException().isThrownBy(() -> builder.setRow(1, new int[3]));
        assertThatIllegalStateException().isThrownBy(builder::build);
    }
}
