package dev.keymaze.lab.check;

import static dev.keymaze.testkit.Ingredient.ARROWS;
import static dev.keymaze.testkit.Ingredient.COSTS;
import static dev.keymaze.testkit.Ingredient.DIAGONALS;
import static dev.keymaze.testkit.Ingredient.FREE_CELLS;
import static dev.keymaze.testkit.Ingredient.GUARDS;
import static dev.keymaze.testkit.Ingredient.HAZARDS;
import static dev.keymaze.testkit.Ingredient.ICE;
import static dev.keymaze.testkit.Ingredient.ITEMS;
import static dev.keymaze.testkit.Ingredient.ITEM_GOALS;
import static dev.keymaze.testkit.Ingredient.KEY_GOALS;
import static dev.keymaze.testkit.Ingredient.ONE_WAYS;
import static dev.keymaze.testkit.Ingredient.PATROLS;
import static dev.keymaze.testkit.Ingredient.PORTALS;
import static dev.keymaze.testkit.Ingredient.REPEATED_KEYS;
import static dev.keymaze.testkit.Ingredient.SEVERAL_EXITS;
import static dev.keymaze.testkit.Ingredient.SMALL_KEYS;
import static dev.keymaze.testkit.Ingredient.STACKS;
import static dev.keymaze.testkit.Ingredient.STRAY_LOCKS;
import static dev.keymaze.testkit.Ingredient.SWITCHES;
import static dev.keymaze.testkit.Ingredient.TEAMS;
import static dev.keymaze.testkit.Ingredient.TELEPORTS;
import static dev.keymaze.testkit.Ingredient.THIN_DOORS;
import static dev.keymaze.testkit.Ingredient.TIMERS;
import static dev.keymaze.testkit.Ingredient.TOLLS;
import static dev.keymaze.testkit.Ingredient.WATER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.Named.named;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.Replay;
import dev.keymaze.core.Route;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.lab.check.LevelReport.Verdict;
import dev.keymaze.testkit.Mazes;
import dev.keymaze.testkit.RandomMaps;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CheckPropertiesTest {
    /** The number of levels of each family. Listing all of a level's states takes longer than solving it. */
    private static final int MAPS = Integer.getInteger("keymaze.maps", 400) / 4;

    private static final RandomMaps EVERYTHING =
            RandomMaps.everything().sides(1, 8).keys(0, 4);

    private final LevelChecker checker = new LevelChecker(Solvers.named("auto"));

    static Stream<Named<RandomMaps>> families() {
        RandomMaps monotone = EVERYTHING.without(
                ICE, SMALL_KEYS, SWITCHES, ITEMS, ITEM_GOALS, TOLLS, TELEPORTS, TEAMS, WATER, ARROWS, THIN_DOORS);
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
                        RandomMaps.of(TEAMS, KEY_GOALS, PORTALS, THIN_DOORS, DIAGONALS, SMALL_KEYS)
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
                named(
                        "time",
                        RandomMaps.of(
                                        HAZARDS,
                                        PATROLS,
                                        TIMERS,
                                        ONE_WAYS,
                                        KEY_GOALS,
                                        STACKS,
                                        SMALL_KEYS,
                                        ICE,
                                        PORTALS,
                                        TELEPORTS)
                                .sides(2, 6)
                                .keys(0, 3)
                                .sprinkled(
                                        Cell.hazard("x.."),
                                        Cell.oneWay(Direction.DOWN),
                                        Cell.timer("t", 2),
                                        Cell.gate("t", true))),
                named(
                        "collecting everything",
                        RandomMaps.of(ITEM_GOALS, ITEMS, ONE_WAYS, STACKS, SEVERAL_EXITS, TOLLS, SWITCHES, TEAMS)
                                .sides(2, 6)
                                .keys(0, 2)),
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
                                .without(
                                        ICE,
                                        SWITCHES,
                                        ONE_WAYS,
                                        TOLLS,
                                        TELEPORTS,
                                        TEAMS,
                                        HAZARDS,
                                        PATROLS,
                                        TIMERS,
                                        ITEM_GOALS)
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
            assertThat(checker.verdict(maze)).isEqualTo(report.verdict());
            assertThat(report.causes().isEmpty()).isEqualTo(report.solvable().orElseThrow());
            NaiveWords.assertTrueWords(naive, report);
            if (naive.solvable) {
                assertEachSearchAgrees(naive);
            }
            verdicts.add(report.verdict());
        });
        assertThat(verdicts).containsExactly(Verdict.OK, Verdict.UNSOLVABLE, Verdict.SOFTLOCKED);
    }

    /** Returns levels of one shape, with an item, a lock or floor drawn for each question mark. */
    private static List<Maze> filledIn(String shape, int count) {
        Map<Character, Cell> legend = Map.of(
                '+',
                Cell.SMALL_KEY,
                '=',
                Cell.SMALL_DOOR,
                '1',
                Cell.item("coin", 1),
                '(',
                Cell.lock("coin", 1, "once"),
                '[',
                Cell.lock("coin", 2, "never"),
                '{',
                Cell.lock("coin", 1, "always"),
                'v',
                Cell.oneWay(Direction.DOWN),
                '>',
                Cell.teleport("t"),
                '<',
                Cell.landing("t").and(Cell.lock("coin", 1, "once")));
        String things = "......++++11111===(([{";
        SplittableRandom random = new SplittableRandom(Long.getLong("keymaze.seed", 0));
        return Stream.generate(() -> Pattern.compile("\\?")
                        .matcher(shape)
                        .replaceAll(blank -> String.valueOf(things.charAt(random.nextInt(things.length())))))
                .limit(count)
                .map(rows -> Mazes.drawn(legend, rows.split("/")))
                .toList();
    }

    /** With a coin in hand the teleport leads into a pit, so the fatal move may be to pick one up. */
    @Test
    void agreesWithTheOracleWhereAnItemCanHurt() {
        for (Maze maze : filledIn("??@?.>$#</?#?######", MAPS)) {
            NaiveCheck naive = new NaiveCheck(maze);
            LevelReport report = checker.check(maze);
            assertThatCode(() -> naive.assertAgrees(report))
                    .as(() -> Mazes.toJson(maze))
                    .doesNotThrowAnyException();
        }
    }

    /** Locks that were paid before a one-way, with items that may or may not be fetched again after it. */
    @Test
    void agreesWithTheOracleOnEitherSideOfAOneWay() {
        for (Maze maze : filledIn("?@?v#$/?##?#?/?????=", 2 * MAPS)) {
            NaiveCheck naive = new NaiveCheck(maze);
            assertThatCode(() -> {
                        if (naive.solvable) {
                            Budget budget = Budget.of(Limits.NONE);
                            naive.assertSoftlock(asSoftlock(
                                    maze, new SoftlockSearch(new LevelModel(maze, budget), budget).find(), false));
                        }
                    })
                    .as(() -> Mazes.toJson(maze))
                    .doesNotThrowAnyException();
        }
    }

    /** The families seldom run short of two items, or waste one of two. */
    @Test
    void theWordsForWhatIsLackingOrWastedHoldForTheOracle() {
        List<String> words = new ArrayList<>();
        for (Maze maze : filledIn("??@???$/?#?#?##/?#?#?##", 3 * MAPS)) {
            LevelReport report = checker.check(maze);
            assertThatCode(() -> NaiveWords.assertTrueWords(new NaiveCheck(maze), report))
                    .as(() -> Mazes.toJson(maze))
                    .doesNotThrowAnyException();
            if (report.softlock() instanceof Softlock.Found found) {
                assertThat(found.story())
                        .as("only spending gets play stuck on " + Mazes.toJson(maze))
                        .isPresent();
            }
            words.addAll(report.sentences());
        }
        assertThat(words)
                .anyMatch(line -> line.matches("The level has .* in reach.*, and .* in reach.*"))
                .anyMatch(line -> line.contains("no key is left for the lock"))
                .anyMatch(line -> line.contains("for the coin lock"));
    }

    /** In a check, either search can make up for a softlock that the other misses. */
    private static void assertEachSearchAgrees(NaiveCheck naive) {
        Budget budget = Budget.of(Limits.NONE);
        LevelModel level = new LevelModel(naive.maze, budget);
        naive.assertSoftlock(asSoftlock(naive.maze, new SoftlockSearch(level, budget).find(), false));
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
        EVERYTHING
                .sprinkled(Cell.oneWay(Direction.RIGHT), Cell.SMALL_KEY, Cell.SMALL_DOOR)
                .check(MAPS, maze -> {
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

    @Test
    void aWalkerMayStartOnADoorThatNeverOpensWhateverElseIsThere() {
        RandomMaps.of(ICE, TELEPORTS, PORTALS, ONE_WAYS, SWITCHES, ITEMS, STACKS)
                .sides(2, 6)
                .keys(0, 2)
                .check(MAPS, drawn -> {
                    for (int cell : drawn.space().terrain().specialCells()) {
                        Position at = drawn.space().grid().position(cell);
                        if (drawn.space().terrain().trait(cell) != Terrain.BLOCKED) {
                            Maze maze = drawn.toBuilder()
                                    .start(at)
                                    .add(at.row(), at.column(), Cell.door("lost"))
                                    .build();
                            new NaiveCheck(maze).assertAgrees(checker.check(maze));
                        }
                    }
                });
    }
}
