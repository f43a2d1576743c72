package dev.keymaze.core;

import static dev.keymaze.core.Sketch.maze;
import static dev.keymaze.core.Sketch.route;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keymaze.core.cell.Flag;
import org.junit.jupiter.api.Test;

class ResumptionTest {
    private static final Maze LEVEL = maze("@+=%[+=A$");

    private static boolean wins(Maze maze, String cells) {
        return maze.replay(route(cells)) instanceof Replay.Legal legal && legal.meetsGoal();
    }

    @Test
    void aKeyInHandOpensADoorWhoseKeyIsNotOnTheMap() {
        assertThat(wins(maze("@A$"), "11 12 13")).isFalse();
        Maze holding = maze("@Ab$").holding("a", 1);
        assertThat(holding.replay(route("11 12 13 14")).asSolution().keys()).containsExactly("a", "b");
        assertThat(holding.isUnderWay()).isTrue();
        assertThat(maze("@Ab$").isUnderWay()).isFalse();
    }

    @Test
    void severalSuchKeysKeepTheirBits() {
        Maze maze = maze("@cABC$").holding("b", 1).holding("a", 1);
        assertThat(maze.space().terrain().keyNames(maze.space().start().flags()))
                .containsExactly("b", "a");
    }

    @Test
    void suchAKeyIsNotOneThatTheGoalAsksFor() {
        Maze begunAgain = maze("@bA").holding("a", 1).from(Situation.at(new Position(1, 1)));

        assertThat(wins(begunAgain, "11 12")).isTrue();
        assertThat(wins(begunAgain, "11 12 13")).isFalse();
    }

    @Test
    void mazesThatHoldDifferentSuchKeysDiffer() {
        Maze maze = maze("@AB$");

        assertThat(maze.holding("a", 1)).isEqualTo(maze.holding("a", 1)).isNotEqualTo(maze.holding("b", 1));
    }

    @Test
    void aGameSaysWhatIsHeldTakenOpenAndOn() {
        Situation situation =
                Situation.at(new Position(1, 2)).holding("a").taken(new Position(1, 2), new Position(1, 6));
        assertThat(wins(LEVEL.from(situation), "12 13")).isFalse();
        assertThat(LEVEL.from(situation.opened(new Position(1, 3))).replay(route("12 13 14 15 16 17")))
                .isInstanceOfSatisfying(
                        Replay.Illegal.class,
                        illegal -> assertThat(illegal.index()).isEqualTo(5));
        assertThat(wins(LEVEL.from(situation.holding("small-key", 1)), "12 13 14 15 16 17 18 19"))
                .isTrue();
        assertThat(wins(LEVEL.from(situation.switchedOn("s")), "12 13 14 15 16 17 18 19"))
                .isFalse();
    }

    @Test
    void theWalkerPicksUpWhatStillLiesUnderIt() {
        assertThat(wins(LEVEL.from(Situation.at(new Position(1, 6)).holding("a")), "16 17 18 19"))
                .isTrue();
    }

    @Test
    void aRouteSoFarLeavesAllThatItDid() {
        Maze rest = LEVEL.holding("a", 1).after(route("11 12 13 14"));
        assertThat(rest.start()).isEqualTo(new Position(1, 4));
        assertThat(rest.replay(route("14 13 12 13 14 13 14 15 16 17 18 19"))
                        .asSolution()
                        .cost())
                .isEqualTo(11);
    }

    @Test
    void whatTheMapDoesNotHaveIsNamed() {
        Situation start = Situation.at(LEVEL.start());
        assertThatThrownBy(() -> LEVEL.holding("small-kee", 1))
                .isInstanceOf(InvalidMazeException.class)
                .hasMessageContaining("small-key");
        assertThatThrownBy(() -> LEVEL.holding("a", 2)).hasMessageContaining("from 0 to 1, not 2");
        assertThatThrownBy(() -> LEVEL.from(Situation.at(LEVEL.start()).switchedOn("t")))
                .hasMessage("the map has no switch \"t\"");
        assertThatThrownBy(() -> LEVEL.from(start.taken(new Position(1, 3)))).hasMessage("there is no item at (1,3)");
        assertThatThrownBy(() -> LEVEL.after(route("11 13")))
                .hasMessageStartingWith("move 1 of the route so far is illegal");
    }

    @Test
    void aKeyThatOnlyAFunctionAsksForCanBeHeld() {
        Maze maze = Sketch.maze("@0$", Sketch.cell("porter", rules -> rules.allowIf(on -> on.has(Flag.key("a")))));

        assertThat(wins(maze.holding("a", 1), "11 12 13")).isTrue();
        assertThatThrownBy(() -> maze.holding("b", 1)).isInstanceOf(InvalidMazeException.class);
    }

    @Test
    void keysFromAnEarlierLevelCompileTheCellsOnce() {
        Maze maze = Sketch.maze("@AB$");
        Situation now = Situation.at(maze.start()).holding("a").holding("b");

        assertThat(maze.from(now).space().terrain())
                .isSameAs(maze.from(now).space().terrain());
    }
}
