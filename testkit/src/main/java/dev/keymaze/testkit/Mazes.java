package dev.keymaze.testkit;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.notation.JsonMapWriter;
import dev.keymaze.core.notation.Letters;
import java.util.Map;
import java.util.function.IntPredicate;

/** Mazes as small pictures, for tests that do without the {@code io} module. */
public final class Mazes {
    /** A cell of the {@code ice} that the {@link Oracle} knows: a step onto it carries on in the same direction. */
    public static final Cell ICE = OddCells.cell("ice", rules -> rules.carryOn(direction -> direction));

    private Mazes() {}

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
                Cell cell = legend.getOrDefault(symbol, Letters.CELLS.get(String.valueOf(symbol)));
                checkArgument(cell != null, "the legend has no '%s'", symbol);
                builder.set(row + 1, column + 1, cell);
            }
        }
        return builder;
    }

    /** Returns a maze as the content of a .json map file. It is all ASCII, so that any console shows it rightly. */
    public static String toJson(Maze maze) {
        // The writer takes no symbol that its quoting escapes, so those beyond ASCII are escaped afterwards.
        IntPredicate isSpecial = c -> c < ' ' || c == '"' || c == '\\';
        return escaped(JsonMapWriter.write(maze, text -> '"' + escaped(text, isSpecial) + '"'), c -> c > '~');
    }

    private static String escaped(String text, IntPredicate needsEscape) {
        return text.chars()
                .mapToObj(c -> needsEscape.test(c) ? "\\u%04x".formatted(c) : Character.toString(c))
                .collect(joining());
    }
}
