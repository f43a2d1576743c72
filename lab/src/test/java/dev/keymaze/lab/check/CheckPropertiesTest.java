package dev.keymaze.lab.check;

import static dev.keymaze.testkit.Ingredient.ARROWS;
import static dev.keymaze.testkit.Ingredient.COSTS;
import static dev.keymaze.testkit.Ingredient.DIAGONALS;
import static dev.keymaze.testkit.Ingredient.FREE_CELLS;
import static dev.keymaze.testkit.Ingredient.GUARDS;
import static dev.keymaze.testkit.Ingredient.ICE;
import static dev.keymaze.testkit.Ingredient.ITEMS;
import static dev.keymaze.testkit.Ingredient.KEY_GOALS;
import static dev.keymaze.testkit.Ingredient.ONE_WAYS;
import static dev.keymaze.testkit.Ingredient.PORTALS;
import static dev.keymaze.testkit.Ingredient.REPEATED_KEYS;
import static dev.keymaze.testkit.Ingredient.SMALL_KEYS;
import static dev.keymaze.testkit.Ingredient.STACKS;
import static dev.keymaze.testkit.Ingredient.STRAY_LOCKS;
import static dev.keymaze.testkit.Ingredient.SWITCHES;
import static dev.keymaze.testkit.Ingredient.TEAMS;
import static dev.keymaze.testkit.Ingredient.TELEPORTS;
import static dev.keymaze.testkit.Ingredient.THIN_DOORS;
import static dev.keymaze.testkit.Ingredient.TOLLS;
import static dev.keymaze.testkit.Ingredient.WATER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import dev.keymaze.core.Replay;
import dev.keymaze.core.Route;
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
import java.util.Optional;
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
        RandomMaps monotone = EVERYTHING.without(
                ICE, SMALL_KEYS, SWITCHES, ITEMS, TOLLS, TELEPORTS, TEAMS, WATER, ARROWS, THIN_DOORS);
        return Stream.of(
                named("everything", EVERYTHING),
                named("everything, in wide states", EVERYTHING.widened()),
                named(
                        "items, with one-ways and switches",
                        RandomMaps.of(ITEMS, ONE_WAYS, SWITCHES, KEY_GOALS, STACKS, PORTALS, TELEPORTS)
                                .sides(2, 6)
                                .keys(0, 3)
                                .sprinkled(
                                        Cell.item("coin", 1),
                                        Cell.lock("coin", 1, "once"),
                                        Cell.oneWay(Direction.RIGHT))),
                named(
                        "teams that spend",
                        RandomMaps.of(TEAMS, KEY_GOALS, PORTALS, THIN_DOORS, DIAGONALS)
                                .sides(2, 4)
                                .keys(0, 2)
                                .sprinkled(Cell.SMALL_KEY, Cell.SMALL_DOOR)),
                named("one-ways", monotone.sprinkled(Cell.oneWay(Direction.RIGHT), Cell.oneWay(Direction.DOWN))),
                named(
                        "copies of keys on either side of one-ways",
                        RandomMaps.of(REPEATED_KEYS, KEY_GOALS)
                                .sides(3, 8)
                                .keys(1, 2)
                                .sprinkled(
                                        Cell.key("a"),
                                        Cell.oneWay(Direction.RIGHT),
                                        Cell.oneWay(Direction.DOWN).and(Cell.key("a")))),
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
                                .without(ICE, SWITCHES, ONE_WAYS, TOLLS, TELEPORTS, TEAMS)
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
            if (naive.solvable) {
                assertEachSearchAgrees(naive);
            }
            verdicts.add(report.verdict());
        });
        assertThat(verdicts).containsExactly(Verdict.OK, Verdict.UNSOLVABLE, Verdict.SOFTLOCKED);
    }

    /** In a check, either search can make up for a softlock that the other misses. */
    private static void assertEachSearchAgrees(NaiveCheck naive) {
        Budget budget = Budget.of(Limits.NONE);
        LevelModel level = new LevelModel(naive.maze, budget);
        naive.assertSoftlock(asSoftlock(naive.maze, StuckRoute.find(level, budget), false));
        naive.assertSoftlock(
                asSoftlock(naive.maze, new CheapestSoftlock(level, budget).find(Solvers.named("auto")), true));
        naive.assertSoftlock(asSoftlock(naive.maze, new CheapestSoftlock(level, budget).onCells(), true));
    }

    private static Softlock asSoftlock(Maze maze, Optional<Route> stuck, boolean isCheapest) {
        return stuck.<Softlock>map(route -> new Softlock.Found(
                        ((Replay.Legal) maze.replay(route)).cost(), route, isCheapest, Optional.empty()))
                .orElse(new Softlock.None());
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
        assertThat(softlocks).contains(Softlock.Unknown.class, Softlock.Found.class);
    }

    private static void assertComplete(LevelReport report) {
        assertThat(report.limit()).isEmpty();
        assertThat(List.of(
                        report.requiredKeys(),
                        report.optionalKeys(),
                        report.unreachableKeys(),
                        report.deadDoors(),
                        report.unreachableItems(),
                        report.deadLocks()))
                .allMatch(part -> part.isPresent());
        assertThat(report.solvable()).hasValue(report.solution().isPresent());
        assertThat(report.softlock())
                .matches(softlock -> softlock instanceof Softlock.None
                        || (softlock instanceof Softlock.Found found && found.isCheapest()));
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
        } else if (cause.text().contains("no play gets past")) {
            assertThat(held.features())
                    .as(cause.text())
                    .extracting(feature -> feature.type().name())
                    .containsAnyOf("teleport", "thin-door");
        } else if (cause.text().contains(" lies ")) {
            assertThat(naive.isStoodOn(barrier)).as(cause.text()).isFalse();
            if (cause.text().contains(" no play gets there ")
                    && !naive.maze.space().hasLongMoves()) {
                MazeBuilder opened = naive.maze.toBuilder();
                opened.set(
                        barrier.row(),
                        barrier.column(),
                        held.without(StandardType.SMALL_DOOR)
                                .without(StandardType.LOCK)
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
        Deque<Position> pending = new ArrayDeque<>(maze.starts());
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
