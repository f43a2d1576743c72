package dev.keymaze.io.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Characters;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a text into rows, and rows into symbols. White space, quotes, commas and semicolons are separators, unless the
 * alphabet makes them symbols. A row with a separator inside it is split there, and any other has a symbol for each code
 * point.
 */
final class TextRows {
    /**
     * A line that is not blank, less the separators at its ends.
     *
     * @param lineEnd where the whole line ends
     * @param width the number of cells
     */
    record Row(int offset, int end, int lineEnd, int width, boolean isSplit, boolean followsBlank) {}

    private static final CharMatcher SPACES = CharMatcher.anyOf(" \u00A0");

    final MapSource source;
    final Alphabet alphabet;
    final boolean spaceIsCell;

    /** Whether a byte is a whole cell. Most lines have no other, and are measured without being decoded. */
    private final boolean[] isCell = new boolean[256];

    private final CharMatcher separators = new CharMatcher() {
        @Override
        public boolean matches(char character) {
            return character < 0x80
                    ? !isCell[character]
                    : Characters.isSpace(character) && !alphabet.defines(String.valueOf(character));
        }
    };

    TextRows(MapSource source, Alphabet alphabet) {
        this.source = source;
        this.alphabet = alphabet;
        this.spaceIsCell = alphabet.defines(" ");
        for (char character = 0; character < 0x80; character++) {
            isCell[character] = !Characters.isSeparator(character)
                    || (!Characters.isLineBreak(character) && alphabet.defines(String.valueOf(character)));
        }
    }

    /** Returns the row after another, or null at the end of the text. */
    @Nullable
    Row after(Row row) {
        return from(source.nextLine(row.lineEnd));
    }

    /**
     * Returns the same as {@link #after}, where no row is narrower than this one. A line with just a byte for each cell
     * then has no room for anything else, and need not be scanned.
     */
    @Nullable
    Row afterInRectangle(Row row) {
        int start = source.nextLine(row.lineEnd);
        int end = start + row.width;
        boolean isPlain = isCell[source.byteAt(start) & 0xFF] && Characters.isLineBreak(source.byteAt(end));
        return isPlain ? new Row(start, end, end, row.width, false, false) : from(start);
    }

    /** Returns the first row on or after the line that begins at an offset, or null if there is none. */
    @Nullable
    Row from(int offset) {
        for (int at = offset; at < source.end(); ) {
            int plainEnd = skipCells(at);
            int end = source.lineEnd(plainEnd);
            Row row = plainEnd == end
                    ? new Row(at, end, end, end - at, false, at > offset)
                    : decode(at, end, at > offset);
            if (row.width > 0) {
                return row;
            }
            at = source.nextLine(end);
        }
        return null;
    }

    /** A counted loop, which the JIT unrolls. */
    private int skipCells(int from) {
        int end = source.end();
        for (int at = from; at < end; at++) {
            if (!isCell[source.byteAt(at) & 0xFF]) {
                return at;
            }
        }
        return end;
    }

    /**
     * Measures a line in the file, since one that is over the limit may not fit in memory. A run of spaces is one
     * separator, but between two commas is an empty cell.
     */
    private Row decode(int lineStart, int lineEnd, boolean followsBlank) {
        int offset = lineStart;
        int end = -1;
        int characters = 0;
        int fields = 0;
        int gap = -1;
        boolean isEmpty = true;
        for (int at = lineStart; at < lineEnd; at = source.next(at)) {
            int character = source.codePointAt(at);
            if (!Character.isBmpCodePoint(character) || !separators.matches((char) character)) {
                if (gap >= 0) {
                    throw source.errorAt(gap, "this cell is empty, but every cell needs a symbol, floor included");
                }
                offset = characters++ == 0 ? at : offset;
                fields += at == end ? 0 : 1;
                end = source.next(at);
                isEmpty = false;
            } else if (Characters.isDelimiter(character)
                    && (fields > 0 || character != '\t')) { // A first tab is an indent.
                gap = isEmpty && gap < 0 ? at : gap;
                isEmpty = true;
            }
        }
        // In a sheet of one column, only the quote or the comma after "12" shows that it is one cell.
        boolean isSplit = fields > 1
                || (fields == 1 && source.skipSpace(end) < lineEnd && alphabet.defines(source.text(offset, end)));
        return new Row(offset, end, lineEnd, isSplit ? fields : characters, isSplit, followsBlank);
    }

    Iterable<String> symbols(Row row) {
        String text = source.text(row.offset, row.end);
        return row.isSplit ? Splitter.on(separators).omitEmptyStrings().split(text) : new SymbolGrid.PackedRow(text);
    }

    boolean isMeaningful(Row row) {
        return Iterables.all(symbols(row), alphabet::defines);
    }

    /** Returns whether a row has nothing but spaces, which can be only where a space is a cell. */
    boolean isSpaces(Row row) {
        return spaceIsCell && widthWithoutTrailingSpaces(row) == 0;
    }

    /** Returns the first row from this one on that has more than spaces, or null if there is none. */
    @Nullable
    Row skipSpaces(@Nullable Row from) {
        Row row = from;
        while (row != null && isSpaces(row)) {
            row = after(row);
        }
        return row;
    }

    int widthWithoutTrailingSpaces(Row row) {
        String text = source.text(row.offset, row.end);
        return row.isSplit ? row.width : new SymbolGrid.PackedRow(SPACES.trimTrailingFrom(text)).length();
    }

    MapFileException errorAt(Row row, String reason) {
        return source.errorAt(row.offset, reason);
    }

    /** Returns an error at a cell of a row, counted from 1, or at the row's end if it is shorter. */
    MapFileException errorAt(Row row, int column, String reason) {
        String text = source.text(row.offset, row.end);
        int start = 0;
        int end = 0;
        for (String symbol : Iterables.limit(symbols(row), column)) {
            start = text.indexOf(symbol, end);
            end = start + symbol.length();
        }
        return source.errorAt(row.offset, text, column > row.width ? end : start, reason);
    }
}
