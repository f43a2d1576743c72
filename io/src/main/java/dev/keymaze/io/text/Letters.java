package dev.keymaze.io.text;

import com.google.common.base.Ascii;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.io.LegendLine;
import dev.keymaze.io.ReadOptions;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The symbols of the letters format, which the json format has too. */
public final class Letters {
    static final String SUMMARY = "# wall, . floor, @ start, $ exit, ! guard, a-z keys, A-Z doors";

    private static final Map<String, Cell> SIGNS =
            Map.of("#", Cell.WALL, ".", Cell.FLOOR, "@", Cell.START, "$", Cell.EXIT, "!", Cell.GUARD);

    /** What a grid means when nothing else is said. */
    public static final Alphabet ALPHABET = new Alphabet(signsAndLetters(), "the letters format (" + SUMMARY + ")");

    private Letters() {}

    private static Map<String, Cell> signsAndLetters() {
        Map<String, Cell> cells = new HashMap<>(SIGNS);
        for (char letter = 'a'; letter <= 'z'; letter++) {
            String name = String.valueOf(letter);
            cells.put(name, Cell.key(name));
            cells.put(Ascii.toUpperCase(name), Cell.door(name));
        }
        return Collections.unmodifiableMap(cells);
    }

    /** Returns what a bare grid means. Under a legend, a letter that was left out must not pass for a key or a door. */
    public static Alphabet forBareGrid(ReadOptions options) {
        List<LegendLine> legend = options.symbolLegend();
        return legend.isEmpty() ? ALPHABET : new Alphabet(SIGNS, "those built in (# . @ $ !)").with(legend);
    }

    /** Returns a new map from each cell to its symbol. */
    public static Map<Cell, String> symbols() {
        Map<Cell, String> symbols = new HashMap<>();
        ALPHABET.builtIn().forEach((symbol, cell) -> symbols.put(cell, symbol));
        return symbols;
    }
}
