package dev.keymaze.io.text;

import dev.keymaze.io.MapSource;
import org.jspecify.annotations.Nullable;

/**
 * A line of nothing but numbers, which may be a count of grids or the size of one.
 *
 * @param second {@link #ABSENT} if the line has one number
 */
record NumberLine(int offset, int first, int second) {
    private static final int ABSENT = -1;

    /** Returns the line at an offset, or null if it is of another kind. Numbers after the second may be any. */
    static @Nullable NumberLine at(MapSource source, int offset) {
        Numbers numbers = new Numbers(source, offset);
        if (!numbers.isNumberNext()) {
            return null;
        }
        numbers = new Numbers(source, offset);
        int[] values = {ABSENT, ABSENT};
        int end = source.lineEnd(offset);
        for (int i = 0, value = numbers.next();
                value != Numbers.END && numbers.tokenStart() < end;
                i++, value = numbers.next()) {
            if (i < values.length
                    ? value < 0
                    : value == Numbers.NOT_A_NUMBER && !numbers.token().matches("-?[0-9]+(\\.[0-9]+)?")) {
                return null;
            }
            if (i < values.length) {
                values[i] = value;
            }
        }
        return values[0] == ABSENT ? null : new NumberLine(offset, values[0], values[1]);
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
