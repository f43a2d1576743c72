package dev.keymaze.io.text;

import dev.keymaze.core.Position;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Characters;
import dev.keymaze.io.support.Words;
import java.util.function.ObjIntConsumer;

/**
 * Symbols in plain text, a row a line. They begin on the line at {@code offset}.
 *
 * @param isPacked whether there is nothing but line breaks and a byte for each cell, so that rows need no second scan
 */
public record TextGrid(MapSource source, Alphabet alphabet, int offset, int rows, int columns, boolean isPacked)
        implements SymbolGrid {
    /** Measures the rows that run from an offset to the end of the text. */
    public static TextGrid measure(MapSource source, Alphabet alphabet, int offset) {
        RowCursor cursor = new RowCursor(source, alphabet, offset);
        int rows = 0;
        int columns = 0;
        boolean isSplit = false;
        for (; cursor.nextRow(); rows++) {
            int cells = cursor.countCells();
            isSplit |= cursor.isSplit();
            if (rows > 0 && cells != columns) {
                throw source.errorAt(
                        cursor.offsetOf(columns + 1),
                        "this row has " + Words.count(cells, "cell") + ", but the first has " + columns
                                + causeOfRaggedness(
                                        alphabet,
                                        isSplit,
                                        rows == 1
                                                && (isSplit
                                                        || NumberLine.at(source, offset) != null
                                                        || !opensWithRow(source, alphabet, offset))));
            }
            if (rows > 0 && cursor.mayFollowLostRow()) {
                throw source.errorAt(
                        cursor.rowStart(),
                        "the line above is empty, and a space is a cell: delete the line, or put back its spaces");
            }
            columns = cells;
        }
        source.checkSize(offset, rows, columns);
        return new TextGrid(source, alphabet, offset, rows, columns, cursor.wasPacked());
    }

    /** Returns whether every symbol of the first line has a meaning. */
    static boolean opensWithRow(MapSource source, Alphabet alphabet, int offset) {
        RowCursor cursor = new RowCursor(source, alphabet, offset);
        return cursor.nextRow() && cursor.isMeaningful();
    }

    static String causeOfRaggedness(Alphabet alphabet, boolean isSplit, boolean mayHaveTitle) {
        if (alphabet.defines(" ")) {
            return "; a space is a cell, so check that none was added to the end of a line or trimmed from it";
        }
        return (isSplit ? "; spaces, tabs, commas and semicolons part the cells, unless a --legend defines them" : "")
                + (mayHaveTitle ? "; leave out any title, and any size line that is not the grid's ROWS COLUMNS" : "");
    }

    @Override
    public void readRows(SymbolCodes codes, ObjIntConsumer<int[]> reader) {
        RowCursor cursor = isPacked ? null : new RowCursor(source, alphabet, offset);
        int[] row = new int[columns];
        for (int number = 1, at = offset; number <= rows; number++) {
            if (cursor == null) {
                while (Characters.isLineBreak(source.byteAt(at))) {
                    at++;
                }
                codes.ofAscii(source, at, row);
                at += columns;
            } else {
                cursor.nextRow();
                cursor.readCodes(codes, row);
            }
            reader.accept(row, number);
        }
    }

    @Override
    public int offsetOf(Position cell) {
        RowCursor cursor = new RowCursor(source, alphabet, offset);
        for (int row = 0; row < cell.row(); row++) {
            cursor.nextRow();
        }
        return cursor.offsetOf(cell.column());
    }
}
