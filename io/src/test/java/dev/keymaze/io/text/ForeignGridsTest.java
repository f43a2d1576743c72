package dev.keymaze.io.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keymaze.core.Maze;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.io.MapEntry;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.ReadOptions;
import dev.keymaze.io.Reading;
import dev.keymaze.io.support.Json;
import dev.keymaze.testkit.Ingredient;
import dev.keymaze.testkit.RandomMaps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Random mazes, written in random symbols and layouts as other people's files have them, read back equal. */
class ForeignGridsTest {
    /** A bare grid has no parts for stairs to join. */
    private static final RandomMaps MAPS =
            RandomMaps.everything().without(Ingredient.STAIRS).sides(2, 9);

    private static final List<String> CHARACTERS = "0123456789abcxyzSEGXO#.@$!*+-=~^|/_%&\u00E9\u2588\u58C1\uD83D\uDD11"
            .codePoints()
            .mapToObj(Character::toString)
            .toList();
    private static final List<String> SEPARATORS = List.of(" ", "   ", "\t", ",", ", ", ";");

    private final Map<Cell, String> symbols = new HashMap<>();
    private final Random random = new Random(2);

    @Test
    void textGrids() {
        for (int seed = 0; seed < 600; seed++) {
            List<Maze> mazes = LongStream.range(seed, seed + 1 + random.nextInt(3))
                    .mapToObj(MAPS::maze)
                    .toList();
            String separator = random.nextBoolean() ? "" : pick(SEPARATORS);
            chooseSymbols(mazes, !separator.isEmpty());
            Maze first = mazes.get(0);
            boolean mayPassForSize = symbols.get(first.cellAt(1, 1)).equals("" + (first.rows() - 1));
            boolean isSized = mazes.size() > 1 || mayPassForSize || random.nextBoolean();
            List<String> lines = new ArrayList<>();
            for (Maze maze : mazes) {
                if (isSized) {
                    // No grid has the symbol 777, so the line cannot pass for a row.
                    lines.add(maze.rows() + " " + maze.columns() + " 777");
                }
                String indent = pick(List.of("", "  ", "\t"));
                String end = pick(List.of("", " ", separator));
                rows(maze).forEach(row -> lines.add(indent + String.join(separator, row) + end));
                lines.addAll(Collections.nCopies(random.nextInt(2), ""));
            }
            if (isSized) {
                lines.addAll(0, Collections.nCopies(random.nextInt(2), "" + mazes.size()));
                lines.addAll(Collections.nCopies(random.nextInt(2), "0 0"));
            }
            assertReadsBack(pick(List.of("", "\uFEFF")) + String.join(pick(List.of("\n", "\r\n", "\r")), lines), mazes);
        }
    }

    @Test
    void jsonArrays() {
        for (int seed = 0; seed < 300; seed++) {
            Maze maze = MAPS.maze(seed);
            boolean isPacked = random.nextBoolean();
            chooseSymbols(List.of(maze), !isPacked);
            List<String> rows = rows(maze).stream()
                    .map(row -> isPacked
                            ? Json.quote(String.join("", row))
                            : row.stream()
                                    .map(symbol -> symbol.matches("-?[0-9]+") ? symbol : Json.quote(symbol))
                                    .toList()
                                    .toString())
                    .toList();
            assertReadsBack(pick(List.of("", "Input: grid = ", "maze:\n")) + rows, List.of(maze));
        }
    }

    private void chooseSymbols(List<Maze> mazes, boolean mayBeLong) {
        List<String> unused = new ArrayList<>(CHARACTERS);
        if (mayBeLong) {
            unused.addAll(List.of("10", "255", "-1", "-20", "wall", "a-f", "[]"));
        }
        Collections.shuffle(unused, random);
        symbols.clear();
        for (Maze maze : mazes) {
            for (int i = 0; i < maze.rows() * maze.columns(); i++) {
                symbols.computeIfAbsent(
                        maze.cellAt(i / maze.columns() + 1, i % maze.columns() + 1),
                        cell -> unused.isEmpty() ? Character.toString(0x4E00 + symbols.size()) : unused.remove(0));
            }
        }
    }

    private List<List<String>> rows(Maze maze) {
        return IntStream.rangeClosed(1, maze.rows())
                .mapToObj(row -> IntStream.rangeClosed(1, maze.columns())
                        .mapToObj(column -> symbols.get(maze.cellAt(row, column)))
                        .toList())
                .toList();
    }

    private void assertReadsBack(String text, List<Maze> mazes) {
        StringJoiner legend = new StringJoiner(", ", "{", "}");
        symbols.forEach((cell, symbol) -> legend.add(Json.quote(symbol) + ": "
                + cell.features().stream().map(this::entry).toList()));
        ReadOptions options = ReadOptions.NONE.withLegend(Reading.WITH_PLUGINS.readLegend(legend.toString()));
        for (int i = 0; i < mazes.size(); i++) {
            Maze maze = mazes.get(i);
            List<MapEntry> entries = Reading.WITH_PLUGINS.readAll(
                    MapSource.of("map", text),
                    options.withGoal(maze.goal())
                            .withMoves(maze.moves())
                            .withWalkers(maze.walkers())
                            .with(builder -> builder.turnCost(maze.turnCost())
                                    .facing(maze.facing().orElse(null))
                                    .allowWaiting(maze.allowsWaiting())));
            assertThat(entries).as(text).hasSameSizeAs(mazes);
            assertThat(entries.get(i).maze())
                    .as("%s%n%s", legend, text)
                    .isEqualTo(maze.toBuilder().name(null).build());
        }
    }

    private String entry(Feature feature) {
        String type = Json.quote(feature.type().name());
        StringJoiner fields = new StringJoiner(", ", "{", "}").add("\"type\": " + type);
        feature.arguments()
                .forEach((name, value) -> fields.add(
                        Json.quote(name) + ": " + (value instanceof String text ? Json.quote(text) : value)));
        return feature.arguments().isEmpty() ? type : fields.toString();
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
