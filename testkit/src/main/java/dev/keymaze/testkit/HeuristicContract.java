package dev.keymaze.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
import dev.keymaze.core.Terrain;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * What every heuristic must do. Extend it, and each estimate is set against the true cost from each reachable state.
 *
 * <pre>{@code
 * class MyHeuristicTest extends HeuristicContract {
 *     protected Heuristic heuristic() { return new MyHeuristic(); }
 * }
 * }</pre>
 */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
public abstract class HeuristicContract {
    /** For subclasses. */
    protected HeuristicContract() {}

    /** Returns the heuristic to test. */
    protected abstract Heuristic heuristic();

    /** Returns the maps to test on. They may have any cell type. */
    protected RandomMaps maps() {
        return RandomMaps.everything();
    }

    /** Returns how many maps to test on. */
    protected int mapCount() {
        return Verdicts.MAP_COUNT;
    }

    /** No estimate is negative or above the true cost, and only true dead ends are called so. */
    @Test
    public final void neverOverestimates() {
        assertAdmissible(maps(), mapCount());
    }

    /** The same holds on maps with cell types that it has never met. */
    @Test
    public final void neverOverestimatesOnOtherPluginsCells() {
        assertAdmissible(maps().sides(2, 6).keys(0, 3).sprinkled(OddCells.all()), mapCount() / 2);
    }

    private void assertAdmissible(RandomMaps maps, int count) {
        Heuristic heuristic = heuristic();
        maps.check(count, maze -> {
            Search search = searchOf(maze);
            Map<State, Long> estimates = estimates(heuristic, search);
            Map<State, Long> truth = Verdicts.explore(search.space()).costsToGoal(estimates.keySet());
            estimates.forEach((state, estimate) -> {
                long cost = truth.getOrDefault(state, Heuristic.DEAD_END);
                if (estimate < 0 || estimate > cost) {
                    fail("the estimate " + describe(maze, state) + " is " + words(estimate) + ", but the true cost is "
                            + words(cost));
                }
            });
        });
    }

    /** One search leaves nothing behind that changes the estimates of the next. */
    @Test
    public final void estimatesTheSameEachTime() {
        Heuristic heuristic = heuristic();
        Function<Maze, Map<State, Long>> afresh = maze -> estimates(heuristic, searchOf(maze));
        maps().check(Math.max(10, mapCount() / 10), maze -> assertEquals(afresh.apply(maze), afresh.apply(maze)));
    }

    private static Map<State, Long> estimates(Heuristic heuristic, Search search) {
        Heuristic.Estimator estimator = heuristic.prepare(search);
        Map<State, Long> estimates = new LinkedHashMap<>();
        for (State state : Verdicts.explore(search.space()).costsFromStart().keySet()) {
            estimates.put(state, estimator.estimate(state.cell(), state.flags()));
        }
        return estimates;
    }

    private static Search searchOf(Maze maze) {
        return Search.of(maze, Budget.of(Limits.NONE));
    }

    private static String describe(Maze maze, State state) {
        Terrain terrain = maze.space().terrain();
        List<?> on = IntStream.range(0, terrain.flags().size())
                .filter(bit -> (maze.space().flagsOn(state.flags()) >>> bit & 1) != 0)
                .mapToObj(terrain.flags()::get)
                .toList();
        return "at " + maze.space().grid().position(state.cell()) + " with " + (on.isEmpty() ? "no flags" : on);
    }

    private static String words(long cost) {
        return cost == Heuristic.DEAD_END ? "DEAD_END" : Long.toString(cost);
    }
}
