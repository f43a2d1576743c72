package dev.keymaze.io.text;

import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.LegendLine;
import dev.keymaze.io.ReadOptions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The symbols of the letters format, which the json format has too. */
public final class Letters {
    static final String SUMMARY = "# wall, . floor, @ start, $ exit, ! guard, a-z keys, A-Z doors";

    private static final @Nullable Cell[] CELLS = new Cell[128];

    static {
        CELLS['#'] = Cell.WALL;
        CELLS['.'] = Cell.FLOOR;
        CELLS['@'] = Cell.START;
        CELLS['$'] = Cell.EXIT;
        CELLS['!'] = Cell.GUARD;
        for (char key = 'a'; key <= 'z'; key++) {
            CELLS[key] = Cell.key(String.valueOf(key));
            CELLS[key - 'a' + 'A'] = Cell.door(String.valueOf(key));
        }
    }

    /** What a grid means when nothing else is said. */
    static final Alphabet ALPHABET = new Alphabet(Letters::cell, "the letters format (" + SUMMARY + ")");

    private Letters() {}

    /** Returns what a bare grid means. Under a legend, a letter that was left out must not pass for a key or a door. */
    public static Alphabet forBareGrid(ReadOptions options) {
        List<LegendLine> legend = options.symbolLegend();
        return legend.isEmpty()
                ? ALPHABET
                : new Alphabet(symbol -> Character.isLetter(symbol) ? null : cell(symbol), "those built in (# . @ $ !)")
                        .with(legend);
    }

    /** Returns the symbols that a json map's legend adds to. */
    public static Alphabet forJsonMap() {
        return new Alphabet(Letters::cell, "those built in (" + SUMMARY + ")");
    }

    static @Nullable Cell cell(int symbol) {
        return symbol >= 0 && symbol < CELLS.length ? CELLS[symbol] : null;
    }

    /** Returns a new map from each cell to its symbol. */
    public static Map<Cell, String> symbols() {
        Map<Cell, String> symbols = new HashMap<>();
        for (char symbol = 0; symbol < CELLS.length; symbol++) {
            if (CELLS[symbol] != null) {
                symbols.put(CELLS[symbol], String.valueOf(symbol));
            }
        }
        return symbols;
    }
}
