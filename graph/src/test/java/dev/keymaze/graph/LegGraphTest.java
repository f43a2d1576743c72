package dev.keymaze.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.testkit.Ingredient;
import dev.keymaze.testkit.Layout;
import dev.keymaze.testkit.Mazes;
import dev.keymaze.testkit.Oracle;
import dev.keymaze.testkit.RandomMaps;
import dev.keymaze.testkit.Walker;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Holds the graph of legs and the flood to the oracle, under every rule. */
class LegGraphTest {
    private static final Memory FREE = Memory.UNMETERED;
    private static final RandomMaps ANY = RandomMaps.everything();
    private static final RandomMaps WIDE =
            RandomMaps.of().layouts(Layout.NOISE, Layout.ROOMS).sides(30, 80).keys(1, 2);
    private static final List<RandomMaps> FAMILIES = List.of(
            ANY,
            ANY.without(Ingredient.ITEMS, Ingredient.TOLLS, Ingredient.SMALL_KEYS, Ingredient.TEAMS)
                    .layouts(Layout.NOISE, Layout.ROOMS)
                    .sides(12, 16)
                    .keys(1, 2));

    private record Visit(
            int node, long flags, long cost, @Nullable Visit previous, int edge) {}

    @Test
    void aSearchOverNodesAndStatesFindsTheCheapestRouteUnderRulesThatActAtCells() {
        FAMILIES.forEach(maps -> maps.without(
                        Ingredient.TEAMS,
                        Ingredient.WATER,
                        Ingredient.THIN_DOORS,
                        Ingredient.HAZARDS,
                        Ingredient.PATROLS,
                        Ingredient.TIMERS,
                        Ingredient.TURNS)
                .check(200, LegGraphTest::checkCheapestRoute));
    }

    @Test
    void eachStepThatARuleBearsOnIsAnEdge() {
        RandomMaps.of(Ingredient.THIN_DOORS, Ingredient.WATER, Ingredient.DIAGONALS)
                .check(200, maze -> {
                    Terrain terrain = maze.space().terrain();
                    LegGraph legs = LegGraph.sketch(maze.space(), LegGraph.Keep.EVERY_SPECIAL_CELL, FREE)
                            .measured(node -> true, FREE);
                    Digraph graph = legs.digraph();
                    for (int cell :
                            maze.space().facts().has(RuleKind.STEP_RULES) ? terrain.specialCells() : new int[0]) {
                        int node = legs.nodeAt(cell);
                        assertThat(IntStream.range(graph.firstEdge(node), graph.endEdge(node))
                                        .map(edge -> legs.cell(graph.to(edge)))
                                        .filter(to -> to != LegGraph.NO_CELL))
                                .containsExactlyElementsOf(Arrays.stream(Bits.indices(
                                                terrain.trait(cell) == Terrain.BLOCKED
                                                                && cell != legs.cell(LegGraph.SOURCE)
                                                        ? 0
                                                        : terrain.steps(cell)))
                                        .mapToObj(
                                                heading -> cell + terrain.grid().offsets()[heading])
                                        .toList());
                    }
                });
    }

    @Test
    void roomsWiderThanAWordAreCrossedByTheCheapestWay() {
        WIDE.check(8, LegGraphTest::checkCheapestRoute);
        WIDE.with(Ingredient.DIAGONALS).check(4, LegGraphTest::checkCheapestRoute);
        WIDE.with(Ingredient.COSTS).check(4, LegGraphTest::checkCheapestRoute);
    }

    @Test
    void longRowsOfOpenFloorAreCrossedByTheCheapestWay() {
        SplittableRandom random = new SplittableRandom(1);
        for (int columns : new int[] {40, 63, 64, 65, 127, 128, 200}) {
            for (int walls = 0; walls < 4; walls++) {
                MazeBuilder field = Maze.builder(12, columns).goal(Goal.ALL_KEYS);
                for (int i = 0; i < walls * columns / 16; i++) {
                    int row = random.nextInt(1, 9);
                    int column = random.nextInt(1, columns + 1);
                    field.fill(new Position(row, column), new Position(row + random.nextInt(5), column), Cell.WALL);
                }
                for (Cell cell : List.of(Cell.key("a"), Cell.key("b"), Cell.START)) {
                    field.set(random.nextInt(1, 13), random.nextInt(1, columns + 1), cell);
                }
                checkCheapestRoute(field.build());
            }
        }
    }

    @Test
    void aCornerStaysIfTheWayRoundByItsInnerCellIsDearerOrShut() {
        Map<Character, Cell> legend = Map.of(
                '5',
                Cell.floor(5),
                '0',
                Cell.floor(0),
                '>',
                Cell.oneWay(Direction.RIGHT),
                'v',
                Cell.oneWay(Direction.DOWN));

        checkCheapestRoute(Mazes.drawn(legend, "@.", "5$"));
        checkCheapestRoute(Mazes.drawn(legend, "@5", ".$"));
        checkCheapestRoute(Mazes.drawn(legend, "@0", ".$"));
        checkCheapestRoute(Mazes.drawn(legend, "@.", "0$"));
        checkCheapestRoute(Mazes.drawn(legend, "@>.", "#.$", "#a#"));
        checkCheapestRoute(Mazes.drawn(legend, "#@##", "#v.a", "#.$#"));
    }

    @Test
    void thickDoorsWearAwayOnlyWhereTheWayRoundTakesNoOtherKey() {
        SplittableRandom random = new SplittableRandom(1);
        List<Cell> floors = List.of(Cell.FLOOR, Cell.FLOOR, Cell.door("a"), Cell.door("a"), Cell.door("b"));
        int withDoorsPeeled = 0;
        for (int i = 0; i < 1500; i++) {
            MazeBuilder room =
                    Maze.builder(3, 4).moves(List.of(Neighbourhood.values()).get(i % 3));
            for (int cell = 0; cell < 12; cell++) {
                room.set(1 + cell / 4, 1 + cell % 4, floors.get(random.nextInt(floors.size())));
            }
            for (Cell cell : List.of(Cell.START, Cell.EXIT, Cell.key("a"), Cell.key("b"), Cell.floor(i % 4))) {
                room.add(random.nextInt(1, 4), random.nextInt(1, 5), cell);
            }
            Maze maze = room.build();
            LegGraph legs = checkCheapestRoute(maze, LegGraph.Keep.USEFUL_KEYS);
            withDoorsPeeled += legs.terminals() < maze.space().terrain().specialCells().length ? 1 : 0;
        }
        assertThat(withDoorsPeeled).isGreaterThan(100);
    }

    @Test
    void aSwitchInADeadEndIsPressedTwiceByAStepOffAndBack() {
        Map<Character, Cell> legend =
                Map.of('/', Cell.switchNamed("s"), '=', Cell.gate("s", false), '5', Cell.floor(5));

        checkCheapestRoute(Mazes.drawn(legend, "##5##", "@5/=$", "##.##"));
    }

    @Test
    void noPlayOnAnyMapGoesBeyondTheFloodOrLacksItsLandmarks() {
        AtomicInteger withLandmarks = new AtomicInteger();
        AtomicInteger refuted = new AtomicInteger();
        FAMILIES.forEach(maps -> maps.check(200, maze -> {
            StateSpace space = maze.space();
            LegGraph sketch = LegGraph.sketch(space, LegGraph.Keep.leastFor(space), FREE);
            Landmarks flood = new Landmarks(sketch, FREE);
            Oracle oracle = Oracle.of(maze);
            for (Walker walker : oracle.costsFromStart().keySet()) {
                long held = keysOf(walker, space) & sketch.usefulFlags();
                assertThat(held & ~flood.obtainable()).isZero();
                for (int key : Bits.indices(held)) {
                    assertThat(flood.before(key) & space.terrain().keyFlags() & ~held)
                            .isZero();
                }
                if (oracle.isGoal(walker)) {
                    assertThat(flood.required().orElseThrow() & space.terrain().keyFlags() & ~held)
                            .isZero();
                }
            }
            withLandmarks.addAndGet(flood.required().orElse(0) == 0 ? 0 : 1);
            refuted.addAndGet(flood.required().isEmpty() ? 1 : 0);
        }));
        assertThat(List.of(withLandmarks.get(), refuted.get())).allMatch(count -> count > 30);
    }

    @Test
    void everyKeyOfAChainIsRequiredWhetherTheGoalIsTheExitOrTheLastKey() {
        for (String chain : List.of("a@AbB$", "a@Ab.B")) {
            StateSpace space = Mazes.drawn(chain).space();

            Landmarks flood = new Landmarks(LegGraph.sketch(space, LegGraph.Keep.USEFUL_KEYS, FREE), FREE);

            assertThat(space.terrain().keyNames(flood.required().orElseThrow())).containsExactly("a", "b");
        }
    }

    @Test
    void aShutCellIsMetButHoldsTheFloodUp() {
        StateSpace space = Mazes.drawn("@.a.b.$").space();
        LegGraph sketch = LegGraph.sketch(space, LegGraph.Keep.EVERY_SPECIAL_CELL, FREE);
        int shut = sketch.nodeAt(space.grid().cell(1, 5));

        Landmarks flood = new Landmarks(sketch, node -> node == shut, FREE);

        assertThat(List.of(flood.meets(shut), flood.reaches(shut))).containsExactly(true, false);
        assertThat(space.terrain().keyNames(flood.obtainable())).containsExactly("a");
        assertThat(flood.required()).isEmpty();
    }

    private static long keysOf(Walker walker, StateSpace space) {
        return walker.keys().stream()
                .mapToLong(name -> 1L << space.terrain().flags().indexOf(Flag.key(name)))
                .sum();
    }

    private static void checkCheapestRoute(Maze maze) {
        checkCheapestRoute(maze, LegGraph.Keep.EVERY_SPECIAL_CELL);
    }

    private static LegGraph checkCheapestRoute(Maze maze, LegGraph.Keep keep) {
        StateSpace space = maze.space().fork(FREE);
        LegGraph legs = LegGraph.sketch(space, keep, FREE).measured(node -> true, FREE);
        Optional<Visit> goal = cheapest(legs);

        assertThat(goal.stream().mapToLong(Visit::cost).findAny())
                .isEqualTo(Oracle.of(maze).cheapest());
        if (goal.isPresent()) {
            IntList cells = new IntList(FREE);
            addCells(goal.get(), legs, cells);
            assertThat(maze.replay(space.route(cells.toArray())).asSolution().cost())
                    .isEqualTo(goal.get().cost);
        }
        return legs;
    }

    private static void addCells(Visit visit, LegGraph legs, IntList cells) {
        if (visit.previous == null) {
            cells.add(legs.cell(LegGraph.SOURCE));
        } else {
            addCells(visit.previous, legs, cells);
            legs.unpack(visit.previous.node, visit.edge, cells);
        }
    }

    private static Optional<Visit> cheapest(LegGraph legs) {
        StateSpace space = legs.space();
        Digraph graph = legs.digraph();
        Set<List<Long>> settled = new HashSet<>();
        PriorityQueue<Visit> open = new PriorityQueue<>(Comparator.comparingLong(Visit::cost));
        open.add(new Visit(LegGraph.SOURCE, space.start().flags(), 0, null, 0));
        while (!open.isEmpty()) {
            Visit at = open.remove();
            int first = graph.firstEdge(at.node);
            if (graph.degree(at.node) > 0
                    && legs.heading(first) == LegGraph.FORCED
                    && space.admits(legs.cell(graph.to(first)), at.flags)) {
                if (settled.add(List.of((long) at.node, at.flags))) {
                    follow(at, first, legs).ifPresent(open::add);
                }
                continue;
            }
            if (legs.cell(at.node) != LegGraph.NO_CELL && space.isGoal(legs.cell(at.node), at.flags)) {
                return Optional.of(at);
            }
            // A jump may not land where it began, so a channel is settled once for each way in.
            int jumpedFrom = legs.cell(at.node) == LegGraph.NO_CELL ? legs.cell(at.previous.node) : 0;
            if (settled.add(List.of((long) at.node, at.flags, (long) jumpedFrom))) {
                for (int edge = graph.firstEdge(at.node); edge < graph.endEdge(at.node); edge++) {
                    if (legs.cell(graph.to(edge)) != jumpedFrom) {
                        follow(at, edge, legs).ifPresent(open::add);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Visit> follow(Visit at, int edge, LegGraph legs) {
        StateSpace space = legs.space();
        int next = legs.digraph().to(edge);
        int cell = legs.cell(next);
        long cost = at.cost + legs.digraph().weight(edge);
        if (cell == LegGraph.NO_CELL) {
            return Optional.of(new Visit(next, at.flags, cost, at, edge));
        }
        return space.admits(cell, at.flags)
                ? Optional.of(new Visit(next, space.flagsAfter(cell, at.flags), cost, at, edge))
                : Optional.empty();
    }
}
