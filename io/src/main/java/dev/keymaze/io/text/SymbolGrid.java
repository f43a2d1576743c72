package dev.keymaze.io.text;

import dev.keymaze.core.Position;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import java.util.Iterator;
import java.util.function.Consumer;

/** A rectangle of symbols in a file. They stay in the file until they are read, so measuring a map takes no memory. */
public interface SymbolGrid {
    /** A row in which each code point is a symbol. */
    record PackedRow(String text) implements Iterable<String> {
        public int length() {
            return text.codePointCount(0, text.length());
        }

        @Override
        public Iterator<String> iterator() {
            return text.codePoints().mapToObj(Character::toString).iterator();
        }
    }

    MapSource source();

    int rows();

    int columns();

    /** Gives each row's symbols, from the top. */
    void forEachRow(Consumer<Iterable<String>> reader);

    /** Returns an error, for the caller to throw, at the place in the file where a cell is written. */
    MapFileException errorAt(Position cell, String reason);
}
