package dev.keymaze.solvers.astar.keygraph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Solver;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.solvers.astar.DijkstraSolver;
import dev.keymaze.testkit.Oracle;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Maps with a door on every third cell or so, which are searched cell by cell where no key is required. */
class ThickDoorsTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void theRouteIsCheapestAndEveryLimitLeavesASoundBound() {
        int withDetours = 0;
        for (int trial = 0; trial < 400; trial++) {
            Maze maze = trial % 5 == 0 ? field().holding("k0", 1) : field();
            OptionalLong truth = maze.isUnderWay()
                    ? costOf(new DijkstraSolver().solve(maze))
                    : Oracle.of(maze).cheapest();

            Outcome outcome = new KeyGraphSolver().solve(maze);

            assertThat(costOf(outcome)).isEqualTo(truth);
            if (truth.isPresent() && outcome.stats().stateUnit().equals(Solver.CELL_AND_FLAGS)) {
                Limits half = Limits.NONE.withMaxStates(1 + outcome.stats().expanded() / 2);
                assertThat(new KeyGraphSolver().solve(maze, half))
                        .satisfies(cut -> assertThat(
                                        cut instanceof Outcome.LimitReached stopped
                                                ? stopped.lowerBound()
                                                : ((Outcome.Solved) cut).cost())
                                .isLessThanOrEqualTo(truth.getAsLong()));
                withDetours += truth.getAsLong()
                                > stepsApart(maze.start(), maze.exits().get(0))
                        ? 1
                        : 0;
            }
        }
        assertThat(withDetours).isGreaterThan(60);
    }

    private static OptionalLong costOf(Outcome outcome) {
        return outcome instanceof Outcome.Solved solved ? OptionalLong.of(solved.cost()) : OptionalLong.empty();
    }

    private static int stepsApart(Position one, Position other) {
        return Math.abs(one.row() - other.row()) + Math.abs(one.column() - other.column());
    }

    /** The start and the exit may lie on anything but a wall, and one kind of door has no key. */
    private Maze field() {
        int side = random.nextInt(14, 19);
        MazeBuilder field = Maze.builder(side, side);
        Position start = new Position(random.nextInt(1, 4), random.nextInt(1, side + 1));
        Position exit = new Position(side - random.nextInt(3), random.nextInt(1, side + 1));
        for (int cell = 0; cell < side * side; cell++) {
            Position at = new Position(cell / side + 1, cell % side + 1);
            int roll = random.nextInt(100);
            if (roll < 38) {
                field.add(at.row(), at.column(), Cell.door("k" + random.nextInt(7)));
            } else if (roll < 42 && !at.equals(start) && !at.equals(exit)) {
                field.add(at.row(), at.column(), Cell.WALL);
            }
            if (cell == 0 || random.nextInt(100) < 4) {
                field.add(at.row(), at.column(), Cell.key("k" + (cell == 0 ? 0 : random.nextInt(6))));
            }
        }
        return field.start(start).exits(exit).build();
    }
}
