package dev.keymaze.solvers.astar.keygraph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.solvers.astar.DijkstraSolver;
import java.util.List;
import java.util.SplittableRandom;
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

    @Test
    void aJumpMayMakeEveryKeyNeedless() {
        MazeBuilder field = Maze.builder(150, 150).start(new Position(1, 1)).set(150, 150, Cell.EXIT);
        for (int key = 0; key < 30; key++) {
            field.fill(new Position(60 + 2 * key, 1), new Position(60 + 2 * key, 150), Cell.door("k" + key));
            field.set(59 + 2 * key, 1 + 37 * key % 150, Cell.key("k" + key));
        }
        field.set(50, 50, Cell.portal("p", 1)).set(125, 100, Cell.portal("p", 1));

        Outcome.Solved solved = solved(field.build(), Limits.NONE);

        assertThat(solved.cost()).isEqualTo(98 + 1 + 75);
    }

    @Test
    void agreesWithDijkstraOnLargeFields() {
        for (int seed = 0; seed < 24; seed += Sweeps.scaled(24) < 24 ? 5 : 1) {
            SplittableRandom random = new SplittableRandom(seed);
            MazeBuilder field = Maze.builder(120, 120);
            List<Cell> strewn = List.of(Cell.WALL, Cell.WALL, Cell.door("a"), Cell.door("b"), Cell.floor(1 + seed % 2));
            for (int i = 0; i < 200 * seed; i++) {
                field.set(random.nextInt(1, 121), random.nextInt(1, 121), strewn.get(i % strewn.size()));
            }
            Cell link = seed % 3 == 0 ? Cell.SMALL_KEY : Cell.portal("p", 1);
            for (Cell cell : List.of(Cell.key("a"), Cell.key("b"), link, link, Cell.EXIT.and(Cell.door("a")))) {
                field.set(random.nextInt(2, 121), random.nextInt(1, 121), cell);
            }
            for (int key = 0; key < seed % 5; key++) {
                field.set(random.nextInt(2, 121), random.nextInt(1, 121), Cell.key("k" + key));
            }
            Maze maze =
                    field.set(1, 60, Cell.START).goal(Goal.ALL_KEYS_THEN_EXIT).build();
            Outcome outcome = new KeyGraphSolver().solve(maze);
            assertThat(outcome.best().map(Outcome.Candidate::cost))
                    .isEqualTo(new DijkstraSolver().solve(maze).best().map(Outcome.Candidate::cost));
        }
    }

    @Test
    void aLimitAtAnyPointLeavesTrueBounds() {
        Maze maze = withManyDoors(180).toBuilder()
                .set(4, 1, Cell.FLOOR)
                .set(100, 160, Cell.EXIT.and(Cell.door("a")))
                .set(2, 2, Cell.SMALL_KEY)
                .set(2, 9, Cell.SMALL_DOOR)
                .build();
        long cheapest = solved(maze, Limits.NONE).cost();
        for (long work = 20_000; work < 150_000; work += 1500) {
            Outcome outcome =
                    new KeyGraphSolver().solve(maze, Budget.of(Limits.NONE).nest(Limits.NONE, work));
            if (outcome instanceof Outcome.LimitReached stopped) {
                assertThat(stopped.lowerBound()).isLessThanOrEqualTo(cheapest);
            } else {
                assertThat(outcome.best().map(Outcome.Candidate::cost)).contains(cheapest);
            }
        }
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
