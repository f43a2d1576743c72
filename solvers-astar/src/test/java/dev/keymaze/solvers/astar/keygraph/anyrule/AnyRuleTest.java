package dev.keymaze.solvers.astar.keygraph.anyrule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Replay;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.Order;
import dev.keymaze.core.search.SparseTree;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.ItemLandmarks;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.graph.LegMoves;
import dev.keymaze.solvers.astar.DijkstraSolver;
import dev.keymaze.solvers.astar.keygraph.KeyGraphSolver;
import dev.keymaze.solvers.astar.keygraph.Sweeps;
import dev.keymaze.solvers.astar.keygraph.search.Annealing;
import dev.keymaze.solvers.astar.keygraph.search.GridWalks;
import dev.keymaze.solvers.astar.keygraph.search.Incumbent;
import dev.keymaze.solvers.astar.keygraph.search.Model;
import dev.keymaze.solvers.astar.keygraph.search.ModelSearch;
import dev.keymaze.solvers.astar.keygraph.search.Portfolio;
import dev.keymaze.solvers.astar.keygraph.search.Strategy;
import dev.keymaze.testkit.Ingredient;
import dev.keymaze.testkit.Mazes;
import dev.keymaze.testkit.Oracle;
import dev.keymaze.testkit.RandomMaps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds each piece to the oracle on small maps, and to {@code dijkstra} on maps with enough items for it to matter. */
class AnyRuleTest {

    private static final RandomMaps ANY =
            RandomMaps.everything().without(Ingredient.TEAMS).sides(2, 9).keys(0, 3);

    private record Counted(Search search, LegGraph sketch, ItemLandmarks items, Incumbent incumbent) {
        ModelSearch searchOf(RuleGraph graph, RuleEstimator estimator, int width, long lockPenalty, Budget budget) {
            Model model = new RuleModel(graph, estimator, lockPenalty, incumbent, budget);
            return new ModelSearch(model, width, incumbent, search.within(budget));
        }

        void anneal(RuleGraph graph, long work) {
            new Annealing(new PickupItinerary(graph, incumbent, search), incumbent, search.budget()).run(work);
        }

        RuleGraph graph() {
            return RuleGraph.of(sketch.measured(items.flood()::reaches, search), items, search);
        }

        static Counted on(Maze maze) {
            Search search = Search.of(maze, Budget.of(Limits.NONE));
            LegGraph sketch = LegGraph.sketch(search.space(), LegGraph.Keep.EVERY_SPECIAL_CELL, search)
                    .withModes(search);
            return new Counted(
                    search,
                    sketch,
                    new ItemLandmarks(sketch, search.budget()),
                    new Incumbent(search, 0, search::offer));
        }
    }

    /** A map with up to ten coins and gems, and locks of every kind, some of them before the exit. */
    private static Maze hoard(int seed) {
        Random random = new Random(seed);
        Maze plain = RandomMaps.of(
                        Ingredient.COSTS,
                        Ingredient.ONE_WAYS,
                        Ingredient.PORTALS,
                        Ingredient.KEY_GOALS,
                        Ingredient.DIAGONALS,
                        Ingredient.TELEPORTS)
                .sides(5, 10)
                .keys(0, 2)
                .maze(seed);
        MazeBuilder builder = plain.toBuilder();
        int coins = 0;
        for (int left = 10, tries = 0; left > 0 && tries < 100; tries++) {
            Position at = Position.ofXY(random.nextInt(plain.columns()), random.nextInt(plain.rows()));
            if (plain.cellAt(at).equals(Cell.FLOOR)) {
                Map<String, Object> values = new HashMap<>(Map.of(
                        "name",
                        random.nextInt(5) == 0 ? "gem" : "coin",
                        "count",
                        1 + random.nextInt(4) / 3,
                        "group",
                        random.nextInt(6) == 0 ? "g" : ""));
                boolean isItem = left-- > seed % 5;
                if (!isItem) {
                    values.put(
                            "spend", List.of("once", "once", "never", "always").get(random.nextInt(4)));
                }
                coins += isItem && values.get("name").equals("coin") ? 1 : 0;
                builder.add(
                        at.row(),
                        at.column(),
                        Cell.of(Feature.of(isItem ? StandardType.ITEM : StandardType.LOCK, values)));
            }
        }
        for (Position exit : plain.exits()) {
            builder.add(
                    exit.row(),
                    exit.column(),
                    Cell.lock("coin", Math.max(1, coins - random.nextInt(4)), seed % 2 == 0 ? "never" : "once"));
        }
        return builder.build();
    }

    private static OptionalLong costOf(Outcome outcome) {
        return outcome instanceof Outcome.Solved solved ? OptionalLong.of(solved.cost()) : OptionalLong.empty();
    }

    private static void onEveryKind(BiConsumer<Maze, OptionalLong> test) {
        ANY.check(Sweeps.scaled(500), maze -> test.accept(maze, Oracle.of(maze).cheapest()));
        ANY.widened()
                .check(
                        Sweeps.scaled(100),
                        maze -> test.accept(maze, Oracle.of(maze).cheapest()));
        for (int seed = 0; seed < Sweeps.scaled(300); seed++) {
            Maze maze = hoard(seed);
            try {
                test.accept(maze, costOf(new DijkstraSolver().solve(maze)));
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError(e + " on " + Mazes.toJson(maze), e);
            }
        }
    }

    @Test
    void theBoundOnCollectingIsNeverAboveTheOracleAndOftenMeetsIt() {
        AtomicInteger tight = new AtomicInteger();
        ANY.sprinkled(Cell.item("dot", 1)).check(400, drawn -> {
            Maze maze = drawn.toBuilder()
                    .add(drawn.start().row(), drawn.start().column(), Cell.item("dot", 1))
                    .goal(drawn.goal().needsExit() ? Goal.ALL_ITEMS_THEN_EXIT : Goal.ALL_ITEMS)
                    .build();
            Counted counted = Counted.on(maze);
            if (!counted.items.refutes()
                    && counted.items.requiredItems().length > 0
                    && counted.sketch.digraph().hasRoomFor(64)) {
                Strategy bound = new CollectionBound(counted.graph(), counted.search.budget());
                while (bound.canRun()) {
                    bound.run(Portfolio.TURN);
                }
                long cheapest = Oracle.of(maze).cheapest().orElse(Digraph.FAR);
                assertThat(bound.lowerBound()).isLessThanOrEqualTo(cheapest);
                tight.addAndGet(bound.lowerBound() == cheapest ? 1 : 0);
            }
        });
        assertThat(tight.get()).isGreaterThan(40);
    }

    @Test
    void hundredsOfDotsAreProvenWhereTheBoundMeetsTheRoute() {
        Maze field = Maze.builder(12, 20)
                .fill(new Position(1, 1), new Position(12, 20), Cell.item("dot", 1))
                .set(1, 1, Cell.START)
                .goal(Goal.ALL_ITEMS)
                .build();
        assertThat(new KeyGraphSolver().solve(field, Limits.NONE.withMaxStates(100_000)))
                .isInstanceOfSatisfying(
                        Outcome.Solved.class,
                        solved -> assertThat(solved.cost()).isEqualTo(239));
    }

    @Test
    void theSearchOfTheGraphFindsTheCheapestRouteWithTunedBoundsAndAnyPauses() {
        AtomicInteger tight = new AtomicInteger();
        onEveryKind((maze, cheapest) -> {
            Counted counted = Counted.on(maze);
            if (counted.items.refutes() || maze.walkers() > 1) {
                assertThat(counted.items.refutes() && cheapest.isPresent()).isFalse();
                return;
            }
            RuleGraph graph = counted.graph();
            RuleEstimator estimator = new RuleEstimator(graph, Long.MAX_VALUE, counted.search.budget());
            long start = counted.search.space().start().flags();
            long estimate = estimator.estimate(LegGraph.SOURCE, start);
            assertThat(estimate).isLessThanOrEqualTo(cheapest.orElse(Long.MAX_VALUE));
            tight.addAndGet(
                    cheapest.isPresent() && estimate > graph.tour().of(start).from(LegGraph.SOURCE) ? 1 : 0);

            Budget budget = counted.search.budget();
            ModelSearch exact = counted.searchOf(graph, estimator, ModelSearch.EXACT, 0, budget);
            exact.run(20);
            if (exact.canRun() && maze.rows() % 2 == 0) {
                new GridWalks(counted.incumbent, counted.search).run(1);
                counted.searchOf(graph, estimator, 1, 1, budget).run(Portfolio.FOREVER);
                counted.incumbent.route().ifPresent(route -> counted.anneal(graph, 100));
            }
            while (exact.canRun()) {
                assertThat(counted.search.lowerBound()).isLessThanOrEqualTo(cheapest.orElse(Long.MAX_VALUE));
                exact.run(200);
            }
            assertThat(costOf(counted.incumbent.asAnswer())).isEqualTo(cheapest);
        });
        assertThat(tight).as("maps on which counting items raised the bound").hasValueGreaterThan(Sweeps.scaled(50));
    }

    @Test
    void theRelaxationNeverCostsMoreThanTheCheapestRouteAndOftenSolvesTheMap() {
        AtomicInteger solved = new AtomicInteger();
        onEveryKind((maze, cheapest) -> {
            Counted counted = Counted.on(maze);
            if (cheapest.orElse(0) > 0) {
                LegGraph legs = counted.graph().legs();
                Strategy relaxation = new PlainKeyRelaxation(legs, counted.items, counted.incumbent, counted.search);
                while (relaxation.canRun()) {
                    relaxation.run(50);
                    assertThat(relaxation.lowerBound()).isLessThanOrEqualTo(cheapest.getAsLong());
                }
                solved.addAndGet(relaxation.lowerBound() == counted.incumbent.cost() ? 1 : 0);
            }
        });
        assertThat(solved).hasValueGreaterThan(Sweeps.scaled(200));
    }

    @Test
    void theSolverIsRightFromAnyPointOfAGame() {
        onEveryKind((maze, cheapest) -> {
            Outcome outcome = new KeyGraphSolver().solve(maze);
            assertThat(costOf(outcome)).isEqualTo(cheapest);
            if (outcome instanceof Outcome.Solved solved) {
                List<Position> half = solved.route().subList(0, (solved.route().size() + 1) / 2);
                if (maze.replay(half) instanceof Replay.Legal legal) {
                    assertThat(costOf(new KeyGraphSolver().solve(maze.after(half))))
                            .hasValue(solved.cost() - legal.cost());
                }
            }
        });
    }

    @Test
    void aStateIsDroppedOnlyForOneThatIsNoDearerAndNoWorseOff() {
        Counted counted = Counted.on(Mazes.drawn(Map.of('+', Cell.SMALL_KEY, '=', Cell.SMALL_DOOR), "==+@+=$"));
        StateSpace space = counted.search.space();
        long oneKey = space.flagsAfter(space.grid().cell(1, 3), 0);
        long twoKeys = space.flagsAfter(space.grid().cell(1, 5), oneKey);
        long wasted = space.flagsAfter(space.grid().cell(1, 2), twoKeys);
        RuleGraph graph = counted.graph();
        Model filter = new RuleModel(
                graph, new RuleEstimator(graph, 0, counted.search.budget()), 0, counted.incumbent, counted.search);
        assertThat(filter.admits(2, twoKeys, 5)).isTrue();
        assertThat(List.of(filter.admits(2, oneKey, 5), filter.admits(2, wasted, 5)))
                .containsOnly(false);
        assertThat(List.of(filter.admits(2, oneKey, 4), filter.admits(3, wasted, 5), filter.admits(3, twoKeys, 6)))
                .containsOnly(true);
    }

    @Test
    void countingRefutesAMapThatIsOneKeyShortWithNoSearch() {
        Maze maze = Mazes.drawn(
                Map.of('+', Cell.SMALL_KEY, '=', Cell.SMALL_DOOR),
                "abcdefghij",
                "@++.......",
                "ABCD######",
                "EFGHIJ===$");
        Outcome outcome = new KeyGraphSolver().solve(maze);
        assertThat(outcome).isInstanceOf(Outcome.NoRoute.class);
        assertThat(outcome.stats().expanded()).isZero();
    }

    @Test
    void anIdleSwitchAndCoinsWithNoLockAddNoStates() {
        Map<Character, Cell> idle = Map.of('/', Cell.switchNamed("s"), '*', Cell.item("coin", 1));
        Counted counted = Counted.on(Mazes.drawn(idle, "@/*/*", "*/*/*", "/*/*$"));
        LegMoves moves = counted.graph().moves();
        SparseTree tree = moves.newTree(counted.search);
        new BestFirst(counted.search, tree, Order.BY_COST).run((node, flags) -> false, moves);
        assertThat(counted.search.stats().expanded()).isLessThanOrEqualTo(16);
    }

    @Test
    void annealingUntanglesARouteAndTakesNearerItems() {
        Maze maze =
                Mazes.drawn(Map.of('*', Cell.item("coin", 1), '=', Cell.lock("coin", 2)), "*....@.*.=$", "......*..##");
        Counted counted = Counted.on(maze);
        RuleGraph graph = counted.graph();
        Route tangled = Route.of(IntStream.rangeClosed(-5, 10)
                .map(step -> 1 + Math.abs(step))
                .mapToObj(column -> new Position(1, column))
                .toList());
        counted.incumbent.offerIfLegal(tangled);
        assertThat(counted.incumbent.cost()).isEqualTo(15);
        counted.anneal(graph, 10_000);
        assertThat(counted.incumbent.cost()).isEqualTo(7);
    }

    @Test
    void countingNeverRefutesAMapThatATeamCanWin() {
        RandomMaps.of(
                        Ingredient.TEAMS,
                        Ingredient.ITEMS,
                        Ingredient.TOLLS,
                        Ingredient.SMALL_KEYS,
                        Ingredient.STRAY_LOCKS)
                .sides(2, 5)
                .keys(0, 1)
                .check(
                        Sweeps.scaled(1000),
                        maze -> assertThat(Counted.on(maze).items.refutes()
                                        && Oracle.of(maze).cheapest().isPresent())
                                .isFalse());
        assertThat(Counted.on(Mazes.builder(Map.of('+', Cell.SMALL_KEY, '=', Cell.SMALL_DOOR), "@+==@$")
                                .walkers(2)
                                .build())
                        .items
                        .refutes())
                .isFalse();
    }

    @Test
    void coinsBeyondPlentyAddNoStates() {
        Counted counted = Counted.on(Mazes.drawn(
                Map.of('*', Cell.item("coin", 1), '=', Cell.lock("coin", 2)), "@*****", "******", "******", "****=$"));
        LegMoves moves = counted.graph().moves();
        new BestFirst(counted.search, moves.newTree(counted.search), Order.BY_COST).run((node, flags) -> false, moves);
        assertThat(counted.search.stats().expanded()).isLessThan(50_000);
    }

    @Test
    void aBeamThatIsCutShortAtAnyPointLeavesTheSharedTablesWhole() {
        Maze maze = Mazes.drawn(
                Map.of('*', Cell.item("coin", 1), '=', Cell.lock("coin", 9)),
                "@.*...*..*",
                "*...*.....",
                "..*....*.*",
                "*...*..###",
                ".*.....=.$");
        Counted counted = Counted.on(maze);
        RuleGraph graph = counted.graph();
        RuleEstimator estimator = new RuleEstimator(graph, 0, counted.search.budget());
        int cutShort = 0;
        for (long work = 0; work < 200_000; work += 5000) {
            try (Budget turn = counted.search.budget().nest(Limits.NONE, work)) {
                cutShort += turn.attempt(() -> {
                                    counted.searchOf(graph, estimator, 1000, 50, turn)
                                            .run(Portfolio.FOREVER);
                                    return true;
                                })
                                .isEmpty()
                        ? 1
                        : 0;
            }
        }
        assertThat(cutShort).isPositive();
        counted.searchOf(graph, estimator, ModelSearch.EXACT, 0, counted.search.budget())
                .run(Portfolio.FOREVER);
        assertThat(costOf(counted.incumbent.asAnswer())).isEqualTo(costOf(new DijkstraSolver().solve(maze)));
    }

    @Test
    void hundredsOfCoinsHaveARouteLongBeforeAProof() {
        MazeBuilder field =
                Maze.builder(60, 60).set(1, 1, Cell.START).set(60, 60, Cell.EXIT.and(Cell.lock("coin", 400)));
        new Random(1)
                .ints(60, 3540)
                .distinct()
                .limit(450)
                .forEach(at -> field.set(1 + at / 60, 1 + at % 60, Cell.item("coin", 1)));
        assertThat(new KeyGraphSolver()
                        .solve(field.build(), Limits.NONE.withMaxStates(60_000))
                        .best())
                .isPresent();
    }
}
