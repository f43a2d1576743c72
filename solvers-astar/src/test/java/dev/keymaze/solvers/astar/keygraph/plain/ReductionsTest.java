package dev.keymaze.solvers.astar.keygraph.plain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Search;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.Sweeps;
import dev.keymaze.solvers.astar.keygraph.legs.Leg;
import dev.keymaze.solvers.astar.keygraph.legs.Legs;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import dev.keymaze.solvers.astar.keygraph.search.Portfolio;
import dev.keymaze.testkit.Ingredient;
import dev.keymaze.testkit.Layout;
import dev.keymaze.testkit.Mazes;
import dev.keymaze.testkit.Oracle;
import dev.keymaze.testkit.RandomMaps;
import dev.keymaze.testkit.Walker;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ReductionsTest {
    private record Reached(int node, long held) {}

    private record Entry(Reached at, long cost) {}

    @Test
    void theReducedGraphHasTheSameCheapestRoute() {
        Probe.onProblems(
                150,
                (problem, search) ->
                        assertThat(plainDijkstra(problem.map)).isEqualTo(Probe.truth(problem.map, search)));
    }

    @Test
    void everyRouteHasTheRequiredKeys() {
        Probe.onProblems(80, (problem, search) -> {
            Oracle oracle = Oracle.of(search.maze());
            for (Walker walker : oracle.costsFromStart().keySet()) {
                long held = bitsOf(walker, search);
                if (oracle.isGoal(walker)) {
                    assertThat(problem.keys.required & ~held).isZero();
                }
            }
        });
    }

    @Test
    void foldingDeadEndsKeepsTheCheapestRoute() {
        RandomMaps maps = RandomMaps.of(
                        Ingredient.COSTS, Ingredient.FREE_CELLS, Ingredient.REPEATED_KEYS, Ingredient.PORTALS)
                .layouts(Layout.TREE, Layout.LOOPS)
                .sides(7, 13)
                .keys(0, 3);
        SplittableRandom random = new SplittableRandom(1);
        AtomicInteger folded = new AtomicInteger();
        maps.stream(Sweeps.scaled(300)).forEach(maze -> {
            MazeBuilder withIdleKeys =
                    maze.toBuilder().goal(random.nextInt(4) == 0 ? Goal.ALL_KEYS_THEN_EXIT : Goal.ALL_KEYS);
            for (int key = 0; key < 4; ) {
                int row = random.nextInt(1, maze.rows() + 1);
                int column = random.nextInt(1, maze.columns() + 1);
                if (!maze.cellAt(row, column).has(StandardType.WALL)) {
                    withIdleKeys.set(row, column, maze.cellAt(row, column).and(Cell.key("idle" + key++)));
                }
            }
            Probe.onProblem(withIdleKeys.build(), (problem, search) -> {
                long truth = Probe.truth(problem.map, search);
                assertThat(plainDijkstra(problem.map)).isEqualTo(truth);
                assertThat(cost(PlainKeys.portfolio(problem.map, problem.incumbent, search)
                                .solve(Portfolio.FOREVER)
                                .orElseThrow()))
                        .isEqualTo(truth + problem.map.prepaid());
                folded.addAndGet(problem.map.prepaid() > 0 ? 1 : 0);
            });
        });
        assertThat(folded.get()).isGreaterThan(Sweeps.scaled(60));
    }

    @Test
    void onlyTheDeepestOfSeveralIdleDeadEndsIsLeftToEndIn() {
        Maze fork = Mazes.drawn("@.......", "###.#.#c", "###a#.##", "#####b##");

        Probe.onProblem(fork, (problem, search) -> {
            assertThat(search.space().terrain().keyNames(problem.keys.all)).hasSize(1);
            assertThat(problem.map.prepaid()).isEqualTo(4 + 6);
        });
    }

    @Test
    void aDeadEndIsFoldedIfItsKeyComesBeforeAnotherOrADeeperOneIsIdleToo() {
        for (String way : List.of("@....Ac", "@.....c")) {
            Probe.onProblem(
                    Mazes.drawn(way, "###a###"),
                    (problem, search) -> assertThat(problem.map.prepaid()).isEqualTo(2));
        }
    }

    @Test
    void aKeyFoldedIntoTheWayOpensItsDoorForTheNextRound() {
        Maze chain = Mazes.drawn("@........$", "###a#A#B##", "#####b#c##").toBuilder()
                .goal(Goal.ALL_KEYS_THEN_EXIT)
                .build();

        Probe.onProblem(chain, (problem, search) -> {
            assertThat(problem.keys.all).isZero();
            assertThat(problem.map.prepaid()).isEqualTo(2 + 4 + 4);
        });
    }

    @Test
    void keysFoldedIntoOneNodeAreOneKey() {
        Maze twins = Mazes.drawn("a####", "....@", "b###A", "####B", "####$");

        Probe.onProblem(
                twins,
                (problem, search) -> assertThat(Long.bitCount(problem.keys.all)).isEqualTo(1));
    }

    @Test
    void aRememberedLegCostsWhatANewSearchFinds() {
        SplittableRandom random = new SplittableRandom(1);
        Probe.onProblems(60, (problem, search) -> {
            for (int i = 0; i < 40; i++) {
                long held = random.nextLong() & problem.keys.all;
                for (int key : Bits.indices(problem.keys.all & ~held)) {
                    assertThat(stopsAndCosts(problem.legs
                                    .find(LegGraph.SOURCE, key, held)
                                    .legs()))
                            .isEqualTo(stopsAndCosts(new Legs(problem.map, problem.budget)
                                    .find(LegGraph.SOURCE, key, held)
                                    .legs()));
                }
            }
        });
    }

    @Test
    void anOpenFieldShrinksToItsKeysAndDoors() {
        Maze field = Maze.builder(30, 30)
                .set(1, 1, Cell.START)
                .set(9, 20, Cell.key("a"))
                .set(15, 15, Cell.floor(7))
                .set(30, 30, Cell.EXIT.and(Cell.door("a")))
                .build();

        assertThat(nodesOf(field)).as("source, end, key, exit and start").isEqualTo(5);
    }

    @Test
    void aRoomWearsAwayToACorridorAndOneWithNothingInItGoes() {
        Maze rooms = Mazes.drawn(
                "@...#...#...", "#...........", "#...#...#...", "##.###.#####", "#...#..$####", "#...########");

        assertThat(nodesOf(rooms)).as("source, end, start and exit").isEqualTo(4);
    }

    @Test
    void aKeyGoesWhenItsOnlyDoorLeadsNowhere() {
        // Door b is a dead end, so key b goes, and door a before it, and then key a.
        Maze comb = Maze.builder(3, 7)
                .fill(new Position(2, 1), new Position(3, 7), Cell.WALL)
                .set(1, 1, Cell.START)
                .set(1, 7, Cell.EXIT)
                .set(2, 2, Cell.key("a"))
                .set(2, 4, Cell.door("a"))
                .set(3, 4, Cell.key("b"))
                .set(2, 6, Cell.door("b"))
                .build();

        assertThat(nodesOf(comb)).as("source, end, start and exit").isEqualTo(4);
    }

    private static long cost(Outcome outcome) {
        return ((Outcome.Solved) outcome).cost();
    }

    private static int nodesOf(Maze maze) {
        AtomicInteger nodes = new AtomicInteger();
        Probe.onProblem(maze, (problem, search) -> nodes.set(problem.map.graph.nodes()));
        return nodes.get();
    }

    private static Set<List<Long>> stopsAndCosts(Leg legs) {
        Set<List<Long>> found = new HashSet<>();
        for (Leg leg = legs; leg != null; leg = leg.next()) {
            found.add(List.of((long) leg.stop(), leg.cost()));
        }
        return found;
    }

    private static long bitsOf(Walker walker, Search search) {
        List<Flag> flags = search.space().terrain().flags();
        return walker.keys().stream()
                .mapToLong(name -> 1L << flags.indexOf(Flag.key(name)))
                .sum();
    }

    private static long plainDijkstra(KeyGraph map) {
        Set<Reached> settled = new HashSet<>();
        PriorityQueue<Entry> queue = new PriorityQueue<>(Comparator.comparingLong(Entry::cost));
        queue.add(new Entry(new Reached(LegGraph.SOURCE, 0), 0));
        while (!queue.isEmpty()) {
            Entry entry = queue.remove();
            Reached at = entry.at;
            if (Bits.within(map.keys.required, at.held) && (!map.keys.endsAtExit || at.node == LegGraph.END)) {
                return entry.cost;
            }
            if (!settled.add(at)) {
                continue;
            }
            for (int edge = map.graph.firstEdge(at.node); edge < map.graph.endEdge(at.node); edge++) {
                int next = map.graph.to(edge);
                if (Bits.within(map.needs(next), at.held)) {
                    queue.add(new Entry(
                            new Reached(next, at.held | map.gives(next)), entry.cost + map.graph.weight(edge)));
                }
            }
        }
        return Digraph.FAR;
    }
}
