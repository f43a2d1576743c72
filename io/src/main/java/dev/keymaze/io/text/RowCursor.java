package dev.keymaze.io.text;

import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Characters;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Steps through the lines of a text that are not blank, and through the cells of each. Space, quotes, commas and
 * semicolons are cells only if the alphabet defines them. Otherwise a row is trimmed of them and split at them.
 */
final class RowCursor {
    private static final byte CELL = 0;

    /** Space and quotes, of which a run parts two cells. */
    private static final byte PADDING = 1;

    /** A tab, comma or semicolon, of which two have an empty cell between them. */
    private static final byte DELIMITER = 2;

    private static final byte OTHER = 3;

    private static final long EACH_BYTE = 0x0101_0101_0101_0101L;

    private final MapSource source;
    private final ByteBuffer words;
    private final Alphabet alphabet;
    private final boolean spaceIsCell;

    /** The kind of each byte: {@link #OTHER} for a line break and anything beyond ASCII. */
    private final byte[] kinds = new byte[256];

    private boolean wasPacked = true;
    private int nextLine;
    private boolean followsBlank;
    private int rowStart;
    private int rowEnd;

    /** Whether each byte of the row is a cell. */
    private boolean isPlain;

    private boolean isSplit;
    private int cellStart;
    private int cellEnd;

    RowCursor(MapSource source, Alphabet alphabet, int from) {
        this.source = source;
        this.words = source.buffer().order(ByteOrder.LITTLE_ENDIAN);
        this.alphabet = alphabet;
        this.spaceIsCell = alphabet.defines(" ");
        this.nextLine = from;
        Arrays.fill(kinds, 0x80, kinds.length, OTHER);
        kinds['\n'] = kinds['\r'] = OTHER;
        markUnlessDefined(" \"\f\u000B", PADDING);
        markUnlessDefined("\t,;", DELIMITER);
    }

    private void markUnlessDefined(String characters, byte kind) {
        for (int i = 0; i < characters.length(); i++) {
            char character = characters.charAt(i);
            kinds[character] = alphabet.defines(String.valueOf(character)) ? CELL : kind;
        }
    }

    /** Moves to the next row, and returns whether there is one. */
    boolean nextRow() {
        followsBlank = false;
        while (nextLine < source.end()) {
            rowStart = nextLine;
            int plainEnd = skipPlain(rowStart);
            rowEnd = source.lineEnd(plainEnd);
            nextLine = rowEnd + (source.byteAt(rowEnd) == '\r' && source.byteAt(rowEnd + 1) == '\n' ? 2 : 1);
            isPlain = plainEnd == rowEnd;
            isSplit = false;
            if (!isPlain) {
                wasPacked = false;
                trim();
            }
            cellEnd = rowStart;
            if (rowStart < rowEnd) {
                return true;
            }
            followsBlank = true;
        }
        return false;
    }

    private int skipPlain(int from) {
        int end = source.end();
        for (int at = skipSureCells(from); at < end; at++) {
            if (kinds[source.byteAt(at) & 0xFF] != CELL) {
                return at;
            }
        }
        return end;
    }

    /**
     * Passes, eight at a time, bytes that are cells in any alphabet: ASCII from # up, but for comma and semicolon. Any
     * other has its top bit set, or borrows it in one of the subtractions.
     */
    private int skipSureCells(int from) {
        int at = from;
        for (; at <= source.end() - Long.BYTES; at += Long.BYTES) {
            long word = words.getLong(at);
            long commas = (word ^ (EACH_BYTE * ',')) - EACH_BYTE;
            long semicolons = (word ^ (EACH_BYTE * ';')) - EACH_BYTE;
            long others = (word | (word - EACH_BYTE * '#') | commas | semicolons) & (EACH_BYTE << 7);
            if (others != 0) {
                return at + Long.numberOfTrailingZeros(others) / Byte.SIZE;
            }
        }
        return at;
    }

    private void trim() {
        int lineEnd = rowEnd;
        while (rowStart < lineEnd && (kindAt(rowStart) == PADDING || isUndefinedTab(rowStart))) {
            rowStart = source.next(rowStart);
        }
        rowEnd = rowStart;
        for (int at = rowStart; at < lineEnd; at = source.next(at)) {
            if (kindAt(at) == CELL) {
                isSplit |= at > rowEnd;
                rowEnd = source.next(at);
            }
        }
        isPlain = !isSplit && skipPlain(rowStart) == rowEnd;
        // A sheet of one column has only its quotes or its last delimiter to show that "12" is one cell.
        if (!isSplit && source.skipSpace(rowEnd) < lineEnd && alphabet.defines(source.text(rowStart, rowEnd))) {
            isSplit = true;
            isPlain = false;
        }
    }

    private boolean isUndefinedTab(int at) {
        return source.byteAt(at) == '\t' && kindAt(at) != CELL;
    }

    private byte kindAt(int at) {
        byte kind = kinds[source.byteAt(at) & 0xFF];
        if (kind != OTHER) {
            return kind;
        }
        int character = source.codePointAt(at);
        boolean isCell = !Characters.isSpace(character)
                || (character == Alphabet.NO_BREAK_SPACE && spaceIsCell)
                || alphabet.defines(Character.toString(character));
        return isCell ? CELL : PADDING;
    }

    /** Moves to the row's next cell, and returns whether there is one. */
    boolean nextCell() {
        if (cellEnd >= rowEnd) {
            return false;
        }
        cellStart = isSplit ? skipSeparator(cellEnd) : cellEnd;
        cellEnd = source.next(cellStart);
        while (isSplit && cellEnd < rowEnd && kindAt(cellEnd) == CELL) {
            cellEnd = source.next(cellEnd);
        }
        return true;
    }

    private int skipSeparator(int from) {
        boolean mayHaveDelimiter = from > rowStart;
        int at = from;
        for (byte kind = kindAt(at); kind != CELL; kind = kindAt(at)) {
            if (kind == DELIMITER && !mayHaveDelimiter) {
                throw source.errorAt(at, "this cell is empty, but every cell needs a symbol, floor included");
            }
            mayHaveDelimiter &= kind != DELIMITER;
            at = source.next(at);
        }
        return at;
    }

    int countCells() {
        if (isPlain) {
            return rowEnd - rowStart;
        }
        int count = 0;
        while (nextCell()) {
            count++;
        }
        cellEnd = rowStart;
        return count;
    }

    /** Fills an array that is as long as the row. */
    void readCodes(SymbolCodes codes, int[] row) {
        if (isPlain) {
            codes.ofAscii(source, rowStart, row);
            return;
        }
        for (int i = 0; nextCell(); i++) {
            row[i] = source.next(cellStart) == cellEnd ? codes.of(source.codePointAt(cellStart)) : codes.of(symbol());
        }
    }

    /** Returns whether every cell of the row has a meaning. */
    boolean isMeaningful() {
        boolean all = true;
        while (all && nextCell()) {
            all = alphabet.defines(symbol()) || alphabet.defines(Alphabet.plainly(symbol()));
        }
        cellEnd = rowStart;
        return all;
    }

    /** Returns the offset of a cell of the row, counted from 1, or of the row's end if it is shorter. */
    int offsetOf(int column) {
        for (int passed = 0; passed < column; passed++) {
            if (!nextCell()) {
                return rowEnd;
            }
        }
        return cellStart;
    }

    private String symbol() {
        return source.text(cellStart, cellEnd);
    }

    int rowStart() {
        return rowStart;
    }

    /** Returns the offset of the line after the row. */
    int nextLine() {
        return nextLine;
    }

    /** Returns whether every line so far had a byte for each cell, and nothing else. */
    boolean wasPacked() {
        return wasPacked;
    }

    boolean isSplit() {
        return isSplit;
    }

    /** Returns whether a blank line above the row might be a row of spaces that an editor has trimmed. */
    boolean mayFollowLostRow() {
        return followsBlank && spaceIsCell;
    }
}
