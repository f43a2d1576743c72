package dev.keymaze.io.text;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A legend's key that stands for many symbols: the characters {@code a-f}, or the whole numbers {@code 10-99}. */
public record SymbolRange(String key, boolean isOfNumbers, int first, int last) {
    private static final String NUMBER = "0|-?[1-9][0-9]{0,8}";
    private static final Pattern ONE_NUMBER = Pattern.compile(NUMBER);
    private static final Pattern RANGE = Pattern.compile("(?s)(" + NUMBER + ")-(" + NUMBER + ")|(.)-(.)");

    static Optional<SymbolRange> parse(String key) {
        Matcher ends = RANGE.matcher(key);
        if (!ends.matches()) {
            return Optional.empty();
        }
        SymbolRange range = ends.group(1) != null
                ? new SymbolRange(key, true, Integer.parseInt(ends.group(1)), Integer.parseInt(ends.group(2)))
                : new SymbolRange(key, false, key.codePointAt(0), key.codePointAt(ends.start(4)));
        return range.first <= range.last ? Optional.of(range) : Optional.empty();
    }

    boolean contains(String symbol) {
        if (isOfNumbers ? !ONE_NUMBER.matcher(symbol).matches() : symbol.codePointCount(0, symbol.length()) != 1) {
            return false;
        }
        int value = isOfNumbers ? Integer.parseInt(symbol) : symbol.codePointAt(0);
        return value >= first && value <= last;
    }
}
