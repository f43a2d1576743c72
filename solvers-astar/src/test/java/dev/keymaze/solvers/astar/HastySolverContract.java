package dev.keymaze.solvers.astar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.testkit.Mazes;
import dev.keymaze.testkit.SolverContract;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What holds for the solvers that trade the proof for speed. */
abstract class HastySolverContract extends SolverContract {
    @Test
    void takesTheWayThatLooksShortAndSaysThatItIsNotProven() {
        Maze maze = Mazes.drawn(Map.of('~', Cell.floor(4)), "@....~$", ".......");
        assertThat(solver().solve(maze)).isInstanceOfSatisfying(Outcome.Found.class, found -> {
            assertThat(found.cost()).isEqualTo(9);
            assertThat(found.lowerBound()).isBetween(6L, 8L);
        });
    }
}
