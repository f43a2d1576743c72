package dev.keymaze.lab.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Outcome.Limit;
import dev.keymaze.core.Position;
import dev.keymaze.core.Solvers;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.lab.check.LevelReport.Verdict;
import dev.keymaze.lab.generate.Family;
import dev.keymaze.testkit.Mazes;
import dev.keymaze.testkit.cells.ThinDoor;
import dev.keymaze.testkit.cells.Water;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelCheckerTest {
    private static final Map<Character, Cell> LEGEND = Map.ofEntries(
            Map.entry('r', Cell.key("red")),
            Map.entry('R', Cell.door("red")),
            Map.entry('+', Cell.SMALL_KEY),
            Map.entry('=', Cell.SMALL_DOOR),
            Map.entry('1', Cell.item("yellow", 1)),
            Map.entry('(', Cell.lock("yellow", 1, "once")),
            Map.entry('2', Cell.item("blue", 1)),
            Map.entry(')', Cell.lock("blue", 1, "once")),
            Map.entry('8', Cell.item("coin", 2)),
            Map.entry('0', Cell.lock("coin", 2, "always")),
            Map.entry('[', Cell.WALL.and(Cell.door("red"))),
            Map.entry(']', Cell.WALL.and(Cell.SMALL_DOOR)),
            Map.entry('{', Cell.teleport("t")),
            Map.entry('}', Cell.landing("t")),
            Map.entry(':', plugin(rules -> rules.spend("pearl", 3))),
            Map.entry('<', Cell.oneWay(Direction.LEFT)),
            Map.entry('>', Cell.oneWay(Direction.RIGHT)),
            Map.entry('H', Cell.gate("lever", true)),
            Map.entry('~', Mazes.ICE),
            Map.entry('_', Cell.of(Feature.of(new ThinDoor(), Map.of("side", Direction.RIGHT, "key", "a")))),
            Map.entry('w', Cell.of(Feature.of(new Water(), Map.of("boots", "a")))),
            Map.entry('k', Mazes.ICE.and(Cell.key("a"))),
            Map.entry('*', Cell.START.and(Cell.door("a"))),
            Map.entry('&', Cell.EXIT.and(Cell.key("a"))),
            Map.entry('%', Cell.EXIT.and(Mazes.ICE)),
            Map.entry('?', plugin(rules -> rules.allowIf(flags -> !flags.has(Flag.key("a"))))),
            Map.entry('"', plugin(rules -> rules.flip(Flag.key("b")))),
            Map.entry('s', Cell.switchNamed("lever")),
            Map.entry('5', Cell.item("chip", 1)),
            Map.entry('6', Cell.lock("chip", 3, "never")),
            Map.entry('7', Cell.landing("t").and(Cell.lock("yellow", 1, "once"))),
            Map.entry('9', Cell.landing("t").and(Cell.door("red"))),
            Map.entry('-', plugin(rules -> rules.require(new Flag("charm", "blessed")))),
            Map.entry('^', plugin(rules -> rules.jumpBy(0, -3, 1))));

    private final LevelChecker checker = new LevelChecker(Solvers.named("auto"));

    private static Cell plugin(Consumer<Rules> definition) {
        return Cell.of(Feature.of(new CellType() {
            @Override
            public String name() {
                return "rune";
            }

            @Override
            public void define(Feature feature, Rules rules) {
                definition.accept(rules);
            }
        }));
    }

    private LevelReport check(String rows) {
        return checker.check(Mazes.drawn(LEGEND, rows.split("/")));
    }

    @Test
    void describesASoundLevel() {
        assertThat(check("b.a@A$c/######C").sentences())
                .containsExactly(
                        "Solvable at a cost of 4, with no softlock.",
                        "Goal: exit.",
                        "Optimal key order: a.",
                        "Required keys: a.",
                        "Optional keys: b.",
                        "Key c at (1,7) is unreachable.",
                        "The door at (2,7) never opens.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @Rr$      | the red key at (1,3) lies behind the red door at (1,2), its own door
            bA@Ba/##A##/##$## | the keys a and b form a cycle: each lies behind the door of another
            !a.@A$    | key a at (1,2) is in sight of the guard at (1,1)
            @.$!      | the exit at (1,3) is in sight of the guard at (1,4)
            @...$/##!## | the exit at (1,5) lies behind the guard at (2,3), whose sight blocks the way
            @#$       | the exit at (1,3) is walled off from the start
            a#@       | key a at (1,1) is walled off from the start
            @R$       | the exit at (1,3) lies behind the red door at (1,2), which has no key on the map
            @+==$     | the level has 1 small key in reach, for 2 doors: 1 more small key would make it solvable
            @+=.=.$/.#####./...<... | the level has 1 small key in reach, for 2 doors: 1 more small key would make it solvable
            5=+.+@6$/##=#=###/##5#5### | the level has 2 small keys in reach, for 3 doors: 1 more small key would make it solvable
            5=5=+=5+@6$ | the level has 2 small keys in reach, for 3 doors: 1 more small key would make it solvable
            5=5(5@6$  | the level has 0 small keys in reach, for 1 door, and 0 yellow keys in reach, for 1 door: 1 more small key and 1 more yellow key would make it solvable
            @+==R$    | the level has 1 small key in reach, for 2 doors: 1 more small key would open the way to (1,4)
            5@56$     | the level has 2 chips in reach, for 1 lock that asks for 3: 1 more chip would make it solvable
            a=+@=A$   | the level has 1 small key in reach, for 2 doors: 1 more small key would make it solvable
            a=+@=b    | the level has 1 small key in reach, for 2 doors: 1 more small key would make it solvable
            @RRR$/.###./..<.. | the exit at (1,5) lies behind the red door at (1,2), which has no key on the map
            @H.H$/.###./...../##!## | the exit at (1,5) lies behind the lever gate at (1,2), which needs the lever switch, but nothing on the map provides it
            +#@=$     | the small key at (1,1) is walled off from the start
            1#@($     | the yellow key at (1,1) is walled off from the start
            +R@=$     | the small key at (1,1) lies behind the red door at (1,2), which has no key on the map
            @r[$      | the exit at (1,4) lies behind the red door at (1,3), which is drawn over a wall
            @+]$      | the exit at (1,4) lies behind the small door at (1,3), which is drawn over a wall
            @800$     | the level has 2 coins in reach, for 2 locks that ask for 4 in all: 2 more coins would make it solvable
            @:$       | the level has 0 pearls in reach, for 1 lock that asks for 3: 3 more pearls would make it solvable
            @{#9$     | the exit at (1,5) lies behind the red door at (1,4), which has no key on the map
            }@{.$     | the exit at (1,5) lies beyond teleport t at (1,3), which no play gets past
            @_wa$     | key a at (1,4) lies beyond the thin-door at (1,2), which needs key a
            @_.$      | the exit at (1,4) lies beyond the thin-door at (1,2), which needs key a, but nothing on the map provides it
            $_@       | the exit at (1,1) lies beyond the thin-door at (1,2), which needs key a, but nothing on the map provides it
            a#@_$     | key a at (1,1) is walled off from the start
            a<@_$     | the exit at (1,5) lies beyond the thin-door at (1,4), which no play gets past
            @-$       | the exit at (1,3) lies behind the rune at (1,2), which needs the blessed charm, but nothing on the map provides it
            s#@H$     | the lever switch at (1,1) is walled off from the start
            sA@Ha/##H##/##$## | the lever switch and key a form a cycle: each lies behind the door of another
            <H./@<$   | the exit at (2,3) lies beyond the one-way at (2,2), which points another way
            @<$       | the exit at (1,3) lies beyond the one-way at (1,2), which points another way
            a<@A$     | the exit at (1,5) lies behind door a at (1,4), and no play gets there with its key
            s<@H$     | the exit at (1,5) lies behind the lever gate at (1,4), and no play gets there while it is open
            @a?$      | the exit at (1,4) lies behind the rune at (1,3), which no play can enter
            a<@>b     | each key can be picked up, but no one play collects them all
            @%.       | no play gets to the exit at (1,2)
            @#$$$$    | no play gets to the exit in any of its 4 cells
            """)
    void namesTheRootCauseLast(String rows, String cause) {
        LevelReport report = check(rows);
        assertThat(report.verdict()).isEqualTo(Verdict.UNSOLVABLE);
        assertThat(report.causes()).last().extracting(Finding::text).isEqualTo(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ..=@+=$ | (1,4) (1,5) (1,4) (1,3)
            ..<@.$  | (1,4) (1,3)
            .*$     | (1,2) (1,1)
            a.@?$   | (1,3) (1,2) (1,1)
            1@..{$#7 | (1,2) (1,1)
            ..#.^@$ | (1,6) (1,5) (1,2)
            """)
    void findsTheCheapestSoftlock(String rows, String route) {
        assertThat(check(rows).softlock())
                .isInstanceOfSatisfying(
                        Softlock.Found.class, found -> assertThat(found.route()).hasToString(route));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .)(1@2.)$ | spend the yellow key at (1,3), then the blue at (1,2): no key is left for the blue lock at (1,8)
            .==+@+=$  | spend the small key at (1,3), then another at (1,2): no key is left for the lock at (1,7)
            .=========+++++++++@=$ | among 9 payments on the way, spend the small key at (1,5), then another at (1,4), then another at (1,3), then another at (1,2): no key is left for the lock at (1,21)
            .08@0$    | spend 2 coins at (1,2): that leaves too few coins for the coin lock at (1,5)
            """)
    void tellsASoftlockAsAStory(String rows, String story) {
        assertThat(check(rows).remarks()).extracting(Finding::text).contains(story);
    }

    /** The blue lock at (14,8) is as near, but it is the yellow key that was wasted. */
    @Test
    void aStoryNamesALockThatWantedWhatWasWasted() {
        assertThat(checker.check(Family.TOWER.generate(15, 4, 1)).sentences())
                .contains("Spend the yellow key at (3,4): no key is left for the yellow lock at (2,8).");
    }

    @Test
    void aPaymentThatIsNotToBlameIsNoStory() {
        assertThat(check("$@+=>.=").softlock())
                .isInstanceOfSatisfying(
                        Softlock.Found.class, found -> assertThat(found.story()).isEmpty());
    }

    @Test
    void aCauseGoesFromTheLockToTheRoot() {
        assertThat(check("5=+.+@6$/##=#=###/##5#5###").causes())
                .extracting(Finding::text)
                .containsExactly(
                        "the exit at (1,8) lies behind the chip lock at (1,7), and there are too few chips: no play gets there with 3",
                        "the level has 2 small keys in reach, for 3 doors: 1 more small key would make it solvable");
    }

    @Test
    void namesWhatNeedsAFlagThatNothingProvidesOnASoundLevel() {
        LevelReport report = check("H-_.@$");

        assertThat(report.deadDoors()).hasValue(List.of(new Position(1, 3)));
        assertThat(report.sentences())
                .endsWith(
                        "The door at (1,3) never opens.",
                        "The cell at (1,1) never opens: nothing on the map provides the lever switch.",
                        "The cell at (1,2) never opens: nothing on the map provides the blessed charm.");
    }

    /** The nearer copy of the key lies beyond a one-way, from where there is no way back to the drop. */
    @Test
    void theRouteIntoASoftlockFetchesTheCopyOfAKeyThatItCanComeBackFrom() {
        assertThat(check("a......@>aA$/###.########/##.<########").verdict()).isEqualTo(Verdict.SOFTLOCKED);
    }

    @Test
    void aStoryMarksItsLocks() {
        Finding story = ((Softlock.Found) check(".)(1@2.)$").softlock()).story().orElseThrow();

        assertThat(story.cells()).containsExactly(new Position(1, 8), new Position(1, 3), new Position(1, 2));
    }

    @Test
    void namesWhatIsWalledInOrDrawnOverAWallOnASoundLevel() {
        LevelReport report = check("+#(r@$1/###[###");

        assertThat(report.verdict()).isEqualTo(Verdict.OK);
        assertThat(report.unreachableItems()).hasValue(List.of(new Position(1, 1), new Position(1, 7)));
        assertThat(report.deadLocks()).hasValue(List.of(new Position(1, 3)));
        assertThat(report.sentences())
                .endsWith(
                        "The small key at (1,1) is unreachable.",
                        "The yellow key at (1,7) is unreachable.",
                        "The lock at (1,3) never opens.",
                        "The door at (2,4) is drawn over a wall.");
    }

    /** The item lies behind door b, so only a play that leaves key a until last gets to it. */
    @ParameterizedTest
    @ValueSource(strings = {"1B@ba", "1A@ab"})
    void whatLiesBehindADoorIsReachableIfAnotherKeyCanBeLast(String rows) {
        assertThat(check(rows).unreachableItems()).hasValue(List.of());
        assertThat(check("1B@ab").unreachableItems()).hasValue(List.of(new Position(1, 1)));
    }

    @Test
    void judgesAGameInProgress() {
        Maze level = Mazes.drawn(LEGEND, ".=+@=$");
        List<Position> wasteful = List.of(new Position(1, 4), new Position(1, 3), new Position(1, 2));

        assertThat(checker.check(level).verdict()).isEqualTo(Verdict.SOFTLOCKED);
        assertThat(checker.check(level.after(wasteful)).verdict()).isEqualTo(Verdict.UNSOLVABLE);
        assertThat(checker.check(level.after(wasteful)).unreachableItems()).hasValue(List.of());
        assertThat(checker.check(level.holding("small-key", 1)).verdict()).isEqualTo(Verdict.OK);
    }

    @Test
    void givesCostsAsLengths() {
        Maze level = Mazes.drawn(LEGEND, "@.#.", "..<.", "##$#").toBuilder()
                .set(2, 3, Cell.oneWay(Direction.UP))
                .set(3, 2, Cell.EXIT)
                .set(3, 1, Cell.floor(1))
                .moves(Neighbourhood.OCTILE)
                .build();

        assertThat(checker.check(level).sentences())
                .startsWith("Solvable at a cost of 2.41421356, but it has a softlock.")
                .contains("The goal is out of reach after a route of cost 2.41421356 to the one-way at (2,3).");
    }

    /** The order of 30 coins is far more than the solver and the search for the cheapest softlock can settle in so few states. */
    @Test
    void aStepThatCannotFinishStarvesNoOther() {
        Maze maze = Mazes.drawn(
                LEGEND,
                "1.".repeat(30) + "#.",
                "@" + ".".repeat(58) + "+=.",
                "#".repeat(59) + "=##",
                "#".repeat(59) + "$##");
        LevelReport report = checker.check(
                maze.toBuilder()
                        .set(3, 60, Cell.SMALL_DOOR.and(Cell.lock("yellow", 15, "never")))
                        .build(),
                Limits.NONE.withMaxStates(2000));

        assertThat(report.verdict()).isEqualTo(Verdict.SOFTLOCKED);
        assertThat(report.deadLocks()).hasValue(List.of());
        Softlock.Found found = (Softlock.Found) report.softlock();
        assertThat(found.isCheapest()).isFalse();
        assertThat(found.route()).last().isEqualTo(new Position(2, 61));
        assertThat(report.sentences())
                .anyMatch(line -> line.startsWith("Softlock route, not proven cheapest: 179 cells"));
    }

    @Test
    void takesAsManyItemsAndLocksAsAMapCanHave() {
        LevelReport report = check(".(@" + "1(".repeat(Maze.MAX_ITEMS / 2 - 1) + "$");

        assertThat(report.solution().orElseThrow().cost()).isEqualTo(Maze.MAX_ITEMS - 1);
        assertThat(((Softlock.Found) report.softlock()).cost()).isEqualTo(3);
    }

    @Test
    void playEndsAtTheGoal() {
        LevelReport report = check("bA@&>.");
        assertThat(report.unreachableKeys()).hasValue(List.of("b"));
        assertThat(report.verdict()).isEqualTo(Verdict.OK);
        assertThat(check("bA@&").unreachableKeys()).hasValue(List.of("b"));
    }

    @Test
    void aKeyUsedInTheSlideThatPicksItUpIsRequired() {
        assertThat(check("@k~A$").requiredKeys()).hasValue(List.of("a"));
    }

    @Test
    void aKeyThatIsGoneByTheEndIsStillRequired() {
        assertThat(check("a@bB\"$").requiredKeys()).hasValue(List.of("b"));
    }

    /** With no key, the walker that starts on the door can leave it only once: for the small key or for the lock. */
    @Test
    void aKeyThatATeamStartsOnCanBeRequired() {
        Maze maze = Mazes.drawn(LEGEND, "+*=$#.").toBuilder()
                .set(1, 6, Cell.START.and(Cell.key("a")))
                .walkers(2)
                .build();
        assertThat(checker.check(maze).requiredKeys()).hasValue(List.of("a"));
    }

    /** Key b cannot be avoided, and it opens the door that would have stopped the slide above the exit. */
    @Test
    void aKeyThatHurtsCanMakeAnotherRequired() {
        assertThat(check("@b~~Ba/###.#A/###.$.").requiredKeys()).hasValue(List.of("a"));
    }

    @Test
    void aHardOrderOfKeysLeavesOnlyTheCostUnknown() {
        LevelReport report = checker.check(Family.GAUNTLET.generate(80, 64, 1), Limits.NONE.withMaxStates(0));
        assertThat(report.verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(report.requiredKeys().orElseThrow())
                .hasSize(64)
                .startsWith("1", "2")
                .endsWith("63", "64");
        assertThat(report.softlock()).isEqualTo(new Softlock.None());
        assertThat(report.sentences()).endsWith("Unknown, because the limit on states was reached: the least cost.");
    }

    /** The drop lies behind every door, so it is safe, and 2^64 sets of keys must not be tried to show that. */
    @Test
    void manyKeysAndAOneWayAreProvenSafeInFewStates() {
        MazeBuilder builder = Family.GAUNTLET.generate(80, 64, 1).toBuilder();
        Maze maze = builder.add(80, 79, Cell.oneWay(Direction.RIGHT))
                .goal(Goal.ALL_KEYS_THEN_EXIT)
                .build();
        assertThat(checker.check(maze, Limits.NONE.withMaxStates(30_000)).softlock())
                .isEqualTo(new Softlock.None());
    }

    /** No one key is sure to be held at the drop, but only a and b need telling apart. */
    @Test
    void keysThatBearOnNoSoftlockStayPooled() {
        Maze maze = Mazes.drawn(
                LEGEND, ".c.d.e.f.g.h.i.j.l.m.n.o.p.q.a.b.A.>.A.", "@................................B.#.B$");
        assertThat(checker.check(maze, Limits.NONE.withMaxStates(10_000)).softlock())
                .isEqualTo(new Softlock.None());
    }

    /** 20,000 portals in cells of their own; listing each one's jumps would take 400 million steps. */
    @Test
    void aLargeChannelTakesLinearMemoryAndStates() {
        int portals = 20_000;
        MazeBuilder builder = Maze.builder(1, 2 * portals + 2);
        for (int i = 0; i < portals; i++) {
            builder.set(1, 2 * i + 1, Cell.WALL).set(1, 2 * i + 2, Cell.portal("p", portals - i));
        }
        Maze maze = builder.set(1, 2 * portals + 1, Cell.oneWay(Direction.RIGHT))
                .start(new Position(1, 2 * portals))
                .exits(new Position(1, 2 * portals + 2))
                .build();
        LevelReport report =
                checker.check(maze, Limits.NONE.withMaxStates(10L * portals).withMaxBytes(32 << 20));
        assertThat(report.verdict()).isEqualTo(Verdict.OK);
    }

    /** Each closet holds the key to another, so they can be opened in any order. */
    @Test
    void smallDoorsTakeOneStateForEachSetOfThem() {
        Maze closets = Mazes.drawn(LEGEND, "+#".repeat(12) + "##", "=#".repeat(12) + "##", ".".repeat(22) + "+@=$");
        assertThat(checker.check(closets, Limits.NONE.withMaxStates(1 << 14)).verdict())
                .isEqualTo(Verdict.OK);
    }

    /** No way leads back from the closets, so which of them the six keys open need not be tried. */
    @Test
    void aWingWithNoWayOutIsLostAtOnce() {
        Maze wing = Mazes.drawn(LEGEND, "=#".repeat(16) + "###", ".".repeat(26) + "++++++<@$");
        assertThat(checker.check(wing, Limits.NONE.withMaxStates(1000)).softlock())
                .isInstanceOfSatisfying(
                        Softlock.Found.class, found -> assertThat(found.cost()).isOne());
    }

    @Test
    void checksAllItemsAndLocksOfATowerInFewStates() {
        LevelReport report = checker.check(Family.TOWER.generate(200, 24, 6), Limits.NONE.withMaxStates(20_000));
        assertThat(report.deadLocks()).hasValue(List.of());
    }

    @Test
    void everyKindOfLimitIsUnknownAndNotSafe() {
        Maze maze = Maze.builder(200, 200)
                .set(1, 1, Cell.START)
                .set(1, 2, Cell.SMALL_DOOR)
                .set(2, 2, Cell.oneWay(Direction.DOWN))
                .set(200, 200, Cell.EXIT)
                .build();
        Map<Limit, Limits> limits = Map.of(
                Limit.TIME, Limits.NONE.withTimeout(Duration.ZERO),
                Limit.STATES, Limits.NONE.withMaxStates(0),
                Limit.MEMORY, Limits.NONE.withMaxBytes(1000));
        limits.forEach((limit, tight) -> {
            LevelReport report = checker.check(maze, tight);
            assertThat(report.limit()).hasValue(limit);
            assertThat(report.softlock()).isEqualTo(new Softlock.Unknown());
            assertThat(report.verdict()).isEqualTo(Verdict.UNKNOWN);
        });
    }

    @Test
    void refusesAMapThatItsSolverRefuses() {
        Maze muddy = Mazes.drawn(Map.of('~', Cell.floor(5)), "@~$");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new LevelChecker(Solvers.named("bfs")).check(muddy))
                .withMessageStartingWith("bfs does not take this map");
    }

    @Test
    void namesTheGuardThatNoPlayGetsPast() {
        Maze maze = Mazes.drawn(Map.of('G', Cell.patrol("R", 1)), "@..G...$");
        assertThat(new LevelChecker(Solvers.named("auto")).check(maze).causes())
                .extracting(Finding::text)
                .singleElement()
                .asString()
                .contains("the guard at (1,4)");
    }

    @Test
    void namesTheTimerThatRunsOut() {
        Maze maze = Mazes.drawn(Map.of('T', Cell.timer("bell", 2), '=', Cell.gate("bell", true)), "@T..=$");
        assertThat(new LevelChecker(Solvers.named("auto")).check(maze).causes())
                .extracting(Finding::text)
                .containsExactly(
                        "the exit at (1,6) lies behind the bell gate at (1,5), and no play gets there while it is open: the bell timer at (1,2) runs out after 2 moves");
    }

    @Test
    void beingCaughtIsNoSoftlockButHidingForEverIs() {
        Map<Character, Cell> legend =
                Map.of('v', Cell.oneWay(Direction.DOWN).and(Cell.hazard(".x")), '%', Cell.hazard("..x"));
        LevelChecker levels = new LevelChecker(Solvers.named("auto"));
        assertThat(levels.check(Mazes.drawn(legend, "@.$", "#v#", "###")).softlock())
                .isInstanceOf(Softlock.None.class);
        assertThat(levels.check(Mazes.drawn(legend, "@.$", "#v#", "#.#")).softlock())
                .isInstanceOf(Softlock.Found.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"@a/..", "@./a."})
    void aWalkerWhoMayNotWaitIsStuckAtADoorThoughOneWithItsKeyCannotStay(String room) {
        Cell down = Cell.oneWay(Direction.DOWN);
        Map<Character, Cell> legend = Map.of(
                'v',
                down,
                'A',
                down.and(Cell.door("a")),
                '$',
                down.and(Cell.EXIT).and(Cell.hazard("x.")));
        Maze maze = Mazes.drawn(legend, (room + "/#v/#A/#$").split("/")).toBuilder()
                .allowWaiting(false)
                .build();

        assertThat(checker.verdict(maze)).isEqualTo(Verdict.SOFTLOCKED);
    }

    @Test
    void guardsInSeparateCorridorsDoNotMultiplyTheStates() {
        MazeBuilder level = Maze.builder(13, 20).set(1, 1, Cell.START).set(13, 1, Cell.EXIT);
        // Their periods are 38, 34 and 32, so all three repeat only after 5,168 ticks.
        level.set(7, 19, Cell.WALL).set(11, 18, Cell.WALL);
        IntStream.of(3, 7, 11).forEach(row -> level.set(row, 5, Cell.patrol("R", 0)));

        assertThat(checker.verdict(level.build(), Limits.NONE.withMaxStates(10_000)))
                .isEqualTo(Verdict.OK);
    }

    @Test
    void oneDotLeftBehindOfAThousandIsFoundInLittleMemory() {
        Map<Character, Cell> legend = Map.of('o', Cell.item("dot", 1), '>', Cell.oneWay(Direction.RIGHT));
        String dots = "o".repeat(500);
        Maze maze = Mazes.drawn(legend, "@" + dots + ">$", "." + dots + "##").toBuilder()
                .goal(Goal.ALL_ITEMS_THEN_EXIT)
                .build();

        assertThat(checker.verdict(maze, Limits.NONE.withMaxBytes(8 << 20))).isEqualTo(Verdict.SOFTLOCKED);
    }
}
