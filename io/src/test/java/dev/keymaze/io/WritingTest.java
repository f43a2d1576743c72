package dev.keymaze.io;

import static dev.keymaze.io.Reading.FORMATS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.testkit.Mazes;
import dev.keymaze.testkit.RandomMaps;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WritingTest {
    private static void assertRoundTrip(MapFormats formats, Maze maze, String format) {
        assertThat(formats.read(MapSource.of("written", formats.write(maze, format)), ReadOptions.NONE))
                .isEqualTo(maze);
    }

    private static void assertLoses(Maze maze, String format, String... losses) {
        assertThatExceptionOfType(UnwritableMazeException.class)
                .isThrownBy(() -> FORMATS.write(maze, format))
                .withMessageContainingAll(losses);
    }

    @Test
    void jsonHoldsEveryMap() {
        RandomMaps.everything().check(1000, maze -> assertRoundTrip(Reading.WITH_PLUGINS, maze, "json"));
    }

    @Test
    void lettersHoldAMapOrRefuseIt() {
        int written = 0;
        for (Maze maze : RandomMaps.everything().stream(2000).toList()) {
            try {
                assertRoundTrip(FORMATS, maze, "letters");
                written++;
            } catch (UnwritableMazeException e) {
                assertThat(e).hasMessageContaining("would lose");
            }
        }
        assertThat(written).isBetween(100, 900);
    }

    @Test
    void legacyHoldsEveryContestMap() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 500; i++) {
            int size = random.nextInt(1, 9);
            MazeBuilder builder = Maze.builder(size, size);
            for (int cell = 0; cell < size * size; cell++) {
                Cell[] choices = {
                    Cell.FLOOR,
                    Cell.key("" + random.nextInt(1, 65)),
                    Cell.door("" + random.nextInt(1, 200)),
                    Cell.WALL,
                    Cell.GUARD
                };
                builder.set(cell / size + 1, cell % size + 1, choices[random.nextInt(cell > size ? 5 : 3)]);
            }
            builder.start(new Position(1, 1)).exits(new Position(size, size));
            assertRoundTrip(FORMATS, builder.build(), "legacy");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\"\\\n", "\u001B[2J", "\uD83D\uDD11", "\uD83D", "\u202Eab"})
    void jsonHoldsAnyName(String name) {
        Maze maze = Mazes.drawn(Map.of('k', Cell.key("k" + name)), "@k").toBuilder()
                .name(name)
                .build();
        assertRoundTrip(FORMATS, maze, "json");
        assertThat(FORMATS.write(maze, "json")).doesNotContain("\u001B", "\u202E");
    }

    @Test
    void jsonHasASymbolForEachOfManyKindsOfCell() {
        MazeBuilder builder = Maze.builder(150, 150);
        for (int cell = 0; cell < 150 * 150; cell++) {
            builder.set(cell / 150 + 1, cell % 150 + 1, Cell.floor(cell));
        }
        assertRoundTrip(
                FORMATS,
                builder.start(new Position(1, 1)).exits(new Position(9, 9)).build(),
                "json");
    }

    @Test
    void saysAllThatLettersWouldLose() {
        Map<Character, Cell> legend = Map.of(
                '~', Cell.floor(3), 'r', Cell.key("red"), '*', Cell.EXIT.and(Cell.door("a")), '+', Cell.SMALL_KEY);
        Maze maze = Mazes.drawn(legend, "@~r*+").toBuilder()
                .name("Vault")
                .goal(Goal.ALL_KEYS)
                .build();
        assertLoses(
                maze,
                "letters",
                "name \"Vault\"",
                "goal all-keys",
                "floor cost at (1,2)",
                "key name \"red\" at (1,3)",
                "stack",
                "small-key at (1,5)");
    }

    @Test
    void saysAllThatLegacyWouldLose() {
        assertLoses(Mazes.drawn("$@a", "..$"), "legacy", "shape 2 x 3", "start at (1,2)", "exit at (1,1)", "\"a\"");
        assertLoses(Mazes.drawn(Map.of('k', Cell.key("1")), "@k", ".."), "legacy", "lack of an exit");
        assertLoses(Mazes.drawn(Map.of('k', Cell.key("65")), "@k", ".$"), "legacy", "key name \"65\"");
        assertLoses(Mazes.drawn(Map.of('k', Cell.key("01")), "@k", ".$"), "legacy", "key name \"01\"");
        assertLoses(Mazes.drawn(Map.of('p', Cell.portal("1", 0)), "@p", ".$"), "legacy", "portal at (1,2)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"legacy", "letters"})
    void aPlainFormatHasOneWalkerAndFourMoves(String format) {
        Maze maze = Reading.parse("@@\n.$", ReadOptions.NONE.withWalkers(2).withMoves(Neighbourhood.KING));
        assertLoses(maze, format, "king moves", "team of 2 walkers");
    }

    @Test
    void noFormatHoldsAGameUnderWay() {
        assertLoses(Mazes.drawn("@A$a").holding("a", 1), "json", "something held");
    }

    @Test
    void namesTheFormatsThatCanBeWritten() {
        assertLoses(Mazes.drawn("@$"), "tiled", "only read", "json, legacy, letters");
    }

    @ParameterizedTest
    @ValueSource(strings = {"legacy", "letters"})
    void aPlainFormatHasNeitherTimeNorTurns(String format) {
        Maze plain = Mazes.drawn("@...", "....", "....", "...$");
        Map<Cell, String> losses = Map.of(
                Cell.hazard("x"),
                "hazard at (3,3)",
                Cell.timer("t", 2),
                "timer at (3,3)",
                Cell.patrol("R", 1),
                "path=R",
                Cell.of(Feature.of(StandardType.GUARD, Map.of("range", 0))),
                "range=0",
                Cell.of(Feature.of(StandardType.GUARD, Map.of("looks", "U"))),
                "looks=U",
                Cell.of(Feature.of(StandardType.GUARD, Map.of("at-wall", "wrap"))),
                "at-wall=wrap");
        losses.forEach((cell, loss) -> {
            Maze maze = plain.toBuilder().set(3, 3, cell).build();
            assertLoses(maze, format, loss);
            assertRoundTrip(FORMATS, maze, "json");
        });
        for (MazeBuilder builder : List.of(
                plain.toBuilder().turnCost(3),
                plain.toBuilder().facing(Direction.UP),
                plain.toBuilder().allowWaiting(false))) {
            Maze maze = builder.build();
            assertLoses(maze, format, "turning and waiting");
            assertRoundTrip(FORMATS, maze, "json");
        }
    }
}
