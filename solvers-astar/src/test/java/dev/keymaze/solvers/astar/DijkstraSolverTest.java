package dev.keymaze.solvers.astar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.testkit.SolverContract;
import org.junit.jupiter.api.Test;

class DijkstraSolverTest extends SolverContract {
    @Override
    protected Solver solver() {
        return Solvers.named("dijkstra");
    }

    @Test
    void addsUpCostsBeyondAnInt() {
        Maze maze = Maze.builder(1, 10_001)
                .fill(new Position(1, 1), new Position(1, 10_001), Cell.floor(1_000_000))
                .start(new Position(1, 1))
                .exits(new Position(1, 10_001))
                .build();

        assertThat(((Outcome.Solved) solver().solve(maze)).cost()).isEqualTo(10_000_000_000L);
    }
}
