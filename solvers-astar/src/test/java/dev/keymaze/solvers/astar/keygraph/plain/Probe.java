package dev.keymaze.solvers.astar.keygraph.plain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.Landmarks;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.Sweeps;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import dev.keymaze.solvers.astar.keygraph.search.Incumbent;
import dev.keymaze.testkit.Ingredient;
import dev.keymaze.testkit.Layout;
import dev.keymaze.testkit.Oracle;
import dev.keymaze.testkit.RandomMaps;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Runs a test on the inside of a search, so that each piece can be checked on its own. */
public record Probe(Function<Search, Outcome> body) implements Solver {

    static final RandomMaps MONOTONE = RandomMaps.everything()
            .without(
                    Ingredient.SMALL_KEYS,
                    Ingredient.SWITCHES,
                    Ingredient.ITEMS,
                    Ingredient.ITEM_GOALS,
                    Ingredient.TOLLS,
                    Ingredient.TEAMS,
                    Ingredient.WATER,
                    Ingredient.ARROWS,
                    Ingredient.THIN_DOORS);

    private static final List<RandomMaps> FAMILIES = List.of(
            MONOTONE,
            MONOTONE.sides(8, 16).keys(4, 8),
            MONOTONE.layouts(Layout.NOISE, Layout.ROOMS).sides(14, 20).keys(2, 5),
            MONOTONE.layouts(Layout.TREE, Layout.LOOPS).sides(9, 19).keys(5, 8),
            RandomMaps.of(Ingredient.KEY_GOALS)
                    .layouts(Layout.TREE, Layout.LOOPS)
                    .sides(11, 19)
                    .keys(6, 9));

    /** The oracle takes most of the time, and the tests share their maps. */
    private static final Map<Maze, Long> TRUTHS = new ConcurrentHashMap<>();

    @Override
    public String name() {
        return "probe";
    }

    @Override
    public Outcome search(Search search) {
        return body.apply(search);
    }

    /** Runs a test on the reduced form of random maps, and checks that those refuted on the way have no route. */
    static void onProblems(int mapsOfEachFamily, BiConsumer<Problem, Search> test) {
        int count = Sweeps.scaled(mapsOfEachFamily);
        AtomicInteger tested = new AtomicInteger();
        for (RandomMaps family : FAMILIES) {
            family.check(count, maze -> {
                onProblem(maze, test.andThen((problem, search) -> tested.incrementAndGet()));
            });
        }
        assertThat(tested.get()).isGreaterThan(count * FAMILIES.size() / 2);
    }

    static void onProblem(Maze maze, BiConsumer<Problem, Search> test) {
        if (LegGraph.Keep.leastFor(maze.space()) != LegGraph.Keep.USEFUL_KEYS
                || maze.space().isGoal(maze.space().start())) {
            return;
        }
        new Probe(search -> {
                    LegGraph sketch = LegGraph.sketch(search.space(), LegGraph.Keep.USEFUL_KEYS, search)
                            .withModes(search);
                    Optional<Problem> problem = Optional.of(new Landmarks(sketch, search))
                            .filter(flood -> flood.required().isPresent())
                            .map(flood -> KeyGraph.of(sketch, flood, search.budget()))
                            .map(map -> new Problem(map, new Incumbent(search, map.prepaid(), search::offer), search))
                            .filter(made -> made.bound.get().isPresent());
                    if (problem.isPresent() && !problem.get().map.hasSmallCosts()) {
                        return search.noRoute();
                    }
                    if (problem.isPresent()) {
                        test.accept(problem.get(), search);
                    } else {
                        assertThat(truth(search)).isEqualTo(Digraph.FAR);
                    }
                    return search.noRoute();
                })
                .solve(maze);
    }

    /** The same, for a test of an earlier stage. */
    public static void onKeyGraphs(int mapsOfEachFamily, BiConsumer<KeyGraph, Search> test) {
        onProblems(mapsOfEachFamily, (problem, search) -> test.accept(problem.map, search));
    }

    /** Returns the oracle's answer as a cost in a reduced graph. */
    public static long truth(KeyGraph map, Search search) {
        return truth(search) == Digraph.FAR ? Digraph.FAR : truth(search) - map.prepaid();
    }

    /** Returns the oracle's answer, with {@link Digraph#FAR} for no route. */
    private static long truth(Search search) {
        return TRUTHS.computeIfAbsent(
                search.maze(), maze -> Oracle.of(maze).cheapest().orElse(Digraph.FAR));
    }
}
