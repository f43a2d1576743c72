package dev.keymaze.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solver;
import dev.keymaze.testkit.Ingredient;
import dev.keymaze.testkit.Oracle;
import dev.keymaze.testkit.RandomMaps;
import java.util.OptionalLong;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContendersTest {
    @ParameterizedTest
    @ValueSource(strings = {"gdx-astar", "jgrapht-astar", "jgrapht-bfs"})
    void aPeerAgreesWithTheOracle(String name) {
        Solver peer = Contenders.named(name);
        RandomMaps maps =
                RandomMaps.of(Ingredient.KEY_GOALS, Ingredient.SEVERAL_EXITS, Ingredient.ONE_WAYS, Ingredient.SWITCHES);

        maps.check(300, maze -> {
            Outcome outcome = peer.solve(maze);
            OptionalLong cheapest = Oracle.of(maze).cheapest();
            assertThat(new Measurement("map", name, outcome, 0, 0).answer()).hasValue(cheapest.orElse(-1));
        });
    }
}
