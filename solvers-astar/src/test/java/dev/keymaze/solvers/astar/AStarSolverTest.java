package dev.keymaze.solvers.astar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.testkit.SolverContract;
import org.junit.jupiter.api.Test;

class AStarSolverTest extends SolverContract {
    @Override
    protected Solver solver() {
        return Solvers.named("astar");
    }

    @Test
    void walksStraightAcrossAnOpenMap() {
        Maze maze = Maze.builder(300, 300)
                .start(new Position(1, 1))
                .exits(new Position(300, 300))
                .build();

        assertThat(solver().solve(maze).stats().expanded()).isEqualTo(598);
    }

    @Test
    void paysOnlyForTheStatesThatItReachesWith64Keys() {
        MazeBuilder builder = Maze.builder(1000, 1000).start(new Position(1, 1));
        for (int key = 1; key <= 64; key++) {
            builder.set(1, 10 * key, Cell.key("k" + key));
        }

        Outcome.Solved solved = (Outcome.Solved) solver().solve(builder.build());

        assertThat(solved.cost()).isEqualTo(639);
        assertThat(solved.stats().peakBytes()).isLessThan(1_000_000);
    }

    @Test
    void refutesALargeMapLongBeforeItHasTriedEverySetOfKeys() {
        MazeBuilder builder = Maze.builder(300, 300).start(new Position(1, 1));
        for (int key = 1; key <= 60; key++) {
            builder.set(2, 2 * key, Cell.key("k" + key));
        }
        builder.set(300, 300, Cell.EXIT).set(299, 300, Cell.WALL).set(300, 299, Cell.WALL);

        assertThat(solver().solve(builder.build(), Limits.NONE.withMaxStates(50_000)))
                .isInstanceOf(Outcome.NoRoute.class);
    }

    @Test
    void describesItselfByItsHeuristic() {
        Solver custom = new AStarSolver("mine", search -> (cell, flags) -> 0);

        assertThat(custom.name()).isEqualTo("mine");
        assertThat(custom.description()).doesNotContain("Manhattan");
        assertThat(solver().description()).contains("Manhattan");
    }
}
