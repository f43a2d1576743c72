package dev.keymaze.core;

import static dev.keymaze.core.Sketch.maze;
import static dev.keymaze.core.Sketch.route;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ItemsTest {
    private static final Cell COIN = Cell.item("coin", 1);

    private static Cell grouped(CellType type, int count) {
        return Cell.of(Feature.of(type, Map.of("name", "coin", "count", count, "group", "g")));
    }

    private static String refusal(Maze maze, String cells) {
        return ((Replay.Illegal) maze.replay(route(cells))).reason();
    }

    @ParameterizedTest
    @CsvSource({"once, true, false", "never, true, true", "always, false, false"})
    void aLockSpendsAsItSays(String spend, boolean opensAgain, boolean opensTheNext) {
        Maze maze = maze("@011$", COIN, Cell.lock("coin", 1, spend));
        assertThat(maze.replay(route("11 12 13 12 13")) instanceof Replay.Legal).isEqualTo(opensAgain);
        assertThat(maze.replay(route("11 12 13 14")) instanceof Replay.Legal).isEqualTo(opensTheNext);
    }

    @Test
    void twoLocksInACellNeedTheirSumAndAnItemUnderThemComesTooLate() {
        Cell locks = Cell.lock("coin", 1).and(Cell.lock("coin", 2, "always")).and(Cell.item("coin", 9));
        assertThat(refusal(maze("@001$", COIN, locks), "11 12 13 14"))
                .isEqualTo("(1,4) needs 3 of the item \"coin\", but the walker has 2");
    }

    @Test
    void theCellOfAGroupThatIsEnteredFirstDecidesItsCount() {
        Maze maze = maze("0@12$", grouped(StandardType.ITEM, 5), grouped(StandardType.ITEM, 1), Cell.lock("coin", 5));
        assertThat(maze.replay(route("12 11 12 13 14 15")).asSolution().cost()).isEqualTo(5);
        assertThat(refusal(maze, "12 13 12 11 12 13 14")).endsWith("the walker has 1");
    }

    @Test
    void aStateThatFitsHasNoTableAndOneThatDoesNotNeedsAFork() {
        // A bit for the key, one for each coin, and seven for the count.
        StateSpace packed = maze("@" + "0".repeat(56) + "a$", COIN).space();
        assertThat(packed.fork(Memory.UNMETERED)).isSameAs(packed);

        StateSpace wide = maze("@" + "0".repeat(57) + "a$", COIN).space();
        int coin = wide.grid().cell(1, 2);
        assertThatThrownBy(() -> wide.flagsAfter(coin, wide.start().flags())).hasMessageContaining("fork");
        StateSpace fork = wide.fork(Memory.UNMETERED);
        assertThat(fork.start()).isEqualTo(wide.start());
        long oneWay =
                fork.flagsAfter(coin + 1, fork.flagsAfter(coin, fork.start().flags()));
        assertThat(fork.flagsAfter(coin, fork.flagsAfter(coin + 1, fork.start().flags())))
                .isEqualTo(oneWay);
        assertThat(fork.held(oneWay, 0)).isEqualTo(2);
    }

    @Test
    void theLimitsOnItemsSayWhereAndByHowMuch() {
        String full = "@" + "0".repeat(4096) + "1".repeat(5000) + "$";
        assertThat(maze(full, COIN, Cell.lock("coin", 1, "always"))
                        .space()
                        .terrain()
                        .items()
                        .markCount())
                .isEqualTo(4096);
        assertThatThrownBy(() -> maze(full + "+==", COIN, Cell.lock("coin", 1, "never")))
                .hasMessage(
                        "the map has 4,099 items and locks that are taken or opened once, which is 3 over the limit of 4,096; the first too many is at (1,9099)");

        MazeBuilder names = Sketch.builder("@$" + ".".repeat(18));
        IntStream.range(0, 18).forEach(i -> names.set(1, 3 + i, Cell.item("item " + i, 1)));
        assertThatThrownBy(names::build)
                .hasMessageContaining(
                        "18 names of items, which is 2 over the limit of 16; the first too many is at (1,19)");
    }

    @Test
    void aTeleportNeedsExactlyOneLandingInAnotherCell() {
        Cell teleport = Cell.teleport("t");
        Cell landing = Cell.landing("t");
        assertThatThrownBy(() -> maze("@0$", teleport.and(landing)))
                .hasMessageStartingWith("the teleport at (1,2) has no landing in another cell");
        assertThatThrownBy(() -> maze("@011$", teleport, landing))
                .hasMessageContaining("2 landings, such as (1,3) and (1,4)");
        assertThatThrownBy(() -> maze("@01$", teleport.and(Cell.teleport("u")), landing))
                .hasMessageContaining("different ways");
        assertThat(refusal(maze("@0$1", teleport, landing), "11 12 13"))
                .isEqualTo("the walker cannot stop at (1,2): it is teleported to (1,4)");
    }

    @Test
    void aTeamNeedsAStartForEachWalker() {
        assertThatThrownBy(() -> Sketch.builder("@@$").walkers(4).build())
                .hasMessageContaining("has 2, which is 2 too few");
        assertThatThrownBy(() -> Sketch.builder("@@@$").walkers(2).build())
                .hasMessageEndingWith("1 too many; the first of those is at (1,3)");
        assertThat(Sketch.builder("a@@b")
                        .walkers(2)
                        .build()
                        .replay(route("12 11 13 14"))
                        .asSolution()
                        .cost())
                .isEqualTo(2);
    }

    @Test
    void rulesCannotBeStatedLate() {
        List<Rules> kept = new ArrayList<>();
        maze("@0$", Sketch.cell("hoarder", kept::add));
        Rules late = kept.get(0);
        List<Runnable> calls = List.of(
                late::block,
                () -> late.cost(2),
                () -> late.set(Flag.key("a")),
                () -> late.gain("coin", 1),
                () -> late.landFrom("p"),
                () -> late.teleportTo("p"),
                () -> late.forbidStepOut(Direction.UP),
                () -> late.carryOn(way -> way),
                () -> late.costOut(Direction.UP, 1),
                () -> late.allowIf(flags -> true));
        assertThat(calls).allSatisfy(call -> assertThatThrownBy(call::run).isInstanceOf(IllegalStateException.class));
    }
}
