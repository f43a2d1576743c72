package dev.keymaze.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Everything else is checked against the oracle, so the oracle is checked against maps small enough to count. */
class OracleTest {
    private static final Map<Character, Cell> LEGEND = Map.ofEntries(
            Map.entry('0', Cell.floor(0)),
            Map.entry('5', Cell.floor(5).and(Cell.floor(2))),
            Map.entry('<', Cell.oneWay(Direction.LEFT)),
            Map.entry('(', Cell.portal("p", 3)),
            Map.entry(')', Cell.portal("p", 0).and(Cell.floor(9))),
            Map.entry('+', Cell.SMALL_KEY),
            Map.entry('=', Cell.SMALL_DOOR),
            Map.entry('%', Cell.switchNamed("s")),
            Map.entry('[', Cell.gate("s", true)),
            Map.entry(']', Cell.gate("s", false)),
            Map.entry('*', Mazes.ICE),
            Map.entry('1', Cell.START.and(Cell.key("a")).and(Cell.switchNamed("s"))),
            Map.entry('2', Cell.key("a").and(Cell.door("a"))));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a@A$ | 4",
                "@A$ | -1",
                "@2$ | -1",
                "b@.a | 4",
                "@.$/.!. | -1",
                "@05$ | 6",
                "$<@ | 2",
                "@<$ | -1",
                "@(#)$ | 5",
                "@+==$ | -1",
                "+@=+=$ | 6",
                "@%[$ | 3",
                "@%]$ | 5",
                "@%%[$ | 6",
                "1A]$ | 3",
                "@***./##$## | -1",
                "a@**A/###$# | 3"
            })
    void findsTheCheapestCost(String rows, long cost) {
        assertThat(oracle(rows).cheapest().orElse(-1)).isEqualTo(cost);
    }

    @Test
    void letsARouteCrossTheExitBeforeItHasEveryKey() {
        Maze maze = Mazes.drawn("@$a").toBuilder().goal(Goal.ALL_KEYS_THEN_EXIT).build();
        assertThat(Oracle.of(maze).cheapest()).hasValue(3);
    }

    @Test
    void endsPlayAtTheGoalAndLeavesOutDeadEnds() {
        Oracle oracle = oracle(".<@$.");
        assertThat(oracle.costsFromStart().values()).containsExactly(0L, 1L, 1L, 2L);
        assertThat(oracle.costsToGoal().keySet())
                .extracting(walker -> walker.at().column())
                .containsExactly(4, 3);
    }

    @Test
    void canWithholdAKey() {
        assertThat(oracle("@abA$").withoutKey("a").cheapest()).isEmpty();
        assertThat(oracle("@abA$").withoutKey("b").cheapest()).hasValue(4);
        assertThat(oracle("@ab").withoutKey("a").cheapest()).isEmpty();
    }

    @Test
    void replaysOnlyWholeMovesFromTheStart() {
        List<Position> slide = List.of(new Position(1, 1), new Position(1, 2), new Position(1, 3));
        assertThat(oracle("@*$").replay(slide).map(Oracle.Walk::cost)).hasValue(2L);
        assertThat(oracle("@*$").replay(slide.subList(0, 2))).isEmpty();
        assertThat(oracle("@*$").replay(slide.subList(1, 3))).isEmpty();
    }

    @Test
    void refusesACellTypeThatItDoesNotKnow() {
        Maze maze = Mazes.drawn(Map.of('~', OddCells.cell("mud", rules -> rules.cost(3))), "@~$");
        assertThatIllegalArgumentException().isThrownBy(() -> Oracle.of(maze)).withMessageContaining("\"mud\"");
    }

    private static Oracle oracle(String rows) {
        return Oracle.of(Mazes.drawn(LEGEND, rows.split("/", -1)));
    }
}
