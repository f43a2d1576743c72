package dev.keymaze.io.text;

import dev.keymaze.io.MapSource;
import org.jspecify.annotations.Nullable;

/**
 * A line of nothing but numbers: a count of grids, a size or the closing {@code 0 0}.
 *
 * @param second the same as {@code first}, if the line has no second number that could be a size
 */
record SizeLine(int first, int second, boolean isOneNumber) {
    /** A line may be as long as the file, and by this many numbers it has shown its kind. */
    private static final int MOST_SEEN = 16;

    /** Returns the line at an offset, or null if it is of another kind. */
    static @Nullable SizeLine at(MapSource source, int offset) {
        Numbers numbers = new Numbers(source, offset, source.lineEnd(offset));
        int first = numbers.next();
        if (first < 0) {
            return null;
        }
        int second = numbers.next();
        for (int value = second, seen = 2; value != Numbers.END && seen < MOST_SEEN; value = numbers.next(), seen++) {
            if (value == Numbers.NOT_A_NUMBER && !numbers.token().matches("-?[0-9]+(\\.[0-9]+)?")) {
                return null;
            }
        }
        return new SizeLine(first, second > 0 ? second : first, second == Numbers.END);
    }
}
