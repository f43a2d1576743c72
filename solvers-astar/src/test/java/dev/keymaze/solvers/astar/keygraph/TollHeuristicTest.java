package dev.keymaze.solvers.astar.keygraph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.solvers.astar.DijkstraSolver;
import dev.keymaze.testkit.Ingredient;
import dev.keymaze.testkit.RandomMaps;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class TollHeuristicTest {
    @Test
    void rubbleCostsWhatAPlainSearchSays() {
        AtomicInteger paid = new AtomicInteger();
        RandomMaps.of(
                        Ingredient.COSTS,
                        Ingredient.FREE_CELLS,
                        Ingredient.ONE_WAYS,
                        Ingredient.PORTALS,
                        Ingredient.DIAGONALS,
                        Ingredient.SEVERAL_EXITS)
                .keys(0, 0)
                .check(500, drawn -> {
                    SplittableRandom random = new SplittableRandom(drawn.rows() * 31L + drawn.columns());
                    MazeBuilder rubble = drawn.toBuilder()
                            .add(1, 1, Cell.lock("pick", 1, "always"))
                            .add(drawn.rows(), 1, Cell.lock("rope", 1, "always"));
                    for (int i = 0; i < drawn.rows() * drawn.columns(); i++) {
                        Position at = Position.ofXY(i % drawn.columns(), i / drawn.columns());
                        if (drawn.cellAt(at).equals(Cell.WALL)) {
                            rubble.set(
                                    at.row(),
                                    at.column(),
                                    Cell.lock(
                                            random.nextInt(5) == 0 ? "rope" : "pick",
                                            random.nextInt(1, 3),
                                            random.nextInt(8) == 0 ? "never" : "always"));
                        }
                    }
                    Maze bare = rubble.add(1, 1, Cell.lock("pick", 1, "never"))
                            .add(1, 1, Cell.lock("rope", 1, "never"))
                            .build();
                    Maze maze = bare.holding("pick", random.nextInt(6)).holding("rope", random.nextInt(2));
                    assertThat(TollHeuristic.suits(maze.space())).isTrue();
                    long cheapest = new DijkstraSolver().solve(maze).lowerBound();
                    assertThat(new KeyGraphSolver().solve(maze).lowerBound()).isEqualTo(cheapest);
                    paid.addAndGet(cheapest < new DijkstraSolver().solve(bare).lowerBound() ? 1 : 0);
                });
        assertThat(paid.get()).isGreaterThan(50);
    }
}
