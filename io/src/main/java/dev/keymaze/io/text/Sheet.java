package dev.keymaze.io.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Utf8;
import com.google.common.collect.Lists;
import dev.keymaze.io.MapSource;
import java.util.Arrays;
import java.util.List;

/**
 * Finds an empty cell in a legacy map that a spreadsheet saved. Counting the numbers would miss it when a note beside the
 * grid makes up for it, and every cell between the two would shift.
 */
final class Sheet {
    private static final CharMatcher DELIMITERS = CharMatcher.anyOf(",;\t");
    private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');

    private Sheet() {}

    /**
     * Refuses an empty cell that has a number above or below it. Only rows with equally many cells are compared, since in
     * a typed file a doubled separator means nothing.
     */
    static void refuseGap(MapSource source, int headerEnd) {
        List<Boolean> above = List.of();
        int aboveStart = 0;
        for (int start = source.nextLine(headerEnd);
                start < source.end();
                start = source.nextLine(source.lineEnd(start))) {
            List<Boolean> filled = List.copyOf(Lists.transform(cells(source, start), DIGITS::matchesAnyOf));
            if (filled.size() == above.size() && filled.contains(true) && !filled.equals(above)) {
                int column = Arrays.mismatch(filled.toArray(), above.toArray());
                refuseGapAt(source, filled.get(column) ? aboveStart : start, column);
            }
            if (filled.contains(true)) {
                above = filled;
                aboveStart = start;
            }
        }
    }

    private static void refuseGapAt(MapSource source, int lineStart, int column) {
        String before = String.join("", cells(source, lineStart).subList(0, column));
        int gap = lineStart + Utf8.encodedLength(before) + column; // Each cell before it has a delimiter of one byte.
        // Numbers that are wrapped at some other width may leave the end of the last row empty.
        if (new Numbers(source, gap, source.end()).next() != Numbers.END) {
            String advice = "floor must be written 0, and no number may stand outside the grid";
            throw source.errorAt(gap, "this cell is empty, unlike the one above or below it: " + advice);
        }
    }

    private static List<String> cells(MapSource source, int lineStart) {
        return Splitter.on(DELIMITERS).splitToList(source.text(lineStart, source.lineEnd(lineStart)));
    }
}
