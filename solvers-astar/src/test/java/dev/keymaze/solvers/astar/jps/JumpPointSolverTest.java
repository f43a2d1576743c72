package dev.keymaze.solvers.astar.jps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.Support;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.testkit.Ingredient;
import dev.keymaze.testkit.Oracle;
import dev.keymaze.testkit.RandomMaps;
import dev.keymaze.testkit.SolverContract;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JumpPointSolverTest extends SolverContract {
    @Override
    protected Solver solver() {
        return Solvers.named("jps");
    }

    @Override
    protected RandomMaps maps() {
        return RandomMaps.of(Ingredient.DIAGONALS, Ingredient.SEVERAL_EXITS)
                .keys(0, 0)
                .sides(1, 70);
    }

    @Override
    protected int mapCount() {
        return super.mapCount() / 20; // These maps are large.
    }

    @Override
    protected Maze hardMaze() {
        return OpenFields.draw(1000, 1000, 0.1, 1, new SplittableRandom(1));
    }

    @Test
    void agreesWithDijkstraBetweenManyEndsOfWideOpenMaps() {
        Solver dijkstra = Solvers.named("dijkstra");
        Solver jps = solver();
        SplittableRandom random = new SplittableRandom(2);
        for (int map = 0; map < super.mapCount() / 5; map++) {
            Maze field = OpenFields.draw(random);
            for (int query = 0; query < 10; query++) {
                List<Position> cells = Stream.generate(() -> new Position(
                                random.nextInt(1, field.rows() + 1), random.nextInt(1, field.columns() + 1)))
                        .limit(random.nextInt(4) == 0 ? 12 : 2)
                        .toList();
                if (field.space().terrain().trait(field.space().grid().cell(cells.get(0))) == Terrain.PLAIN) {
                    Maze maze = field.withEnds(cells.get(0), cells.get(1))
                            .withExits(cells.subList(1, cells.size()), Goal.EXIT);
                    assertThat(cost(jps.solve(maze)))
                            .as("map %d, from the first of %s", map, cells)
                            .isEqualTo(cost(dijkstra.solve(maze)));
                }
            }
        }
    }

    @Test
    void agreesWithTheOracleOnSmallMaps() {
        RandomMaps.of(Ingredient.SEVERAL_EXITS).keys(0, 0).check(super.mapCount(), drawn -> {
            Maze maze =
                    drawn.toBuilder().turnCost(0).moves(Neighbourhood.OCTILE).build();
            assertThat(cost(solver().solve(maze)))
                    .isEqualTo(Oracle.of(maze).cheapest().orElse(-1));
        });
    }

    @Test
    void isRightOnAnyMapThatItTakes() {
        Solver dijkstra = Solvers.named("dijkstra");
        Solver jps = solver();
        RandomMaps.everything().keys(0, 1).check(super.mapCount() / 2, drawn -> {
            Maze maze =
                    drawn.toBuilder().turnCost(0).moves(Neighbourhood.OCTILE).build();
            if (jps.support(maze) instanceof Support.Takes) {
                assertThat(cost(jps.solve(maze))).isEqualTo(cost(dijkstra.solve(maze)));
            }
        });
    }

    @Test
    void expandsOnlyTheStartAndTheCornersThatItGoesRound() {
        Maze maze = open().fill(new Position(1, 150), new Position(299, 150), Cell.WALL)
                .exits(new Position(1, 300))
                .build();

        Outcome outcome = Solvers.named(Solvers.AUTO).solve(maze);

        assertThat(outcome.stats().solver()).isEqualTo("jps");
        assertThat(outcome.stats().stateUnit()).isEqualTo("jump points");
        assertThat(outcome.stats().expanded()).isEqualTo(3);
    }

    @Test
    void autoLeavesAMapWithManyExitsToAStar() {
        Maze maze = open().build();
        List<Position> exits = IntStream.rangeClosed(1, 65)
                .mapToObj(column -> new Position(300, column))
                .toList();

        assertThat(choiceFor(maze.withExits(exits.subList(0, 64), Goal.EXIT))).isEqualTo("jps");
        assertThat(choiceFor(maze.withExits(exits, Goal.EXIT))).isEqualTo("astar");
    }

    @Test
    void setsUpOnceForAllEnds() {
        Maze maze = open().build();

        assertThat(solver().solve(maze).stats().setUp()).isPositive();
        assertThat(solver().solve(maze.withEnds(new Position(5, 5), new Position(9, 200)))
                        .stats()
                        .setUp())
                .isEqualTo(Duration.ZERO);
    }

    @Test
    void searchesTheCellsWhenItsTablesWouldNotFit() {
        Maze maze = open().exits(new Position(3, 3)).build();

        Outcome outcome = solver().solve(maze, Limits.NONE.withMaxBytes(50_000));

        assertThat(cost(outcome)).isEqualTo(Neighbourhood.OCTILE.distance(2, 2));
        assertThat(outcome.stats().stateUnit()).isEqualTo(Solver.CELL_AND_FLAGS);
    }

    @Test
    void landmarksComeWithManyQueriesAndChangeNoRoute() {
        long saved = 0;
        for (int seed = 0; seed < 12; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Maze map = RandomMaps.of().sides(30, 40).keys(0, 0).maze(seed).toBuilder()
                    .moves(Neighbourhood.OCTILE)
                    .build();
            Supplier<Position> anyFloor = () -> Stream.generate(
                            () -> Position.ofXY(random.nextInt(map.columns()), random.nextInt(map.rows())))
                    .filter(at -> !map.cellAt(at).equals(Cell.WALL))
                    .findFirst()
                    .orElseThrow();
            for (int query = 0; query < 600; query++) {
                Maze shared = map.withEnds(anyFloor.get(), anyFloor.get());
                Outcome outcome = solver().solve(shared);
                if (query % 10 == 0) {
                    Outcome alone = solver().solve(shared.toBuilder().build());
                    assertThat(outcome.best()).isEqualTo(alone.best());
                    assertThat(cost(outcome))
                            .isEqualTo(cost(Solvers.named("dijkstra").solve(shared)));
                    assertThat(query > 0
                                    || outcome.stats().expanded()
                                            == alone.stats().expanded())
                            .as("the first query has no landmarks")
                            .isTrue();
                    saved += alone.stats().expanded() - outcome.stats().expanded();
                }
            }
        }
        assertThat(saved).isGreaterThan(1000);
    }

    @Test
    void saysWhyItRefusesAMap() {
        assertThat(refusal(open().moves(Neighbourhood.KING))).contains("octile", "king");
        assertThat(refusal(open().walkers(2).set(2, 2, Cell.START))).contains("walkers");
        assertThat(refusal(open().set(2, 2, Cell.key("a")))).contains("neither floor nor wall");
        assertThat(refusal(open().set(2, 2, Cell.floor(2)))).contains("cost");
        assertThat(refusal(open().set(2, 2, Cell.floor(0)))).contains("cost");
    }

    private static String choiceFor(Maze maze) {
        return Solvers.named(Solvers.AUTO)
                .solve(maze, Limits.NONE.withMaxStates(1))
                .stats()
                .solver();
    }

    private String refusal(MazeBuilder builder) {
        return ((Support.Refuses) solver().support(builder.build())).reason();
    }

    private static MazeBuilder open() {
        return Maze.builder(300, 300)
                .moves(Neighbourhood.OCTILE)
                .set(1, 1, Cell.START)
                .exits(new Position(300, 300));
    }

    private static long cost(Outcome outcome) {
        return outcome instanceof Outcome.NoRoute ? -1 : ((Outcome.Solved) outcome).cost();
    }
}
