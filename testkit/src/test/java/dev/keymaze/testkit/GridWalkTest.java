package dev.keymaze.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Search;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.run.GridWalk;
import dev.keymaze.core.state.CompiledSpace;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class GridWalkTest {
    private static final Map<Character, Cell> LOCKS = Map.of('+', Cell.SMALL_KEY, '=', Cell.SMALL_DOOR);

    private static Optional<Long> costOfAWalk(Maze maze) {
        return GridWalk.find(Search.of(maze, Budget.of(Limits.NONE)))
                .map(route -> maze.replay(route).asSolution().cost());
    }

    @Test
    void aWalkIsLegalAndSeldomFailsUnderAnyRules() {
        AtomicInteger solvable = new AtomicInteger();
        AtomicInteger failed = new AtomicInteger();
        RandomMaps.everything().sides(2, 7).keys(0, 3).check(1500, maze -> {
            boolean hasWalked = costOfAWalk(maze).isPresent();
            if (Oracle.of(maze).cheapest().isPresent()) {
                solvable.incrementAndGet();
                failed.addAndGet(hasWalked ? 0 : 1);
                assertThat(hasWalked || !CompiledSpace.of(maze.space()).isReversible())
                        .isTrue();
            }
        });
        assertThat(solvable).hasValueGreaterThan(500);
        assertThat(failed).hasValueLessThan(solvable.get() / 100);
    }

    @Test
    void aWalkGoesRoundALockThatItNeedNotPay() {
        assertThat(costOfAWalk(Mazes.drawn(LOCKS, "@+=.=$", "#...##"))).contains(7L);
    }

    @Test
    void aWalkThatWastesAKeyIsTriedAnotherWay() {
        assertThat(costOfAWalk(Mazes.drawn(LOCKS, "a=@+.=.b.B$"))).contains(8L);
    }

    @Test
    void aWalkLeavesTheItemsThatNoLockAsksFor() {
        assertThat(costOfAWalk(Mazes.drawn(LOCKS, "+++.@+=...$"))).contains(6L);
    }
}
