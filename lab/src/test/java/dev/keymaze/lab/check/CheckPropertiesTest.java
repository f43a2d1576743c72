package dev.keymaze.lab.check;

import static dev.keymaze.testkit.Ingredient.COSTS;
import static dev.keymaze.testkit.Ingredient.FREE_CELLS;
import static dev.keymaze.testkit.Ingredient.GUARDS;
import static dev.keymaze.testkit.Ingredient.ICE;
import static dev.keymaze.testkit.Ingredient.KEY_GOALS;
import static dev.keymaze.testkit.Ingredient.ONE_WAYS;
import static dev.keymaze.testkit.Ingredient.PORTALS;
import static dev.keymaze.testkit.Ingredient.SMALL_KEYS;
import static dev.keymaze.testkit.Ingredient.STACKS;
import static dev.keymaze.testkit.Ingredient.STRAY_LOCKS;
import static dev.keymaze.testkit.Ingredient.SWITCHES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.lab.check.LevelReport.Verdict;
import dev.keymaze.testkit.Mazes;
import dev.keymaze.testkit.RandomMaps;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CheckPropertiesTest {
    /** Raise it for a longer run. */
    private static final int MAPS = Integer.getInteger("keymaze.maps", 300);

    private static final RandomMaps EVERYTHING =
            RandomMaps.everything().sides(1, 8).keys(0, 4);

    private final LevelChecker checker = new LevelChecker(Solvers.named("auto"));

    static Stream<Named<RandomMaps>> families() {
        RandomMaps monotone = EVERYTHING.without(ICE, SMALL_KEYS, SWITCHES);
        return Stream.of(
                named("everything", EVERYTHING),
                named("one-ways", monotone.sprinkled(Cell.oneWay(Direction.RIGHT), Cell.oneWay(Direction.DOWN))),
                named("ice", EVERYTHING.sprinkled(Mazes.ICE, Mazes.ICE.and(Cell.key("a")))),
                named(
                        "small keys",
                        RandomMaps.of(ONE_WAYS, KEY_GOALS, STACKS, COSTS, FREE_CELLS)
                                .sides(2, 7)
                                .keys(0, 3)
                                .sprinkled(Cell.SMALL_KEY, Cell.SMALL_DOOR)),
                named(
                        "small keys, with a way back from everywhere",
                        EVERYTHING
                                .without(ICE, SWITCHES, ONE_WAYS)
                                .sides(2, 7)
                                .keys(0, 3)
                                .sprinkled(
                                        Cell.SMALL_KEY,
                                        Cell.SMALL_DOOR,
                                        Cell.SMALL_DOOR.and(Cell.SMALL_KEY),
                                        Cell.SMALL_DOOR.and(Cell.EXIT),
                                        Cell.SMALL_DOOR.and(Cell.portal("p", 1)),
                                        Cell.gate("walled in", false),
                                        Cell.switchNamed("walled in").and(Cell.WALL))),
                named(
                        "portals that flip a switch",
                        RandomMaps.of(PORTALS, ONE_WAYS, GUARDS, STRAY_LOCKS)
                                .sides(2, 7)
                                .keys(0, 2)
                                .sprinkled(
                                        Cell.portal("p", 1).and(Cell.switchNamed("s")),
                                        Cell.portal("p", 0).and(Cell.gate("s", false)),
                                        Cell.gate("s", true))));
    }

    @ParameterizedTest
    @MethodSource("families")
    void agreesWithTheOracle(RandomMaps maps) {
        Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
        maps.check(MAPS, maze -> {
            LevelReport report = checker.check(maze);
            NaiveCheck naive = new NaiveCheck(maze);
            assertComplete(report);
            naive.assertAgrees(report);
            assertThat(report.causes().isEmpty()).isEqualTo(report.solvable().orElseThrow());
            report.causes().forEach(cause -> assertTrueCause(naive, cause));
            verdicts.add(report.verdict());
        });
        assertThat(verdicts).containsExactly(Verdict.OK, Verdict.UNSOLVABLE, Verdict.SOFTLOCKED);
    }

    /** A check picks one of the two, and on small maps seldom the first. */
    @ParameterizedTest
    @MethodSource("families")
    void bothSearchesFindTheCheapestSoftlock(RandomMaps maps) {
        maps.check(MAPS / 2, maze -> {
            NaiveCheck naive = new NaiveCheck(maze);
            Level level = new Level(maze, new Budget(Solvers.named("auto"), Limits.NONE));
            if (naive.solvable && !maze.space().facts().hasSlides()) {
                naive.assertSoftlock(level.explore(graph -> new StopSearch(graph, level).find())
                        .orElseThrow());
                naive.assertSoftlock(level.explore(graph -> new CellSearch(graph, level).find())
                        .orElseThrow());
            }
        });
    }

    @Test
    void aLimitLeavesPartsUnknownButNeverWrong() {
        Set<Class<?>> softlocks = new HashSet<>();
        EVERYTHING.check(MAPS / 2, maze -> {
            NaiveCheck naive = new NaiveCheck(maze);
            for (long states : new long[] {0, 10, 40, 120}) {
                LevelReport report = checker.check(maze, Limits.NONE.withMaxStates(states));
                naive.assertAgrees(report);
                if (report.limit().isEmpty()) {
                    assertComplete(report);
                } else {
                    assertThat(report.verdict()).isNotEqualTo(Verdict.OK);
                    assertThat(report.sentences()).last().asString().matches("Unknown, because .*: \\w.*");
                }
                softlocks.add(report.softlock().getClass());
            }
        });
        assertThat(softlocks).contains(Softlock.Unknown.class, Softlock.Exists.class);
    }

    private static void assertComplete(LevelReport report) {
        assertThat(report.limit()).isEmpty();
        assertThat(List.of(report.requiredKeys(), report.optionalKeys(), report.unreachableKeys(), report.deadDoors()))
                .allMatch(part -> part.isPresent());
        assertThat(report.solvable()).hasValue(report.solution().isPresent());
        assertThat(report.softlock()).isInstanceOfAny(Softlock.None.class, Softlock.Found.class);
    }

    private static void assertTrueCause(NaiveCheck naive, Finding cause) {
        if (cause.cells().isEmpty()) {
            assertThat(naive.maze.keys().stream().allMatch(naive::isPickedUp)
                            || !cause.text().startsWith("each key"))
                    .as(cause.text())
                    .isTrue();
            return;
        }
        Position target = cause.cells().get(0);
        Position barrier = cause.cells().get(cause.cells().size() - 1);
        Cell held = naive.maze.cellAt(barrier);
        assertThat(naive.isStoodOn(target)).as(cause.text()).isFalse();
        if (cause.text().contains("walled off")) {
            assertThat(withinWalls(naive.maze)).doesNotContain(target);
        } else if (cause.text().contains("the guard")) {
            assertThat(held.has(StandardType.GUARD)).as(cause.text()).isTrue();
        } else if (cause.text().contains("the one-way")) {
            assertThat(held.has(StandardType.ONE_WAY)).as(cause.text()).isTrue();
        } else if (cause.text().contains(" lies ")) {
            assertThat(naive.isStoodOn(barrier)).as(cause.text()).isFalse();
            if (cause.text().contains(" no play gets there ")
                    && !naive.maze.space().facts().hasSlides()) {
                MazeBuilder opened = naive.maze.toBuilder();
                opened.set(
                        barrier.row(),
                        barrier.column(),
                        held.without(StandardType.SMALL_DOOR)
                                .without(StandardType.DOOR)
                                .without(StandardType.GATE));
                assertThat(new NaiveCheck(opened.build()).isStoodOn(barrier))
                        .as("the lock alone is to blame in: " + cause.text())
                        .isTrue();
            }
        }
    }

    /** Returns the cells that a walker could get to if only walls stopped it. */
    private static Set<Position> withinWalls(Maze maze) {
        Set<Position> seen = new HashSet<>();
        Deque<Position> pending = new ArrayDeque<>(List.of(maze.start()));
        while (!pending.isEmpty()) {
            Position at = pending.pop();
            if (!maze.space().grid().contains(at.row(), at.column())
                    || maze.cellAt(at).has(StandardType.WALL)
                    || !seen.add(at)) {
                continue;
            }
            Stream.of(Direction.values()).map(at::step).forEach(pending::push);
            for (int cell : maze.space().terrain().specialCells()) {
                Position other = maze.space().grid().position(cell);
                if (channels(maze.cellAt(other)).stream().anyMatch(channels(maze.cellAt(at))::contains)) {
                    pending.push(other);
                }
            }
        }
        return seen;
    }

    private static List<String> channels(Cell cell) {
        return cell.features().stream()
                .filter(feature -> feature.type().equals(StandardType.PORTAL))
                .map(portal -> portal.label().orElseThrow())
                .toList();
    }
}
