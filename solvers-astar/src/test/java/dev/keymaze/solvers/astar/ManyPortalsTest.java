package dev.keymaze.solvers.astar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.cell.Cell;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManyPortalsTest {
    private static final int PORTALS = 5000;

    /** With a discount above 1, each portal along the corridor is a cheaper way into the channel than the last. */
    @ParameterizedTest
    @CsvSource({"astar, 0", "astar, 2", "dijkstra, 0", "dijkstra, 2"})
    void aLargeChannelDoesNotCostItsSquare(String solver, int discount) {
        MazeBuilder builder = Maze.builder(1, PORTALS + 3).start(new Position(1, 1));
        for (int column = 1; column <= PORTALS; column++) {
            builder.set(1, column, Cell.portal("p", 100_000 - discount * column));
        }
        builder.set(1, PORTALS + 1, Cell.WALL).set(1, PORTALS + 2, Cell.portal("p", 0));

        Outcome.Solved solved = (Outcome.Solved) Solvers.named(solver)
                .solve(builder.set(1, PORTALS + 3, Cell.EXIT).build());

        assertThat(solved.cost()).isEqualTo(discount == 0 ? 100_001 : 100_000 - PORTALS);
        assertThat(solved.stats().generated()).isLessThan(5L * PORTALS);
    }
}
