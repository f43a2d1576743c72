package dev.keymaze.core;

import static dev.keymaze.core.Neighbourhood.OCTILE;
import static dev.keymaze.core.Sketch.route;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Rules;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NeighbourhoodTest {
    @ParameterizedTest
    @CsvSource({
        "7, 0, 7",
        "0, 1, 1.41421356",
        "1, 2, 3.82842712",
        "0, 1000000, 1414213.56237310",
        "123456789, 9876543, 137424330.05996106"
    })
    void aLengthIsTrueToEightDecimals(long straight, long diagonal, String length) {
        assertThat(OCTILE.length(straight * OCTILE.distance(0, 1) + diagonal * OCTILE.distance(1, 1))
                        .toPlainString())
                .isEqualTo(length);
    }

    @Test
    void anyOtherCostSuchAsABoundIsCloseToItsQuotient() {
        new Random(1)
                .longs(1000, 0, 1L << 40)
                .forEach(cost -> assertThat(OCTILE.length(cost).doubleValue() - (double) cost / OCTILE.unit())
                        .isBetween(-1e-7, 1e-7));
    }

    @Test
    void headingsAgreeWithDirectionsAndTheGrid() {
        Grid grid = new Grid(5, 7);
        for (int heading = 0; heading < 8; heading++) {
            int rows = Neighbourhood.rows(heading);
            int columns = Neighbourhood.columns(heading);
            assertThat(Neighbourhood.heading(rows, columns)).isEqualTo(heading);
            assertThat(Neighbourhood.heading(-rows, -columns)).isEqualTo(heading ^ 1);
            assertThat(grid.offsets()[heading]).isEqualTo(grid.cell(3 + rows, 3 + columns) - grid.cell(3, 3));
        }
        assertThat(Arrays.copyOf(grid.offsets(), 4))
                .containsExactly(Stream.of(Direction.values())
                        .mapToInt(way -> way.rows() * grid.stride() + way.columns())
                        .toArray());
    }

    @Test
    void aCutCornerIsNamed() {
        assertThat(Sketch.builder("@#/.$").moves(OCTILE).build().replay(route("11 22")))
                .isEqualTo(new Replay.Illegal(1, "the diagonal step from (1,1) to (2,2) cuts a corner"));
        assertThat(Sketch.builder("@#/#$")
                        .moves(Neighbourhood.KING)
                        .build()
                        .replay(route("11 22"))
                        .asSolution()
                        .cost())
                .isEqualTo(1);
    }

    @Test
    void aMapWhoseTotalsCouldOverflowIsRefused() {
        Function<Integer, MazeBuilder> dear = side -> Maze.builder(side, side)
                .fill(new Position(1, 1), new Position(side, side), Cell.floor(Rules.MAX_COST))
                .start(new Position(1, 1))
                .exits(new Position(side, side));
        assertThat(dear.apply(30).moves(OCTILE).build().moves()).isEqualTo(OCTILE);
        assertThat(dear.apply(50).moves(Neighbourhood.KING).build().moves()).isEqualTo(Neighbourhood.KING);
        assertThatThrownBy(() -> dear.apply(50).moves(OCTILE).build())
                .isInstanceOf(InvalidMazeException.class)
                .hasMessageContaining("lower its costs");
    }
}
