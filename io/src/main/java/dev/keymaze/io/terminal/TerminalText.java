package dev.keymaze.io.terminal;

import java.util.HexFormat;

/** Keeps a name from a map or a file system from acting on the terminal that shows it. */
public final class TerminalText {
    private TerminalText() {}

    /**
     * Returns the text on one line. The characters that a terminal would obey or hide, tabs and line ends among them,
     * become escapes as JSON writes them: a backslash, {@code u} and four hex digits.
     */
    public static String safe(String text) {
        StringBuilder safe = new StringBuilder();
        int copied = 0;
        for (int at = 0; at < text.length(); ) {
            int character = text.codePointAt(at);
            int next = at + Character.charCount(character);
            if (isUnprintable(character)) {
                safe.append(text, copied, at);
                for (char unit : Character.toChars(character)) {
                    safe.append("\\u").append(HexFormat.of().withUpperCase().toHexDigits(unit));
                }
                copied = next;
            }
            at = next;
        }
        return copied == 0 ? text : safe.append(text, copied, text.length()).toString();
    }

    private static boolean isUnprintable(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> true;
            default -> false;
        };
    }
}
