package dev.keymaze.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.StandardType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TimeTest {
    private static final Position START = new Position(1, 1);

    private static Cell guard(Object... arguments) {
        Map<String, Object> values = new HashMap<>();
        for (int i = 0; i < arguments.length; i += 2) {
            values.put((String) arguments[i], arguments[i + 1]);
        }
        return Cell.of(Feature.of(StandardType.GUARD, values));
    }

    /** Returns a row of five cells under one that has the start and the exit. */
    private static MazeBuilder hall(int column, Cell cell) {
        return Maze.builder(3, 5).set(1, 1, Cell.START).set(1, 5, Cell.EXIT).set(3, column, cell);
    }

    private static List<Integer> columnsOf(Cell guard, int ticks) {
        Maze maze = hall(4, guard).set(3, 1, Cell.WALL).build();
        return IntStream.range(0, ticks)
                .mapToObj(tick -> IntStream.rangeClosed(1, 5)
                        .filter(column -> maze.isUnsafe(new Position(3, column), tick))
                        .findFirst()
                        .orElseThrow())
                .toList();
    }

    private static List<Position> along(int... columns) {
        return IntStream.of(columns).mapToObj(column -> new Position(1, column)).toList();
    }

    @Test
    void aPathOfOneLetterTurnsOrWrapsAtAWall() {
        assertThat(columnsOf(guard("path", "R", "range", 0), 8)).containsExactly(4, 5, 4, 3, 2, 3, 4, 5);
        assertThat(columnsOf(guard("path", "l", "range", 0, "at-wall", "wrap"), 6))
                .containsExactly(4, 3, 2, 5, 4, 3);
    }

    @Test
    void aRefusalSaysWhoSawTheWalkerAndWhen() {
        Maze maze = hall(4, guard("path", "LR", "looks", "U", "range", 2)).build();
        assertThat(maze.replay(along(1, 1, 1, 1, 2, 3)))
                .isEqualTo(new Replay.Illegal(
                        5, "(1,3) is in sight of the guard from (3,4) at tick 5, which is then at (3,3)"));
        assertThat(maze.replay(along(1, 2, 3, 4, 5)).asSolution().cost()).isEqualTo(4);
        assertThat(maze.toBuilder().allowWaiting(false).build().replay(along(1, 1)))
                .isEqualTo(new Replay.Illegal(1, "the walker may not wait at (1,1), or anywhere on this map"));
    }

    @Test
    void aGameInProgressCarriesTheTickTheTimersAndTheFacing() {
        Maze maze = hall(1, Cell.hazard("..x"))
                .set(1, 2, Cell.timer("t", 2))
                .set(1, 4, Cell.gate("t", true))
                .turnCost(10)
                .build();
        Maze after = maze.after(along(1, 2, 3));
        assertThat(after)
                .isEqualTo(maze.from(
                        Situation.at(new Position(1, 3)).atTick(2).timer("t", 1).facing(Direction.RIGHT)));
        assertThat(after.replay(along(3, 4, 5)).asSolution().cost()).isEqualTo(2);
        assertThat(after.replay(along(3, 2, 3, 4, 5)).asSolution().cost()).isEqualTo(44);
        assertThat(after.replay(along(3, 3, 4))).isInstanceOf(Replay.Illegal.class);
        assertThatThrownBy(() -> maze.from(Situation.at(START).switchedOn("t"))).hasMessageContaining("has a timer");
        assertThatThrownBy(() -> maze.from(Situation.at(new Position(3, 1)).atTick(5)))
                .hasMessageContaining("at tick 5");
    }

    static Stream<Object[]> faults() {
        MazeBuilder nineTimers = hall(1, Cell.FLOOR);
        IntStream.range(0, 9).forEach(name -> nineTimers.add(2, 2, Cell.timer("t" + name, 1)));
        return Stream.of(
                new Object[] {
                    hall(2, Cell.patrol("RRL", 0)),
                    "the path of the guard at (3,2) must end where it began, but it ends at (3,3)"
                },
                new Object[] {
                    hall(2, Cell.patrol("RRLL", 0)).set(3, 4, Cell.WALL),
                    "runs into a wall or the edge of the map, by its step 2 from (3,3)"
                },
                new Object[] {hall(2, Cell.patrol("DU", 0)), "by its step 1 from (3,2)"},
                new Object[] {
                    hall(1, Cell.patrol("RL", 2)), "the start at (1,1) is in sight of the guard from (3,1) at tick 0"
                },
                new Object[] {
                    hall(1, Cell.hazard("x" + ".".repeat(256))).set(3, 2, Cell.hazard("x" + ".".repeat(255))),
                    "(3,2), whose period is 256, the map would repeat only after 65,792 ticks"
                },
                new Object[] {
                    hall(1, Cell.timer("t", 1)).set(3, 2, Cell.switchNamed("t")),
                    "at (3,2) has both a timer and a switch"
                },
                new Object[] {nineTimers, "limit of 8 names of timers"},
                new Object[] {
                    hall(1, Cell.timer("t", 1)).set(1, 2, Cell.START).walkers(2),
                    "a team cannot play a timed map, and (3,1) holds"
                },
                new Object[] {hall(1, Cell.START).walkers(2).turnCost(1), "a team cannot have a turn cost"},
                new Object[] {
                    hall(1, Cell.FLOOR).moves(Neighbourhood.KING).turnCost(1), "a turn cost needs four-way moves"
                });
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultIsNamedWithItsCell(MazeBuilder builder, String message) {
        assertThatThrownBy(builder::build)
                .isInstanceOf(InvalidMazeException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aLetterThatMeansNothingIsRefused() {
        assertThatThrownBy(() -> Cell.patrol("RQ", 1)).hasMessageContaining("\"Q\"");
        assertThatThrownBy(() -> Cell.hazard("")).hasMessageContaining("empty");
    }

    @Test
    void aPatternThatRepeatsItselfCountsAsItsShortestForm() {
        assertThat(hall(1, Cell.hazard("x.".repeat(50_001)))
                        .set(3, 2, Cell.hazard("x.."))
                        .build()
                        .isUnsafe(new Position(3, 1), 100_004))
                .isTrue();
    }

    @Test
    void aPlainGuardIsWrittenWithNoParameters() {
        assertThat(guard("range", 1, "at-wall", "turn", "path", "")
                        .features()
                        .get(0)
                        .arguments())
                .isEmpty();
    }

    @Test
    void aFunctionSeesATimedFlagAtOnceButMayNotChangeIt() {
        Flag ghost = Flag.key("ghost");
        Flag key = Flag.key("a");
        Cell spell = Sketch.cell(
                "spell", rules -> rules.setFor(ghost, 3).change(on -> on.has(ghost) ? on.with(key) : on, key));
        Cell dispel = Sketch.cell("dispel", rules -> rules.change(on -> on.without(ghost)));

        assertThat(Sketch.maze("@0A$", spell)
                        .replay(Sketch.route("11 12 13 14"))
                        .asSolution()
                        .cost())
                .isEqualTo(3);
        assertThatThrownBy(() -> Sketch.maze("@01$", spell, dispel))
                .isInstanceOf(InvalidMazeException.class)
                .hasMessageContainingAll("ghost", "has a timer", "dispel");
    }
}
