package dev.keymaze.core.notation;

import com.google.common.base.Ascii;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Part;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.Feature;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/** Writes a map in the json format, laid out to be edited: a line for each legend entry and each row. */
public final class JsonMapWriter {
    /** The version of the format. */
    public static final int VERSION = 1;

    /** Symbols for the legend, when a cell's own glyph is taken. After these come the letters beyond ASCII. */
    private static final String SPARE = "~*%&+=^<>/|?:;_-0123456789";

    private static final int FIRST_BEYOND_ASCII = 0xC0;

    private final UnaryOperator<String> quote;
    private final Map<Cell, String> symbols = Letters.symbols();
    private final Set<String> taken = new HashSet<>(symbols.values());
    private final List<String> legend = new ArrayList<>();
    private int spare;
    private int beyondAscii = FIRST_BEYOND_ASCII;

    private JsonMapWriter(UnaryOperator<String> quote) {
        this.quote = quote;
    }

    /**
     * Returns the content of a map file.
     *
     * @param quote makes a JSON string of a text
     * @throws IllegalArgumentException if the maze has more kinds of cell than there are characters
     */
    public static String write(Maze maze, UnaryOperator<String> quote) {
        return new JsonMapWriter(quote).text(maze);
    }

    private String text(Maze maze) {
        for (Cell cell : GridWriter.distinctCells(maze).keySet()) {
            if (!symbols.containsKey(cell)) {
                String symbol = newSymbol(cell);
                symbols.put(cell, symbol);
                legend.add(quote.apply(symbol) + ": " + entry(cell));
            }
        }
        StringBuilder text = new StringBuilder("{\n  \"version\": " + VERSION + ",\n");
        maze.name().ifPresent(name -> text.append("  \"name\": " + quote.apply(name) + ",\n"));
        if (maze.goal() != Goal.byDefault(!maze.exits().isEmpty())) {
            text.append("  \"goal\": \"" + maze.goal() + "\",\n");
        }
        if (maze.moves() != Neighbourhood.FOUR) {
            text.append("  \"moves\": \"" + maze.moves() + "\",\n");
        }
        if (maze.walkers() > 1) {
            text.append("  \"walkers\": " + maze.walkers() + ",\n");
        }
        if (maze.turnCost() > 0) {
            text.append("  \"turnCost\": " + maze.turnCost() + ",\n");
        }
        maze.facing().ifPresent(way -> text.append("  \"facing\": \"" + Ascii.toLowerCase(way.name()) + "\",\n"));
        text.append(maze.allowsWaiting() ? "" : "  \"wait\": false,\n");
        StringJoiner parts = new StringJoiner(",\n    ", "  \"parts\": [\n    ", "\n  ],\n").setEmptyValue("");
        for (Part part : maze.atlas().parts()) {
            parts.add("{\"name\": " + quote.apply(part.name()) + ", \"row\": " + part.row() + ", \"column\": "
                    + part.column() + ", \"rows\": " + part.rows() + ", \"columns\": " + part.columns() + "}");
        }
        text.append(parts);
        if (!legend.isEmpty()) {
            text.append("  \"legend\": {\n    " + String.join(",\n    ", legend) + "\n  },\n");
        }
        // A very thin map would be mostly indent.
        String rows = GridWriter.rows(maze, symbols, "", maze.rows() > 1 << 16 ? "\",\"" : "\",\n    \"");
        return text + "  \"rows\": [\n    \"" + rows + "\"\n  ]\n}\n";
    }

    /** Returns one code point that needs no escape, so that rows can be strings. */
    private String newSymbol(Cell cell) {
        String symbol = cell.features().size() == 1 ? cell.features().get(0).glyph() : "*";
        while (!quote.apply(symbol).equals('"' + symbol + '"') || symbol.isBlank() || !taken.add(symbol)) {
            symbol = Character.toString(spare < SPARE.length() ? SPARE.charAt(spare++) : nextBeyondAscii());
        }
        return symbol;
    }

    /** The ranges are spelt out so that the choice does not vary with the JDK's edition of Unicode. */
    private int nextBeyondAscii() {
        int symbol = beyondAscii++;
        beyondAscii = switch (beyondAscii) {
            case 0x2B0 -> 0x4E00; // from Latin letters to Chinese characters
            case 0xA000 -> 0x20000; // and on to the higher planes
            default -> beyondAscii;
        };
        if (symbol > Character.MAX_CODE_POINT) {
            throw new IllegalArgumentException(
                    "the map has more kinds of cell than there are characters to write them");
        }
        return symbol;
    }

    private String entry(Cell cell) {
        StringJoiner parts = cell.features().size() == 1 ? new StringJoiner("") : new StringJoiner(", ", "[", "]");
        for (Feature feature : cell.features()) {
            StringJoiner fields = new StringJoiner(", ", "{", "}");
            fields.add("\"type\": " + quote.apply(feature.type().name()));
            feature.arguments()
                    .forEach((name, value) -> fields.add(
                            quote.apply(name) + ": " + (value instanceof String word ? quote.apply(word) : value)));
            parts.add(fields.toString());
        }
        return parts.toString();
    }
}
