package dev.keymaze.io.text;

import dev.keymaze.core.Position;
import dev.keymaze.io.MapSource;
import java.util.function.ObjIntConsumer;

/** A rectangle of symbols in a file. Its shape has been checked, and its symbols stay in the file until they are read. */
public interface SymbolGrid {
    MapSource source();

    int rows();

    int columns();

    /** Gives each row's codes, in an array that is used again, with its number from 1. */
    void readRows(SymbolCodes codes, ObjIntConsumer<int[]> reader);

    int offsetOf(Position cell);
}
