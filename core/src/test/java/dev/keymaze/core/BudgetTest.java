package dev.keymaze.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keymaze.core.cell.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BudgetTest {
    private static boolean countStates(Budget budget, int states) {
        for (int i = 0; i < states; i++) {
            budget.countState();
        }
        return true;
    }

    @Test
    void aNestedBudgetRunsOutAloneAndItsStatesCountOutside() {
        Budget outer = Budget.of(Limits.NONE.withMaxStates(10));
        Budget inner = outer.nest(Limits.NONE.withMaxStates(3));
        assertThat(inner.attempt(() -> countStates(inner, 4))).isEmpty();
        assertThat(inner.limitReached()).contains(Outcome.Limit.STATES);
        assertThat(outer.limitReached()).isEmpty();
        assertThat(outer.attempt(() -> countStates(outer, 7))).isPresent();
        assertThat(outer.attempt(() -> countStates(outer, 1))).isEmpty();
    }

    @Test
    void anOuterLimitPassesAnInnerAttemptBy() {
        Budget outer = Budget.of(Limits.NONE.withMaxStates(3).withMaxBytes(100));
        Budget inner = outer.nest(Limits.NONE.withMaxStates(5));
        assertThat(outer.attempt(() -> inner.attempt(() -> countStates(inner, 4))))
                .isEmpty();
        assertThat(outer.limitReached()).contains(Outcome.Limit.STATES);
        assertThat(outer.attempt(() -> inner.attempt(() -> inner.bytes(101)))).isEmpty();
        assertThat(outer.limitReached()).contains(Outcome.Limit.MEMORY);
        assertThat(inner.limitReached()).isEmpty();
    }

    @Test
    void aTaskAlongsideTakesATurnWheneverANestedBudgetLooksAtTheClock() {
        Budget outer = Budget.of(Limits.NONE);
        AtomicInteger turns = new AtomicInteger();
        Budget inner = outer.alongside(turns::incrementAndGet).nest();
        inner.checkTime();
        inner.bytes(1 << 20);
        outer.checkTime();
        assertThat(turns).hasValue(2);
    }

    @Test
    void closingGivesMemoryBackOnce() {
        Budget outer = Budget.of(Limits.NONE.withMaxBytes(100));
        Budget middle = outer.nest();
        Budget inner = middle.nest(Limits.NONE.withMaxBytes(50));
        outer.charge(10);
        middle.charge(20);
        inner.charge(30);
        assertThat(List.of(outer.bytesLeft(), middle.bytesLeft(), inner.bytesLeft()))
                .containsExactly(40L, 40L, 20L);
        middle.close();
        inner.close();
        middle.close();
        assertThat(outer.bytes()).isEqualTo(10);
        assertThat(outer.peakBytes()).isEqualTo(60);
    }

    @Test
    void aLimitOnWorkEndsItAtTheSamePointEachTime() {
        List<Long> ends = new ArrayList<>();
        for (int run = 0; run < 2; run++) {
            Budget trial = Budget.of(Limits.NONE).nest(Limits.NONE, 10_000);
            assertThat(trial.attempt(() -> {
                        IntStream.range(0, 100_000).forEach(unit -> trial.work(1));
                        return true;
                    }))
                    .isEmpty();
            ends.add(trial.workDone());
        }
        assertThat(ends.get(0)).isBetween(10_001L, 15_000L).isEqualTo(ends.get(1));
    }

    @Test
    void aFaultInTheWorkIsNoLimit() {
        assertThatThrownBy(() -> Budget.of(Limits.NONE).attempt(() -> List.of().get(0)))
                .isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void aPrecomputationServesEveryVariantAndEachPaysForItsMemory() {
        AtomicInteger runs = new AtomicInteger();
        Precomputation<int[]> table = (terrain, budget) -> budget.ints(100 * runs.incrementAndGet());
        Maze maze =
                Maze.builder(1, 3).set(1, 1, Cell.START).set(1, 3, Cell.EXIT).build();
        Search first = Search.of(maze, Budget.of(Limits.NONE));
        Search second = Search.of(maze.withEnds(new Position(1, 3), new Position(1, 2)), Budget.of(Limits.NONE));
        assertThat(first.precomputed(table)).isSameAs(second.precomputed(table));
        assertThat(first.stats().setUp()).isPositive();
        assertThat(second.stats().setUp()).isZero();
        assertThat(second.stats().peakBytes()).isEqualTo(400);

        Budget small = Budget.of(Limits.NONE.withMaxBytes(399));
        assertThat(small.attempt(() -> Search.of(maze, small).precomputed(table)))
                .isEmpty();
    }

    @Test
    void anInnerLimitIsNoticedOnlyByTheInnerBudgetButAtOnce() {
        Budget outer = Budget.of(Limits.NONE);
        Budget turn = outer.nest(Limits.NONE, 10_000);
        assertThat(turn.attempt(() -> {
                    outer.work(100_000);
                    return outer.bytes(1 << 20);
                }))
                .isPresent();
        assertThatThrownBy(() -> turn.work(1)).hasMessageContaining("time limit");
    }
}
