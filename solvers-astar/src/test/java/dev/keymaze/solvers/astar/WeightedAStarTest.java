package dev.keymaze.solvers.astar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.testkit.Mazes;
import dev.keymaze.testkit.SolverContract;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WeightedAStarTest extends SolverContract {
    @Override
    protected Solver solver() {
        return Solvers.named("astar:weight=1.7");
    }

    @Override
    protected int mapCount() {
        return super.mapCount() / 2;
    }

    @Test
    void takesTheWayThatLooksShortAndSaysThatItIsNotProven() {
        Maze maze = Mazes.drawn(Map.of('~', Cell.floor(4)), "@....~$", ".......");
        assertThat(solver().solve(maze)).isInstanceOfSatisfying(Outcome.Found.class, found -> {
            assertThat(found.cost()).isEqualTo(9);
            assertThat(found.lowerBound()).isBetween(6L, 8L);
        });
    }
}
