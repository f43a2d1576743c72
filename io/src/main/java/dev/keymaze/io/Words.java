package dev.keymaze.io;

import com.google.common.base.Ascii;
import java.util.Locale;

/** Puts a user's text into a message. */
final class Words {
    private static final int LONGEST_QUOTED = 40;

    private Words() {}

    static String quoted(String text) {
        return '"' + Ascii.truncate(text, LONGEST_QUOTED, "...") + '"';
    }

    /** Returns {@code "1 cell"} or {@code "2 cells"}. */
    static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** Spells out the characters that a terminal would obey or hide, as JSON would. */
    static String printable(String text) {
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(character -> {
            switch (Character.getType(character)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.SURROGATE,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR -> {
                    for (char unit : Character.toChars(character)) {
                        safe.append(String.format(Locale.ROOT, "\\u%04X", (int) unit));
                    }
                }
                default -> safe.appendCodePoint(character);
            }
        });
        return safe.toString();
    }
}
