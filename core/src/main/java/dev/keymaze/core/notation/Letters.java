package dev.keymaze.core.notation;

import com.google.common.base.Ascii;
import dev.keymaze.core.cell.Cell;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** The symbols of the letters format, which the json format has too. */
public final class Letters {
    /** The symbols in a line, for messages. */
    public static final String SUMMARY = "# wall, . floor, @ start, $ exit, ! guard, a-z keys, A-Z doors";

    /** What the symbols that are not letters stand for. */
    public static final Map<String, Cell> SIGNS =
            Map.of("#", Cell.WALL, ".", Cell.FLOOR, "@", Cell.START, "$", Cell.EXIT, "!", Cell.GUARD);

    /** What each symbol stands for. */
    public static final Map<String, Cell> CELLS = signsAndLetters();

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

    /** Returns a new map from each cell to its symbol. */
    public static Map<Cell, String> symbols() {
        Map<Cell, String> symbols = new HashMap<>();
        CELLS.forEach((symbol, cell) -> symbols.put(cell, symbol));
        return symbols;
    }
}
