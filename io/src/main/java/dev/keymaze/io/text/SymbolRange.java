package dev.keymaze.io.text;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A legend's key that stands for many symbols: the characters {@code a-f}, or the whole numbers {@code 10-99}. */
public record SymbolRange(String key, boolean isOfNumbers, int first, int last) {
    private static final String NUMBER = "0|-?[1-9][0-9]{0,8}";
    private static final Pattern ONE_NUMBER = Pattern.compile(NUMBER);
    private static final Pattern NUMBERS = Pattern.compile("(" + NUMBER + ")-(" + NUMBER + ")");

    static Optional<SymbolRange> parse(String key) {
        Matcher numbers = NUMBERS.matcher(key);
        if (numbers.matches()) {
            return of(key, true, Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
        }
        int[] characters = key.codePoints().toArray();
        return characters.length == 3 && characters[1] == '-'
                ? of(key, false, characters[0], characters[2])
                : Optional.empty();
    }

    private static Optional<SymbolRange> of(String key, boolean isOfNumbers, int first, int last) {
        return first <= last ? Optional.of(new SymbolRange(key, isOfNumbers, first, last)) : Optional.empty();
    }

    int span() {
        return last - first;
    }

    boolean contains(String symbol) {
        if (isOfNumbers) {
            return ONE_NUMBER.matcher(symbol).matches() && contains(Integer.parseInt(symbol));
        }
        return symbol.codePointCount(0, symbol.length()) == 1 && contains(symbol.codePointAt(0));
    }

    private boolean contains(int value) {
        return value >= first && value <= last;
    }
}
