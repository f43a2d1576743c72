package dev.keymaze.io.text;

import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Characters;
import org.jspecify.annotations.Nullable;

/**
 * A line of nothing but numbers, which may be a count of grids or the size of one.
 *
 * @param second {@link #ABSENT} if the line has one number
 */
record NumberLine(int offset, int first, int second) {
    private static final int ABSENT = -1;

    /** Room for a spreadsheet to pad the line to the width of the widest square map, with quotes. */
    private static final int LONGEST = 1 << 14;

    /** Returns the line at an offset, or null if it is of another kind. Numbers after the second may be any. */
    static @Nullable NumberLine at(MapSource source, int offset) {
        int end = offset;
        while (end < source.end() && end - offset <= LONGEST && !Characters.isLineBreak(source.byteAt(end))) {
            end++;
        }
        if (end - offset > LONGEST || !new Numbers(source, offset).isNumberNext()) {
            return null;
        }
        Numbers numbers = new Numbers(source, offset);
        int first = numbers.next();
        int second = ABSENT;
        for (int value = numbers.next(); value != Numbers.END && numbers.tokenStart() < end; value = numbers.next()) {
            if (second == ABSENT && value >= 0) {
                second = value;
            } else if (second == ABSENT
                    || !(value > Numbers.NOT_A_NUMBER || numbers.token().matches("-?[0-9.]+"))) {
                return null;
            }
        }
        return first < 0 ? null : new NumberLine(offset, first, second);
    }

    boolean isCount() {
        return second == ABSENT;
    }

    boolean isSize() {
        return first > 0 && second > 0;
    }

    boolean isClosing() {
        return first == 0 && second == 0;
    }
}
