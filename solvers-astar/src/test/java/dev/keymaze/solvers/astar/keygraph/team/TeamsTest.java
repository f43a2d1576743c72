package dev.keymaze.solvers.astar.keygraph.team;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.Support;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.solvers.astar.DijkstraSolver;
import dev.keymaze.solvers.astar.keygraph.KeyGraphSolver;
import dev.keymaze.solvers.astar.keygraph.Sweeps;
import dev.keymaze.testkit.Ingredient;
import dev.keymaze.testkit.Mazes;
import dev.keymaze.testkit.Oracle;
import dev.keymaze.testkit.RandomMaps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class TeamsTest {

    private static final Solver SOLVER = new KeyGraphSolver();

    private static final List<TeamMaps> FAMILIES = List.of(
            new TeamMaps(7, 6, List.of(2)),
            new TeamMaps(5, 4, List.of(3)),
            new TeamMaps(7, 7, List.of(1, 1)),
            new TeamMaps(5, 6, List.of(1, 1, 1)),
            new TeamMaps(4, 5, List.of(2, 1)));

    @Test
    void agreesWithTheOracle() {
        RandomMaps plain = RandomMaps.of(
                Ingredient.TEAMS,
                Ingredient.REPEATED_KEYS,
                Ingredient.SEVERAL_EXITS,
                Ingredient.KEY_GOALS,
                Ingredient.STACKS,
                Ingredient.FREE_CELLS,
                Ingredient.COSTS,
                Ingredient.ONE_WAYS,
                Ingredient.PORTALS,
                Ingredient.DIAGONALS);
        for (RandomMaps family : List.of(plain, RandomMaps.everything().without(Ingredient.ICE))) {
            family.sides(2, 5).check(Sweeps.scaled(1000), maze -> {
                if (maze.walkers() > 1 && SOLVER.support(maze) instanceof Support.Takes) {
                    assertThat(costOf(SOLVER.solve(maze)))
                            .isEqualTo(Oracle.of(maze).cheapest());
                }
            });
        }
    }

    @Test
    void agreesWithDijkstraAtEveryLimitOnLargerMaps() {
        int count = Sweeps.scaled(25);
        int withRoutes = 0;
        for (TeamMaps family : FAMILIES) {
            for (int seed = 0; seed < count; seed++) {
                withRoutes += checkAtEveryLimit(family.maze(seed)).isPresent() ? 1 : 0;
            }
        }
        assertThat(withRoutes).isGreaterThan(count * FAMILIES.size() / 3);
    }

    @Test
    void agreesWithDijkstraWhereKeysAreNotAll() {
        TeamMaps family = new TeamMaps(5, 3, List.of(1, 1));
        for (int seed = 0; seed < Sweeps.scaled(15); seed++) {
            checkAtEveryLimit(family.maze(seed, Cell.SMALL_KEY, Cell.SMALL_DOOR, Cell.SMALL_DOOR));
            checkAtEveryLimit(family.maze(seed, Cell.switchNamed("s"), Cell.gate("s", true), Cell.gate("s", false)));
            checkAtEveryLimit(family.maze(seed, Cell.teleport("t"), Cell.landing("t")));
        }
    }

    private static OptionalLong checkAtEveryLimit(Maze maze) {
        OptionalLong truth = costOf(new DijkstraSolver().solve(maze));
        long least = truth.orElse(Long.MAX_VALUE);
        for (long states = 1; ; states *= 2) {
            Outcome outcome = SOLVER.solve(maze, Limits.NONE.withMaxStates(states));
            if (!(outcome instanceof Outcome.LimitReached stopped)) {
                assertThat(costOf(outcome)).as(() -> Mazes.toJson(maze)).isEqualTo(truth);
                return truth;
            }
            assertThat(least)
                    .as(() -> Mazes.toJson(maze))
                    .isBetween(
                            stopped.lowerBound(),
                            stopped.best().map(Outcome.Candidate::cost).orElse(Long.MAX_VALUE));
        }
    }

    @Test
    void takesSixtyFourKeys() {
        // In each of two corridors, every key lies past the door of the other corridor's key before it.
        MazeBuilder builder = Maze.builder(3, 65).walkers(2).fill(new Position(2, 1), new Position(2, 65), Cell.WALL);
        for (int key = 0; key < Maze.MAX_FLAGS; key++) {
            int row = 1 + key % 2 * 2;
            builder.set(row, 1, Cell.START).set(row, 3 + key / 2 * 2, Cell.key("k" + key));
            builder.set(row, 2 + key / 2 * 2, key == 0 ? Cell.FLOOR : Cell.door("k" + (key - 1)));
        }

        assertThat(costOf(SOLVER.solve(builder.build(), Limits.NONE.withMaxStates(64))))
                .hasValue(2 * 64);
    }

    @Test
    void doesNotSearchTheOrderInWhichSeparateWalkersTakeTurns() {
        // Each walker's best is 4 steps to one key and 6 back through its door, but the bounds think that the door
        // is open.
        List<String> rows = new ArrayList<>();
        for (int key = 'a'; key < 'y'; key += 2) {
            rows.addAll(List.of(
                    "%c%c@...%c".formatted(key + 1, Character.toUpperCase(key), key), ".#.####", "...####", "#######"));
        }
        Maze maze =
                Mazes.builder(Map.of(), rows.toArray(String[]::new)).walkers(12).build();

        assertThat(costOf(SOLVER.solve(maze, Limits.NONE.withMaxStates(1000)))).hasValue(12 * 10);
    }

    @Test
    void provesALargeSharedMapWithFewStates() {
        assertThat(SOLVER.solve(field(4, 20), Limits.NONE.withMaxStates(1000))).isInstanceOf(Outcome.Solved.class);
    }

    @Test
    void hasARouteAndABoundWhenALimitEndsIt() {
        assertThat(SOLVER.solve(field(4, 60), Limits.NONE.withMaxStates(1)))
                .isInstanceOfSatisfying(
                        Outcome.LimitReached.class,
                        limit -> assertThat(limit.lowerBound())
                                .isPositive()
                                .isLessThan(limit.best().orElseThrow().cost()));
    }

    @Test
    void aSmallKeyOrASwitchDoesNotSendATeamToTheGrid() {
        Maze plain = field(3, 12);
        Maze mixed = plain.toBuilder()
                .add(1, 1, Cell.SMALL_KEY)
                .add(1, 60, Cell.SMALL_DOOR)
                .add(60, 1, Cell.switchNamed("s"))
                .add(60, 60, Cell.gate("s", true))
                .build();

        assertThat(costOf(SOLVER.solve(mixed, Limits.NONE.withMaxStates(1000)))).isEqualTo(costOf(SOLVER.solve(plain)));
    }

    @Test
    void hasARouteAndABoundWhereThePlainRouteDoesNotReplay() {
        // As plain keys, the one small key opens both doors.
        Maze maze = Mazes.builder(
                        Map.of('s', Cell.SMALL_KEY, '+', Cell.SMALL_DOOR),
                        "@s+.+.a....b",
                        "#.###.######",
                        "#.....#@.c.d")
                .walkers(2)
                .build();

        assertThat(Solvers.of(SOLVER).get(Solvers.AUTO).solve(maze, Limits.NONE.withMaxStates(20)))
                .isInstanceOfSatisfying(Outcome.LimitReached.class, limit -> {
                    assertThat(limit.lowerBound()).isEqualTo(11 + 4);
                    assertThat(limit.best().orElseThrow().cost()).isEqualTo(15 + 4);
                });
    }

    private static Maze field(int walkers, int keys) {
        MazeBuilder field = Maze.builder(60, 60).walkers(walkers);
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < walkers + keys; i++) {
            field.add(random.nextInt(2, 60), random.nextInt(2, 60), i < walkers ? Cell.START : Cell.key("k" + i));
        }
        return field.build();
    }

    private static OptionalLong costOf(Outcome outcome) {
        assertThat(outcome).isInstanceOfAny(Outcome.Solved.class, Outcome.NoRoute.class);
        return outcome instanceof Outcome.Solved solved ? OptionalLong.of(solved.cost()) : OptionalLong.empty();
    }
}
