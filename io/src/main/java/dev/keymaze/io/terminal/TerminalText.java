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
        StringBuilder safe = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at++) {
            boolean endsPair = at > 0 && Character.isSurrogatePair(text.charAt(at - 1), text.charAt(at));
            if (isUnprintable(text.codePointAt(endsPair ? at - 1 : at))) {
                safe.append("\\u").append(HexFormat.of().withUpperCase().toHexDigits(text.charAt(at)));
            } else {
                safe.append(text.charAt(at));
            }
        }
        return safe.toString();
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
