package dev.keymaze.core;

import static dev.keymaze.core.Sketch.cell;
import static dev.keymaze.core.Sketch.maze;
import static dev.keymaze.core.Sketch.state;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.core.state.MoveList;
import dev.keymaze.core.state.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MovesTest {
    private static final Flag KEY = Flag.key("a");

    @Test
    void stepsGoFourWaysAndPayForTheCellEntered() {
        assertThat(firstMoves(maze("$0./a@./...", Cell.floor(7))))
                .containsExactlyInAnyOrder("(1,2) 0 7", "(2,1) 1 1", "(2,3) 0 1", "(3,2) 0 1");
        assertThat(firstMoves(maze("$.#@/...A"))).isEmpty();
    }

    @Test
    void plainFloorHasAReadyListingForEachWayThatWallsCanLie() {
        Position centre = new Position(2, 2);
        for (int open = 0; open < 16; open++) {
            MazeBuilder builder = Sketch.builder("$##/#@#/###");
            List<String> expected = new ArrayList<>();
            int bit = 1;
            for (Direction direction : Direction.values()) {
                if ((open & bit) != 0) {
                    Position side = centre.step(direction);
                    builder.set(side.row(), side.column(), Cell.FLOOR);
                    expected.add(side + " 5 1");
                }
                bit *= 2;
            }
            Maze maze = builder.build();
            Moves moves = maze.space()
                    .newMoves(Memory.UNMETERED)
                    .from(maze.space().start().cell(), 5);
            assertThat(describe(maze, moves)).isEqualTo(expected);
            assertThat(plainStepsFromTheStart(maze)).isEqualTo(open);
        }
    }

    @Test
    void stepsAndLandingsCanBeListedApart() {
        Maze maze = maze(
                "$0#1#2",
                Cell.START.and(Cell.portal("p", 4)),
                Cell.portal("p", 0).and(Cell.key("a")),
                Cell.portal("p", 0).and(Cell.door("a")));
        MoveList moves = CompiledSpace.of(maze.space()).newMoves(Memory.UNMETERED);
        int start = maze.space().start().cell();
        assertThat(describe(maze, moves.stepsFrom(start, 0))).containsExactly("(1,1) 0 1");
        assertThat(plainStepsFromTheStart(maze)).isEqualTo(Moves.NOT_PLAIN);
        assertThat(describe(maze, moves.landingsOf(0, 0))).containsExactly("(1,2) 0 0", "(1,4) 1 0");
        assertThat(describe(maze, moves.byJump(0, 1, 0))).containsExactly("(1,4) 1 4", "(1,6) 1 4");
        Transition move = new Transition(maze.space());
        assertThat(move.jump(start + 4, 0, 0)).isFalse();
        assertThat(move.jump(start + 2, 0, 0)).isTrue();
        assertThat(new Move(new State(move.cell(), move.flags()), move.cost()))
                .isEqualTo(new Move(new State(start + 2, 1), 0));
    }

    @Test
    void theBufferGrowsForAChannelOfAnySize() {
        Maze maze = maze("$0" + "&".repeat(500), Cell.START.and(Cell.portal("p", 4)));
        assertThat(firstMoves(maze)).hasSize(502).endsWith("(1,502) 0 4");
    }

    @Test
    void aJumpPaysForThePortalLeftAndMeetsTheTargetsRules() {
        Cell portal = Cell.portal("p", 0);
        Maze maze = maze(
                "0#1#2#3#4$",
                Cell.START.and(Cell.portal("p", 4)).and(Cell.oneWay(Direction.UP)),
                portal.and(Cell.key("a")).and(Cell.floor(9)),
                portal.and(Cell.door("a")),
                portal.and(Cell.WALL),
                Cell.portal("q", 0));
        assertThat(firstMoves(maze)).containsExactly("(1,3) 1 4");
    }

    @Test
    void stepsAndSingleJumpsCanBeListedApart() {
        Cell portal = Cell.portal("p", 3);
        Maze maze = maze("0$1#2", Cell.START.and(portal), portal.and(Cell.key("a")), portal.and(Cell.door("a")));
        MoveList moves = CompiledSpace.of(maze.space()).newMoves(Memory.UNMETERED);
        Grid grid = maze.space().grid();
        assertThat(describe(maze, moves.stepsFrom(grid.cell(1, 1), 0))).containsExactly("(1,2) 0 1");
        assertThat(describe(maze, moves.byJump(0, 0, 0))).containsExactly("(1,3) 1 3");
    }

    @Test
    void aWithheldKeyNeverComesOnHoweverItIsGiven() {
        Cell byFunction = cell("chest", rules -> rules.change(flags -> flags.with(KEY), KEY));
        Cell byFlip = cell("trick", rules -> rules.flip(KEY));
        Maze maze = maze("$1./a0b/.2.", Cell.START.and(Cell.key("a")), byFunction, byFlip);
        StateSpace space = CompiledSpace.of(maze.space()).without(1);
        assertThat(space.start().flags()).isZero();
        assertThat(describe(
                        maze,
                        space.newMoves(Memory.UNMETERED).from(space.start().cell(), 0)))
                .containsExactlyInAnyOrder("(1,2) 0 1", "(2,1) 0 1", "(3,2) 0 1", "(2,3) 2 1");
    }

    @Test
    void pluginsCanJumpByAnOffsetOrOneWayAlongAChannel() {
        Cell trampoline = cell(
                "trampoline", rules -> rules.jumpBy(1, 2, 5).jumpBy(0, 3, 1).jumpBy(-1, 0, 1));
        assertThat(firstMoves(maze("0##/##$", Cell.START.and(trampoline)))).containsExactly("(2,3) 0 5");

        Cell pit = cell("pit", rules -> rules.jumpTo("p", 2));
        Cell landing = cell("landing", rules -> rules.landFrom("p").landFrom("p"));
        assertThat(firstMoves(maze("0#12$", Cell.START.and(pit), landing, pit))).containsExactly("(1,3) 0 2");
        assertThat(firstMoves(maze("0#12$", Cell.START.and(landing), landing, pit)))
                .isEmpty();
    }

    @Test
    void aLargeChannelIsListedAgainOnlyIfThatIsCheaper() {
        Maze maze = maze("@$#" + "0#".repeat(20), Cell.portal("p", 2));
        MoveList moves = CompiledSpace.of(maze.space()).newMoves(Memory.UNMETERED);
        int first = maze.space().grid().cell(1, 4);
        assertThat(moves.from(first, 0, 10).count()).isEqualTo(19);
        assertThat(describe(maze, moves.from(first + 2, 0, 10))).containsExactly("(1,4) 0 2");
        assertThat(moves.from(first + 2, 1, 10).count()).as("with other flags").isEqualTo(19);
        assertThat(moves.from(first + 2, 0).count()).as("at an unknown cost").isEqualTo(19);
        assertThat(moves.from(first + 2, 0, 9).count()).as("more cheaply").isEqualTo(19);
        assertThat(describe(maze, moves.from(first + 4, 0, 9))).containsExactly("(1,6) 0 2");
    }

    @Test
    void aDearPortalDoesNotHideACheapOneOrBecomeALanding() {
        Maze maze = maze("@$#0#" + "&#".repeat(8), cell("pit", rules -> rules.jumpTo("p", 5)));
        MoveList moves = CompiledSpace.of(maze.space()).newMoves(Memory.UNMETERED);
        int pit = maze.space().grid().cell(1, 4);
        assertThat(moves.from(pit, 0, 10).count()).isEqualTo(8);
        assertThat(moves.from(pit + 2, 0, 15).count()).isZero();
        assertThat(moves.from(pit + 2, 0, 14).count()).isEqualTo(7);
    }

    @Test
    void aSlideTakesKeysInPassingAndStopsAtWhatItCannotEnter() {
        assertThat(firstMoves(maze("@*0*A$", Sketch.ICE.and(Cell.key("a"))))).containsExactly("(1,5) 1 4");
        assertThat(firstMoves(maze("@**Aa$"))).containsExactly("(1,3) 0 2");
        assertThat(firstMoves(maze("@*0$", Sketch.ICE.and(Cell.oneWay(Direction.UP)))))
                .containsExactly("(1,3) 0 2");
    }

    @Test
    void aSlideThatNeverEndsIsNoMoveButOneThatCrossesItselfIs() {
        Cell[] belts = {belt(Direction.UP), belt(Direction.DOWN), belt(Direction.LEFT), belt(Direction.RIGHT)};
        assertThat(firstMoves(maze("@**3*1/#$#0*2", belts))).isEmpty();
        assertThat(firstMoves(maze("##$#/@**1/##02", belts))).containsExactly("(1,3) 0 7");

        Cell closing = belts[3].and(Cell.gate("s", false));
        Cell flipping = belts[2].and(Cell.switchNamed("s"));
        assertThat(firstMoves(maze("@01$", closing, flipping))).containsExactly("(1,3) 1 2");
    }

    @Test
    void flagsAreSetThenFlippedThenChanged() {
        assertThat(flagsAfterEntering(rules -> rules.flip(KEY).set(KEY))).isZero();
        assertThat(flagsAfterEntering(rules -> rules.flip(KEY).flip(KEY))).isZero();
        assertThat(flagsAfterEntering(
                        rules -> rules.change(flags -> flags.without(KEY)).flip(KEY)))
                .isZero();
        assertThat(flagsAfterEntering(rules -> rules.change(flags -> flags.with(KEY), KEY)))
                .isEqualTo(1);
    }

    @Test
    void eachCellHasItsOwnPerCellFlag() {
        Flag crossed = Flag.perCell("bridge");
        Maze maze = maze("0@0$", cell("bridge", rules -> rules.forbid(crossed).set(crossed)));
        MoveList moves = CompiledSpace.of(maze.space()).newMoves(Memory.UNMETERED);
        assertThat(firstMoves(maze)).containsExactlyInAnyOrder("(1,1) 1 1", "(1,3) 2 1");
        assertThat(describe(maze, moves.from(maze.space().start().cell(), 1))).containsExactly("(1,3) 3 1");
    }

    @Test
    void aChainOfStatesGetsTheCellsOfItsCheapestSlides() {
        Maze slide = maze("@**$");
        assertThat(slide.space().route(List.of(state(slide, 1, 1, 0), state(slide, 1, 4, 0))))
                .isEqualTo(Sketch.route("11 12 13 14"));
        assertThat(routeWithJumpAt(2, Sketch.ICE, 0)).isEqualTo(Sketch.route("11 14"));
        assertThat(routeWithJumpAt(0, Sketch.ICE, 0)).isEqualTo(Sketch.route("11 14"));
        assertThat(routeWithJumpAt(4, Sketch.ICE, 0)).isEqualTo(Sketch.route("11 12 13 14"));
        Cell keyOnIce = Sketch.ICE.and(Cell.key("a"));
        assertThat(routeWithJumpAt(2, keyOnIce, 1)).isEqualTo(Sketch.route("11 12 13 14"));
        assertThat(routeWithJumpAt(4, keyOnIce, 0)).isEqualTo(Sketch.route("11 14"));
    }

    @Test
    void aCellTypesFaultIsPutDownToIt() {
        List<Consumer<Rules>> faulty = List.of(
                rules -> rules.cost(-1),
                rules -> rules.jumpTo("p", Rules.MAX_COST + 1),
                rules -> rules.jumpBy(0, 0, 1),
                rules -> rules.carryOn(direction -> null),
                rules -> rules.allowIf(flags -> List.<Boolean>of().iterator().next()),
                rules -> rules.change(flags -> null),
                rules -> rules.change(flags -> flags.with(KEY)));
        for (Consumer<Rules> definition : faulty) {
            assertThatThrownBy(() -> flagsAfterEntering(definition))
                    .isInstanceOf(PluginException.class)
                    .hasMessageStartingWith(Sketch.MadeUpType.class.getName());
        }
    }

    private static Route routeWithJumpAt(int cost, Cell crossed, long flagsAtTheEnd) {
        Maze maze = maze("0*1&$", Cell.START.and(Cell.portal("p", cost)), crossed);
        return maze.space().route(List.of(state(maze, 1, 1, 0), state(maze, 1, 4, flagsAtTheEnd)));
    }

    private static Cell belt(Direction direction) {
        return cell("belt-" + direction, rules -> rules.carryOn(any -> direction));
    }

    private static long flagsAfterEntering(Consumer<Rules> definition) {
        StateSpace space = maze("@0$", cell("thing", definition)).space();
        return space.newMoves(Memory.UNMETERED).from(space.start().cell(), 0).flags(0);
    }

    private static List<String> firstMoves(Maze maze) {
        State start = maze.space().start();
        return describe(maze, maze.space().newMoves(Memory.UNMETERED).from(start.cell(), start.flags()));
    }

    /** Writes each move as its position, flags and cost. */
    private static List<String> describe(Maze maze, Moves moves) {
        return IntStream.range(0, moves.count())
                .mapToObj(i -> maze.space().grid().position(moves.cell(i)) + " " + moves.flags(i) + " " + moves.cost(i))
                .toList();
    }

    private static int plainStepsFromTheStart(Maze maze) {
        return Search.of(maze, Budget.of(Limits.NONE))
                .expandIfPlain(maze.space().start().cell(), 0);
    }
}
