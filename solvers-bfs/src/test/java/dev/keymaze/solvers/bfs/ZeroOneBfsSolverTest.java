package dev.keymaze.solvers.bfs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.testkit.Ingredient;
import dev.keymaze.testkit.Mazes;
import dev.keymaze.testkit.RandomMaps;
import dev.keymaze.testkit.SolverContract;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZeroOneBfsSolverTest extends SolverContract {
    @Override
    protected Solver solver() {
        return Solvers.named("bfs01");
    }

    @Override
    protected RandomMaps maps() {
        return RandomMaps.everything().without(Ingredient.COSTS);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void listsALargeChannelOnlyOnce(int jumpCost) {
        Maze maze = Maze.builder(100, 102)
                .fill(new Position(1, 1), new Position(100, 100), Cell.portal("p", jumpCost))
                .fill(new Position(1, 101), new Position(100, 101), Cell.WALL)
                .start(new Position(1, 1))
                .exits(new Position(1, 102))
                .build();

        Outcome outcome = solver().solve(maze);

        assertThat(outcome.stats().expanded()).isEqualTo(10_000);
        assertThat(outcome.stats().generated()).isLessThan(6 * 10_000);
    }

    @Test
    void reportsHowFarItGotWhenALimitEndsIt() {
        Outcome outcome = solver().solve(Mazes.drawn(Map.of(), "@........$"), Limits.NONE.withMaxStates(5));

        assertThat(((Outcome.LimitReached) outcome).lowerBound()).isEqualTo(5);
    }

    @Test
    void refusesACostAboveOne() {
        Outcome outcome = solver().solve(Mazes.drawn(Map.of('~', Cell.floor(2)), "@~$"));

        assertThat(((Outcome.Unsupported) outcome).reason()).isEqualTo("some moves cost more than 1");
    }
}
