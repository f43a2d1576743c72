package dev.keymaze.testkit;

import static java.util.stream.Collectors.joining;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntPredicate;

/** Mazes as small pictures, for tests that do without the {@code io} module. */
public final class Mazes {
    /** A cell of the {@code ice} that the {@link Oracle} knows: a step onto it carries on in the same direction. */
    public static final Cell ICE = OddCells.cell("ice", rules -> rules.carryOn(direction -> direction));

    private static final Map<Character, Cell> LETTERS = letters();
    private static final String SPARE_SYMBOLS = "0123456789~*+=%&?^<>/|:;";

    private Mazes() {}

    private static Map<Character, Cell> letters() {
        Map<Character, Cell> letters = new HashMap<>(
                Map.of('.', Cell.FLOOR, '#', Cell.WALL, '@', Cell.START, '$', Cell.EXIT, '!', Cell.GUARD));
        for (char key = 'a'; key <= 'z'; key++) {
            letters.put(key, Cell.key(String.valueOf(key)));
            letters.put(Character.toUpperCase(key), Cell.door(String.valueOf(key)));
        }
        return Map.copyOf(letters);
    }

    /** Returns the maze that these rows draw in the symbols of the {@code letters} format. */
    public static Maze drawn(String... rows) {
        return drawn(Map.of(), rows);
    }

    /** Returns the maze that these rows draw, with a legend that adds to the {@code letters} symbols. */
    public static Maze drawn(Map<Character, Cell> legend, String... rows) {
        return builder(legend, rows).build();
    }

    /** Returns a builder that holds what these rows draw, so that a test can set the goal, the moves or the walkers. */
    public static MazeBuilder builder(Map<Character, Cell> legend, String... rows) {
        MazeBuilder builder = Maze.builder(rows.length, rows[0].length());
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length(); column++) {
                char symbol = rows[row].charAt(column);
                Cell cell = legend.getOrDefault(symbol, LETTERS.get(symbol));
                if (cell == null) {
                    throw new IllegalArgumentException("the legend has no '" + symbol + "'");
                }
                builder.set(row + 1, column + 1, cell);
            }
        }
        return builder;
    }

    /** Returns a maze as the content of a .json map file. */
    public static String toJson(Maze maze) {
        Map<Cell, String> symbols = new HashMap<>();
        LETTERS.forEach((symbol, cell) -> symbols.put(cell, symbol.toString()));
        StringJoiner legend = new StringJoiner(",");
        StringJoiner rows = new StringJoiner(",");
        for (int row = 1; row <= maze.rows(); row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 1; column <= maze.columns(); column++) {
                Cell cell = maze.cellAt(row, column);
                if (symbols.putIfAbsent(cell, spareSymbol(symbols.size() - LETTERS.size())) == null) {
                    String features =
                            cell.features().stream().map(Mazes::toJson).collect(joining(", "));
                    legend.add("\n    \"" + symbols.get(cell) + "\": [" + features + "]");
                }
                line.append(symbols.get(cell));
            }
            rows.add("\n    \"" + line + "\"");
        }
        return "{\n  \"goal\": \"" + maze.goal() + "\","
                + (maze.moves() == Neighbourhood.FOUR ? "" : "\n  \"moves\": \"" + maze.moves() + "\",")
                + (maze.walkers() == 1 ? "" : "\n  \"walkers\": " + maze.walkers() + ",")
                + "\n  \"legend\": {" + legend + "\n  },\n  \"rows\": [" + rows + "\n  ]\n}";
    }

    private static String spareSymbol(int index) {
        return Character.toString(index < SPARE_SYMBOLS.length() ? SPARE_SYMBOLS.charAt(index) : 0x100 + index);
    }

    private static String toJson(Feature feature) {
        StringJoiner fields = new StringJoiner(", ", "{", "}");
        fields.add("\"type\": " + quoted(feature.type().name()));
        feature.arguments()
                .forEach((name, value) ->
                        fields.add(quoted(name) + ": " + (value instanceof String text ? quoted(text) : value)));
        return fields.toString();
    }

    private static String quoted(String text) {
        IntPredicate needsEscape = c -> c < ' ' || c > '~' || c == '"' || c == '\\';
        return text.chars()
                .mapToObj(c -> needsEscape.test(c) ? "\\u%04x".formatted(c) : Character.toString(c))
                .collect(joining("", "\"", "\""));
    }
}
