package dev.keymaze.io.terminal;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;

/** Keeps a name from a map or a file system from acting on the terminal that shows it. */
public final class TerminalText {
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");

    private TerminalText() {}

    /**
     * Returns the text on one line. The characters that a terminal would obey or hide, tabs and line ends among them,
     * become escapes as JSON writes them: a backslash, {@code u} and four hex digits.
     */
    public static String safe(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(found -> escaped(found.group()));
    }

    private static String escaped(String character) {
        // The backslash is doubled because this is a replacement.
        return character.chars().mapToObj(unit -> "\\\\u%04X".formatted(unit)).collect(joining());
    }
}
