package dev.keymaze.solvers.astar.keygraph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import org.junit.jupiter.api.Test;

/** On open ground the graph can be as large as the grid, and far dearer than a search that heads for the goal. */
class OpenMapsTest {
    @Test
    void aNearGoalOnALargeMapIsFoundWithoutAGraph() {
        Outcome.Solved solved = solved(withManyDoors(600), Limits.NONE);

        assertThat(solved.cost()).isEqualTo(9);
        assertThat(solved.stats().peakBytes()).isLessThan(8L * 600 * 600);
    }

    @Test
    void aGraphThatWouldNotFitIsNotBuilt() {
        Outcome.Solved solved = solved(withManyDoors(300), Limits.NONE.withMaxBytes(100L * 300 * 300));

        assertThat(solved.cost()).isEqualTo(9);
    }

    @Test
    void theGraphTakesOverWhereTheGridIsHopeless() {
        MazeBuilder field = Maze.builder(520, 520).start(new Position(1, 1)).goal(Goal.ALL_KEYS);
        field.fill(new Position(1, 260), new Position(519, 260), Cell.WALL);
        for (int key = 0; key < 8; key++) {
            field.set(1 + 60 * key, key % 2 == 0 ? 259 : 261, Cell.key("k" + key));
        }

        // Down the near side of the wall, round its foot, and up the far side to row 61.
        assertThat(solved(field.build(), Limits.NONE.withMaxStates(600_000)).cost())
                .isEqualTo(258 + 519 + 2 + 459);
    }

    /** Too many doors for the field to be one room. */
    private static Maze withManyDoors(int side) {
        MazeBuilder field = Maze.builder(side, side).start(new Position(1, 1));
        for (int i = 10; i <= side; i += 2) {
            field.set(i, i, Cell.door(i % 4 == 0 ? "a" : "b"));
        }
        return field.set(1, 4, Cell.key("a"))
                .set(side, 1, Cell.key("b"))
                .set(4, 1, Cell.EXIT.and(Cell.door("a")))
                .build();
    }

    private static Outcome.Solved solved(Maze maze, Limits limits) {
        Outcome outcome = new KeyGraphSolver().solve(maze, limits);
        assertThat(outcome).isInstanceOf(Outcome.Solved.class);
        return (Outcome.Solved) outcome;
    }
}
