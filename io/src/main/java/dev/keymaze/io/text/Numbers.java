package dev.keymaze.io.text;

import static dev.keymaze.io.support.Characters.isDigit;

import dev.keymaze.io.MapFileException;
import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.Characters;

/** Scans whole numbers as people type, paste and export them. */
final class Numbers {
    /** The largest number read. */
    static final int MAX = 999_999_999;

    /** What {@link #next} gives at the end. */
    static final int END = Integer.MIN_VALUE;

    /** What {@link #next} gives for anything but a number from {@code -MAX} to {@code MAX}. */
    static final int NOT_A_NUMBER = END + 1;

    static final String MINUSES = "-\u2010\u2011\u2012\u2013\u2014\u2212\uFE63\uFF0D";

    private static final int LONGEST_QUOTED = 64;

    /** Whether a byte is a separator in itself. */
    private static final boolean[] SEPARATES = new boolean[256];

    static {
        for (int character = 0; character < 0x80; character++) {
            SEPARATES[character] = Characters.isSeparator(character);
        }
    }

    private final MapSource source;
    private final int end;
    private int at;

    /** The offset of what {@link #next} last read. */
    private int tokenStart;

    Numbers(MapSource source, int from, int end) {
        this.source = source;
        this.at = from;
        this.end = end;
    }

    int tokenEnd() {
        return at;
    }

    /** Returns what {@link #next} last read, as the text has it. */
    String token() {
        return source.text(tokenStart, Math.min(at, tokenStart + LONGEST_QUOTED));
    }

    /** Returns an error at what {@link #next} last read. */
    MapFileException error(String reason) {
        return source.errorAt(tokenStart, reason);
    }

    /** Fills an array with what {@link #next} would give. */
    void fill(int[] values) {
        for (int i = fillPlain(values, 0); i < values.length; i = fillPlain(values, i + 1)) {
            values[i] = next();
        }
    }

    /** Reads on while each number is one or two characters and a separator. Returns the index reached. */
    private int fillPlain(int[] values, int from) {
        int token = skipSeparators();
        int i = from;
        for (; i < values.length && token < end - 2; i++) {
            int first = source.byteAt(token);
            int second = source.byteAt(token + 1);
            if (isDigit(first) && SEPARATES[second & 0xFF]) {
                values[i] = first - '0';
                token += 2;
            } else if ((first == '-' || isDigit(first))
                    && isDigit(second)
                    && SEPARATES[source.byteAt(token + 2) & 0xFF]) {
                values[i] = first == '-' ? '0' - second : 10 * (first - '0') + second - '0';
                token += 3;
            } else {
                break;
            }
        }
        at = token;
        return i;
    }

    int next() {
        tokenStart = skipSeparators();
        if (tokenStart >= end) {
            return END;
        }
        boolean isNegative = !isDigit(source.byteAt(at)) && MINUSES.indexOf(source.codePointAt(at)) >= 0;
        at = isNegative ? source.skipSpace(source.next(at)) : source.byteAt(at) == '+' ? at + 1 : at;
        int digits = at;
        long value = 0;
        for (; isDigit(source.byteAt(at)) && value <= MAX; at++) {
            value = value * 10 + source.byteAt(at) - '0';
        }
        // Spreadsheets write 1 as 1.0 or 1.00. Three zeros could also mean a thousand, so they are refused.
        if (at > digits && source.byteAt(at) == '.' && source.byteAt(at + 1) == '0') {
            at += source.byteAt(at + 2) == '0' ? 3 : 2;
        }
        if (at > digits && value <= MAX && endsToken()) {
            return (int) (isNegative ? -value : value);
        }
        at = at == digits ? tokenStart : at;
        while (!endsToken()) {
            at = source.next(at);
        }
        return NOT_A_NUMBER;
    }

    /** Moves to the next token, and returns its offset. */
    int skipSeparators() {
        while (at < end && Characters.isSeparator(source.codePointAt(at))) {
            at = source.next(at);
        }
        return at;
    }

    private boolean endsToken() {
        return at >= end || Characters.isSeparator(source.codePointAt(at));
    }
}
