package dev.keymaze.solvers.astar.keygraph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solver;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.solvers.astar.DijkstraSolver;
import org.junit.jupiter.api.Test;

/** A plate gives its key to a walker who enters it, but not to one who starts on it. */
class StartOnAPlateTest {
    private static final Cell START = Cell.START.and(Cell.of(Feature.of(new Plate())));

    private record Plate() implements CellType {
        @Override
        public String name() {
            return "plate";
        }

        @Override
        public void define(Feature feature, Rules rules) {
            rules.set(Flag.key("a"));
        }
    }

    @Test
    void theWalkerTurnsBackInADeadEnd() {
        Maze maze = Maze.builder(1, 6)
                .set(1, 4, START)
                .set(1, 5, Cell.door("a"))
                .set(1, 6, Cell.EXIT)
                .build();

        assertThat(cost(new KeyGraphSolver(), maze)).isEqualTo(4);
    }

    @Test
    void theWalkerTurnsBackInACorridorOrARoom() {
        for (int rows : new int[] {1, 20}) {
            MazeBuilder room = Maze.builder(rows, 20).set(1, 10, START).set(1, 1, Cell.key("b"));
            room.set(1, 11, Cell.door("a").and(Cell.EXIT));
            Maze maze = room.set(rows, 20, Cell.door("b").and(Cell.EXIT)).build();

            assertThat(cost(new KeyGraphSolver(), maze))
                    .isEqualTo(cost(new DijkstraSolver(), maze))
                    .isEqualTo(3);
        }
    }

    private static long cost(Solver solver, Maze maze) {
        return solver.solve(maze) instanceof Outcome.Solved solved ? solved.cost() : -1;
    }
}
