package dev.keymaze.solvers.astar.keygraph.plain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.graph.Digraph;
import dev.keymaze.solvers.astar.keygraph.Sweeps;
import dev.keymaze.solvers.astar.keygraph.search.Annealing;
import dev.keymaze.solvers.astar.keygraph.search.Strategy;
import dev.keymaze.testkit.Ingredient;
import dev.keymaze.testkit.RandomMaps;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** In the portfolio one strategy could hide another's fault, so each is run alone, in turns as short as can be. */
class StrategiesTest {
    @Test
    void branchAndBoundAloneIsExact() {
        Probe.onProblems(250, (problem, search) -> runAlone(new BranchAndBound(problem), problem, search));
    }

    @Test
    void decrementalRelaxationAloneIsExact() {
        Probe.onProblems(250, (problem, search) -> runAlone(new DecrementalRelaxation(problem), problem, search));
    }

    @Test
    void annealingTurnsMostPoorWalksIntoCheapestRoutes() {
        AtomicInteger poor = new AtomicInteger();
        AtomicInteger mended = new AtomicInteger();
        Probe.onProblems(150, (problem, search) -> {
            new GreedyWalk(problem).run(1);
            if (problem.incumbent.route().isPresent()) {
                long walked = problem.incumbent.cost();
                long truth = Probe.truth(problem.map, search);
                new Annealing(new KeyItinerary(problem), problem.incumbent, problem.budget).run(10_000);
                assertThat(((Outcome.Solved) problem.incumbent.asAnswer()).cost() - problem.map.prepaid())
                        .isEqualTo(problem.incumbent.cost())
                        .isBetween(truth, walked);
                poor.addAndGet(walked > truth ? 1 : 0);
                mended.addAndGet(walked > truth && problem.incumbent.cost() == truth ? 1 : 0);
            }
        });
        assertThat(mended.get()).isGreaterThan(Math.max(Sweeps.scaled(30), poor.get() * 9 / 10));
    }

    @Test
    void theGreedyWalkFindsARouteUnlessOneWaysTrapIt() {
        Probe.onProblems(60, (problem, search) -> {
            new GreedyWalk(problem).run(1);
            if (CompiledSpace.of(search.space()).isReversible()) {
                assertThat(problem.incumbent.cost()).isBetween(Probe.truth(problem.map, search), Digraph.FAR - 1);
            }
        });
    }

    @Test
    void keysInManyPlacesShareTheirSweepsAndStayExact() {
        RandomMaps maps = RandomMaps.of(
                        Ingredient.KEY_GOALS, Ingredient.COSTS, Ingredient.FREE_CELLS, Ingredient.ONE_WAYS)
                .sides(10, 16)
                .keys(3, 5);
        SplittableRandom random = new SplittableRandom(1);
        maps.stream(Sweeps.scaled(150)).forEach(maze -> {
            MazeBuilder scattered = maze.toBuilder();
            List<Flag> keys = maze.space().terrain().flags();
            for (int copy = 0; copy < 40 && !keys.isEmpty(); copy++) {
                int row = random.nextInt(1, maze.rows() + 1);
                int column = random.nextInt(maze.columns() / 2, maze.columns()) + 1;
                scattered.set(
                        row,
                        column,
                        maze.cellAt(row, column)
                                .and(Cell.key(keys.get(copy % Math.min(3, keys.size()))
                                        .name())));
            }
            Probe.onProblem(
                    scattered.build(), (problem, search) -> runAlone(new BranchAndBound(problem), problem, search));
        });
    }

    static void runAlone(Strategy strategy, Problem problem, Search search) {
        long truth = Probe.truth(problem.map, search);
        while (strategy.lowerBound() < problem.incumbent.cost()) {
            assertThat(strategy.lowerBound()).isLessThanOrEqualTo(truth);
            strategy.run(1);
        }
        Outcome answer = problem.incumbent.asAnswer();
        assertThat(answer instanceof Outcome.Solved solved ? solved.cost() - problem.map.prepaid() : Digraph.FAR)
                .isEqualTo(truth);
    }
}
