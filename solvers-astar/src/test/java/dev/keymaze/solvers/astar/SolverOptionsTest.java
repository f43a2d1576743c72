package dev.keymaze.solvers.astar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.testkit.Mazes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverOptionsTest {
    private static final Maze MAZE = Mazes.drawn("@.a", "#A#", ".$.");

    @Test
    void aSolverIsNamedAsItWasAskedFor() {
        Solver weighted = Solvers.named("astar:weight=1.50");
        assertThat(weighted.promisedRatio()).isEqualTo(1.5);
        assertThat(weighted.solve(MAZE).stats().solver()).isEqualTo("astar:weight=1.50");
    }

    @Test
    void aWeightOfOneProvesItsAnswer() {
        assertThat(Solvers.named("astar:weight=1").solve(MAZE)).isInstanceOf(Outcome.Solved.class);
    }

    @Test
    void autoNeverPicksASolverThatProvesLess() {
        assertThat(Solvers.of(new GreedySolver()).get("auto").solve(MAZE)).isInstanceOf(Outcome.Unsupported.class);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "astar:weight=0.5 | from 1 to 1000",
                "astar:weight=NaN | from 1 to 1000",
                "astar:wieght=2 | weight",
                "astar:2 | NAME=VALUE",
                "astar: | NAME=VALUE",
                "astar:weight=2:weight=3 | twice",
                "dijkstra:weight=2 | takes no options",
                "astra:weight=2 | astar"
            })
    void aWrongOptionIsExplained(String name, String words) {
        assertThatThrownBy(() -> Solvers.named(name))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(words);
    }
}
