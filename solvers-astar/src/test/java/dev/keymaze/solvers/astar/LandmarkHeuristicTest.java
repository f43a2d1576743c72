package dev.keymaze.solvers.astar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solvers;
import dev.keymaze.testkit.HeuristicContract;
import dev.keymaze.testkit.Layout;
import dev.keymaze.testkit.RandomMaps;
import org.junit.jupiter.api.Test;

class LandmarkHeuristicTest extends HeuristicContract {
    @Override
    protected Heuristic heuristic() {
        return new LandmarkHeuristic();
    }

    @Override
    protected int mapCount() {
        return super.mapCount() / 2;
    }

    @Test
    void asAnOptionOfAStarItFindsTheSameCostWithFewerStates() {
        Maze maze =
                RandomMaps.of().layouts(Layout.LOOPS).sides(60, 60).keys(0, 0).maze(1);
        Outcome plain = Solvers.named("astar").solve(maze);
        Outcome guided = Solvers.named("astar:heuristic=landmarks").solve(maze);
        assertThat(guided.lowerBound()).isEqualTo(plain.lowerBound());
        assertThat(guided.stats().expanded()).isLessThan(plain.stats().expanded() / 2);
        assertThat(guided.stats().setUp()).isPositive();
    }
}
