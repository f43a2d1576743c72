package dev.keymaze.core;

import static dev.keymaze.core.Sketch.cell;
import static dev.keymaze.core.Sketch.maze;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerrainTest {
    private static final Cell[] NUMBERED = {
        Cell.floor(0),
        Cell.floor(5),
        Cell.portal("p", 7),
        Cell.floor(9).and(Cell.WALL),
        cell("thief", rules -> rules.change(flags -> flags.without(Flag.key("a")))),
        cell("pit", rules -> rules.jumpTo("p", 1)),
        cell("landing", rules -> rules.landFrom("p")),
        cell("trampoline", rules -> rules.jumpBy(0, 1, 1)),
        Cell.START.and(Cell.door("a")),
    };

    @ParameterizedTest
    @CsvSource(delimiter = '|', useHeadersInDisplayName = true, textBlock = """
                    map   | minStep | minMove | maxMove | jumps | oneWays | unstable | monotone | reversible
                    @aA3$ | 1 | 1 | 1 | false | false |  0 | true  | true
                    @01$  | 0 | 0 | 5 | false | false |  0 | true  | true
                    @&2$  | 1 | 0 | 7 | true  | false |  0 | true  | true
                    @2$   | 1 | 1 | 1 | false | false |  0 | true  | true
                    @>$   | 1 | 1 | 1 | false | true  |  0 | true  | false
                    @52$  | 1 | 1 | 1 | true  | true  |  0 | true  | false
                    @62$  | 1 | 1 | 7 | true  | true  |  0 | true  | false
                    @7$   | 1 | 1 | 1 | true  | true  |  0 | true  | false
                    8a$   | 1 | 1 | 1 | false | false |  0 | true  | false
                    @+=$  | 1 | 1 | 1 | false | false | 15 | false | false
                    @a%]$ | 1 | 1 | 1 | false | false |  2 | false | false
                    @][$  | 1 | 1 | 1 | false | false |  0 | true  | true
                    @a4$  | 1 | 1 | 1 | false | false |  1 | false | false
                    """)
    void derivesFactsFromTheRules(
            String map,
            int minStep,
            long minMove,
            long maxMove,
            boolean jumps,
            boolean oneWays,
            long unstable,
            boolean monotone,
            boolean reversible) {
        StateSpace space = maze(map, NUMBERED).space();
        assertThat(summary(space.facts()))
                .containsExactly(minStep, minMove, maxMove, jumps, false, oneWays, unstable, monotone);
        assertThat(CompiledSpace.of(space).isReversible()).isEqualTo(reversible);
    }

    @Test
    void aSlideHasNoHighestCostUnlessEveryCellIsFree() {
        assertThat(summary(maze("@*$").space().facts()))
                .containsExactly(1, 1L, Long.MAX_VALUE, false, true, true, 0L, false);
        Cell free = Cell.floor(0);
        Maze maze = maze("01", free.and(Cell.START), free.and(Sketch.ICE).and(Cell.EXIT));
        assertThat(maze.space().facts().maxMoveCost()).isZero();
    }

    @Test
    void showsEachCellAsData() {
        Terrain terrain = maze("@1abBZ>$#", NUMBERED).space().terrain();
        int first = terrain.grid().cell(1, 1);
        assertThat(IntStream.range(first, first + 10).mapToObj(terrain::trait))
                .containsExactly(
                        Terrain.PLAIN,
                        Terrain.WEIGHTED,
                        Terrain.SPECIAL,
                        Terrain.SPECIAL,
                        Terrain.SPECIAL,
                        Terrain.BLOCKED,
                        Terrain.SPECIAL,
                        Terrain.PLAIN,
                        Terrain.BLOCKED,
                        Terrain.BLOCKED);
        assertThat(terrain.specialCells()).containsExactly(first + 2, first + 3, first + 4, first + 5, first + 6);
        assertThat(terrain.flags()).containsExactly(Flag.key("a"), Flag.key("b"));
        assertThat(terrain.stepCost(first + 1)).isEqualTo(5);
        assertThat(terrain.sets(first + 3)).isEqualTo(0b10);
        assertThat(maze("@1abBZ>$#", NUMBERED).space().flagsAfter(first + 3, 0b01))
                .isEqualTo(0b11);
        assertThat(terrain.needs(first + 4)).isEqualTo(0b10);
        assertThat(((CompiledTerrain) terrain).kind(first + 6).letsOut(Direction.RIGHT.heading()))
                .isTrue();
        assertThat(((CompiledTerrain) terrain).kind(first + 6).letsOut(Direction.DOWN.heading()))
                .isFalse();
    }

    @Test
    void handsOutCopiesOfItsArrays() {
        Terrain terrain = maze("@a").space().terrain();
        int key = terrain.specialCells()[0];
        terrain.specialCells()[0] = 0;

        assertThat(terrain.specialCells()).containsExactly(key);
        assertThat(terrain.trait(key)).isEqualTo(Terrain.SPECIAL);
    }

    @Test
    void keepsOneEntryForEachPortal() {
        Jumps jumps = maze("@$" + "&".repeat(500) + "00", Cell.portal("q", 3))
                .space()
                .terrain()
                .jumps();
        assertThat(jumps.count()).isEqualTo(502);
        assertThat(jumps.channelCount()).isEqualTo(2);
        assertThat(jumps.landingCount(jumps.channel(0))).isEqualTo(500);
        assertThat(jumps.landing(jumps.channel(501), 1)).isEqualTo(jumps.origin(501));
    }

    @Test
    void testsTheGoalOnEitherSideOfAnExit() {
        Maze maze = maze("a@$.$");
        StateSpace keys = maze.toBuilder().goal(Goal.ALL_KEYS).build().space();
        assertThat(IntStream.rangeClosed(1, 5).filter(column -> maze.space().isGoal(Sketch.state(maze, 1, column, 0))))
                .containsExactly(3, 5);
        assertThat(keys.isGoal(Sketch.state(maze, 1, 1, 1))).isTrue();
        assertThat(keys.isGoal(Sketch.state(maze, 1, 3, 0))).isFalse();
    }

    @Test
    void asksTheGoalForKeysOnly() {
        assertThat(maze("@+a%b").space().goalFlags()).isEqualTo(0b101);
        assertThat(maze("@a$").space().goalFlags()).isZero();
    }

    private static List<Object> summary(Facts facts) {
        return List.of(
                facts.minStepCost(),
                facts.minMoveCost(),
                facts.maxMoveCost(),
                facts.hasJumps(),
                facts.has(RuleKind.SLIDES),
                facts.has(RuleKind.ONE_WAYS),
                facts.unstableFlags(),
                facts.monotone());
    }
}
