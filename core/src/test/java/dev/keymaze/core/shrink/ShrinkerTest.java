package dev.keymaze.core.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ShrinkerTest {
    private static final Duration PATIENT = Duration.ofHours(1);

    private static Maze field(int size) {
        return Maze.builder(size, size)
                .fill(new Position(2, 1), new Position(2, size), Cell.WALL)
                .set(1, 1, Cell.START)
                .set(size / 2, size / 3, Cell.key("a").and(Cell.floor(7)))
                .set(size, size, Cell.EXIT)
                .build();
    }

    @Test
    void aSquareWithItsEndsInTheCornersShrinksAsSuch() {
        Maze small = Shrinker.shrink(
                field(20),
                maze -> maze.rows() == maze.columns()
                        && maze.start().equals(new Position(1, 1))
                        && maze.exits().equals(List.of(new Position(maze.rows(), maze.rows())))
                        && !maze.keys().isEmpty(),
                PATIENT);

        assertThat(small.rows()).isEqualTo(2);
        assertThat(List.of(small.cellAt(1, 2), small.cellAt(2, 1)))
                .containsExactlyInAnyOrder(Cell.FLOOR, Cell.key("a"));
    }

    @Test
    void aLargeMazeTakesFewTries() {
        AtomicInteger tries = new AtomicInteger();

        Maze small = Shrinker.shrink(
                field(300), maze -> tries.incrementAndGet() > 0 && !maze.keys().isEmpty(), PATIENT);

        assertThat(small.rows() * small.columns()).isLessThanOrEqualTo(4);
        assertThat(tries).hasValueLessThan(200);
    }

    @Test
    void withNoPatienceNothingIsTried() {
        assertThat(Shrinker.shrink(field(9), maze -> true, Duration.ZERO)).isEqualTo(field(9));
    }
}
