package dev.keymaze.io.text;

import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Characters;
import java.util.BitSet;

/**
 * The columns of a legacy map that a spreadsheet saved. Counting numbers alone would miss an empty cell when a note
 * beside the grid makes up for it, and every cell between the two would shift.
 */
final class Sheet {
    /** What {@link #firstGap} gives if there is none. */
    static final int NO_GAP = -1;

    private final MapSource source;

    /** One line: where it begins, how many cells it has, and which of them hold a number. */
    private record Row(int offset, int cells, BitSet filled) {}

    private Sheet(MapSource source) {
        this.source = source;
    }

    /**
     * Returns the offset of the first empty cell that has a number in the row above or below it. Only rows with equally
     * many cells are compared, since in a typed file a doubled separator means nothing.
     *
     * @param afterSize the offset at which the header's first number ends
     */
    static int firstGap(MapSource source, int afterSize) {
        int next = source.byteAt(afterSize) == '"' ? afterSize + 1 : afterSize;
        return isDelimiter(source.byteAt(next)) ? new Sheet(source).firstGapBelow(source.lineEnd(next)) : NO_GAP;
    }

    private int firstGapBelow(int headerEnd) {
        Row above = new Row(headerEnd, 0, new BitSet());
        for (int end = headerEnd; end < source.end(); end = source.lineEnd(end + 1)) {
            Row row = row(end + 1);
            if (row.filled.isEmpty()) {
                continue;
            }
            if (row.cells == above.cells && !row.filled.equals(above.filled)) {
                BitSet differing = (BitSet) row.filled.clone();
                differing.xor(above.filled);
                int column = differing.nextSetBit(0);
                int gap = offsetOf(row.filled.get(column) ? above : row, column);
                // Numbers that are wrapped at some other width may leave the end of the last row empty.
                return Numbers.skipSeparators(source, gap) < source.end() ? gap : NO_GAP;
            }
            above = row;
        }
        return NO_GAP;
    }

    private Row row(int offset) {
        BitSet filled = new BitSet();
        int column = 0;
        for (int at = offset, end = source.lineEnd(offset); at < end; at++) {
            if (isDelimiter(source.byteAt(at))) {
                column++;
            } else if (Characters.isDigit(source.byteAt(at))) {
                filled.set(column);
            }
        }
        return new Row(offset, column + 1, filled);
    }

    private int offsetOf(Row row, int column) {
        int at = row.offset;
        for (int passed = 0; passed < column; at++) {
            passed += isDelimiter(source.byteAt(at)) ? 1 : 0;
        }
        return at;
    }

    private static boolean isDelimiter(byte character) {
        return character == ',' || character == ';' || character == '\t';
    }
}
