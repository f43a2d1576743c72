package dev.keymaze.core;

import static dev.keymaze.core.Sketch.maze;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MazeTest {
    @Test
    void givesBackWhatItWasBuiltFrom() {
        Maze maze = Sketch.builder("b0a/$.1", Cell.START.and(Cell.key("c")), Cell.EXIT.and(Cell.door("a")))
                .name("Vault")
                .build();
        assertThat(maze.name()).hasValue("Vault");
        assertThat(maze.start()).isEqualTo(new Position(1, 2));
        assertThat(maze.exits()).containsExactly(new Position(2, 1), new Position(2, 3));
        assertThat(maze.keys()).containsExactly("b", "c", "a");
        assertThat(maze.cellAt(1, 2)).isEqualTo(Cell.key("c").and(Cell.START));
        assertThat(maze.cellAt(new Position(2, 3))).isEqualTo(Cell.door("a").and(Cell.EXIT));
        assertThat(maze).hasToString("Vault (2 x 3, goal exit)");
        assertThat(maze("@a")).hasToString("Maze (1 x 2, goal all-keys)");
    }

    @Test
    void takesOtherExitsAndAnotherGoal() {
        Maze maze = maze("a@..").withExits(List.of(new Position(1, 4), new Position(1, 3)), Goal.EXIT);
        assertThat(maze).isEqualTo(maze("a@$$"));
    }

    @Test
    void equalsItsCopyAndNothingThatDiffers() {
        Maze maze = Sketch.builder("@+=/a!$").name("x").goal(Goal.ALL_KEYS).build();
        assertThat(maze.toBuilder().build()).isEqualTo(maze).hasSameHashCodeAs(maze);
        assertThat(maze)
                .isNotEqualTo(maze.toBuilder().name(null).build())
                .isNotEqualTo(maze.toBuilder().goal(Goal.EXIT).build())
                .isNotEqualTo(maze.toBuilder().add(2, 3, Cell.floor(2)).build())
                .isNotEqualTo("x");
        assertThat(maze("@$")).isNotEqualTo(maze("@$.")).isNotEqualTo(maze("$@"));
        assertThat(maze("@$.").hashCode()).isNotEqualTo(maze("@$#").hashCode());
    }

    @Test
    void takesOtherEndsWithoutCompilingAgain() {
        Maze maze = maze("@a#$.");
        Maze moved = maze.withEnds(new Position(1, 2), new Position(1, 5));
        assertThat(moved).isEqualTo(maze(".0#.$", Cell.START.and(Cell.key("a"))));
        assertThat(moved.space().terrain()).isSameAs(maze.space().terrain());
        assertThat(moved.space().start().flags()).isEqualTo(1);
        assertThatThrownBy(() -> maze.withEnds(new Position(1, 3), new Position(1, 1)))
                .hasMessage("the start at (1,3) is on a wall");
    }

    @Test
    void knowsWhatGuardsWatch() {
        Maze maze = maze("@.!/$..");
        assertThat(maze.isWatched(1, 2)).isTrue();
        assertThat(maze.isWatched(2, 3)).isTrue();
        assertThat(maze.isWatched(2, 2)).isFalse();
        assertThat(maze.isWatched(2, 1))
                .as("sight does not wrap round the edge")
                .isFalse();
    }

    @Test
    void refusesPositionsOutside() {
        for (Position outside : Sketch.route("01 10 21 13")) {
            assertThatThrownBy(() -> maze("@$").cellAt(outside))
                    .isInstanceOf(InvalidMazeException.class)
                    .hasMessage(outside + " is outside the map, which runs from (1,1) to (1,2)");
        }
    }

    @Test
    void positionsCountFromOneAndCoordinatesFromZero() {
        Position position = Position.ofXY(4, 1);
        assertThat(position).hasToString("(2,5)").returns(4, Position::x).returns(1, Position::y);
        assertThat(position.step(Direction.UP)).isEqualTo(new Position(1, 5));
        assertThat(position.step(Direction.RIGHT)).isEqualTo(new Position(2, 6));
    }

    @Test
    void statesSpreadOutInAHashMap() {
        long distinct = IntStream.range(0, 100_000)
                .map(i -> new State(i % 100, i / 100).hashCode())
                .distinct()
                .count();
        assertThat(distinct).isGreaterThan(99_000);
        assertThat(new State(1, 2)).isEqualTo(new State(1, 2)).isNotIn(new State(1, 3), new State(2, 2));
    }

    @Test
    void routesAreListsOfPositions() {
        assertThat(Route.of(Sketch.route("11 12 32")))
                .isEqualTo(Sketch.route("11 12 32"))
                .hasToString("(1,1) (1,2) (3,2)");
        assertThatIllegalArgumentException().isThrownBy(() -> Route.of(List.of(new Position(5000, 5000))));
    }

    @Test
    void goalsAreNamedAsMapsWriteThem() {
        for (Goal goal : Goal.values()) {
            assertThat(Goal.named(goal.toString())).isEqualTo(goal);
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Goal.named("allkeys"))
                .withMessageContaining("the nearest is \"all-keys\"");
    }
}
