package dev.keymaze.core;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Small mazes for tests. Rows are parted by slashes, and a digit stands for one of the cells given. */
final class Sketch {
    static final Cell ICE = cell("ice", rules -> rules.carryOn(direction -> direction));

    private static final Map<Character, Cell> SYMBOLS = Map.ofEntries(
            Map.entry('.', Cell.FLOOR),
            Map.entry('#', Cell.WALL),
            Map.entry('@', Cell.START),
            Map.entry('$', Cell.EXIT),
            Map.entry('!', Cell.GUARD),
            Map.entry('<', Cell.oneWay(Direction.LEFT)),
            Map.entry('>', Cell.oneWay(Direction.RIGHT)),
            Map.entry('^', Cell.oneWay(Direction.UP)),
            Map.entry('_', Cell.oneWay(Direction.DOWN)),
            Map.entry('&', Cell.portal("p", 0)),
            Map.entry('+', Cell.SMALL_KEY),
            Map.entry('=', Cell.SMALL_DOOR),
            Map.entry('%', Cell.switchNamed("s")),
            Map.entry('[', Cell.gate("s", true)),
            Map.entry(']', Cell.gate("s", false)),
            Map.entry('*', ICE));

    record MadeUpType(String name, Consumer<Rules> definition) implements CellType {
        @Override
        public void define(Feature feature, Rules rules) {
            definition.accept(rules);
        }
    }

    private Sketch() {}

    static Cell cell(String name, Consumer<Rules> definition) {
        return Cell.of(Feature.of(new MadeUpType(name, definition)));
    }

    static Maze maze(String picture, Cell... numbered) {
        return builder(picture, numbered).build();
    }

    static MazeBuilder builder(String picture, Cell... numbered) {
        String[] rows = picture.split("/", -1);
        MazeBuilder builder = Maze.builder(rows.length, rows[0].length());
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                builder.set(y + 1, x + 1, cellOf(rows[y].charAt(x), numbered));
            }
        }
        return builder;
    }

    private static Cell cellOf(char symbol, Cell[] numbered) {
        if (Character.isLetter(symbol)) {
            String name = String.valueOf(Character.toLowerCase(symbol));
            return Character.isLowerCase(symbol) ? Cell.key(name) : Cell.door(name);
        }
        return Character.isDigit(symbol) ? numbered[symbol - '0'] : SYMBOLS.get(symbol);
    }

    /** Reads {@code "11 12"} as (1,1) (1,2). */
    static List<Position> route(String cells) {
        return Arrays.stream(cells.split(" "))
                .map(cell -> new Position(cell.charAt(0) - '0', cell.charAt(1) - '0'))
                .toList();
    }

    static State state(Maze maze, int row, int column, long flags) {
        return new State(maze.space().grid().cell(row, column), flags);
    }
}
