package dev.keymaze.cli.docs;

import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Output as a page shows it. {@code ...} stands for any text in a line or, alone on a line, for any lines. */
final class Expected {
    private static final String ANY = "...";

    private Expected() {}

    static boolean matches(String shown, String actual) {
        String pattern = shown.lines().map(Expected::linePattern).collect(Collectors.joining());
        return Pattern.matches(
                pattern, actual.lines().map(line -> line.stripTrailing() + "\n").collect(Collectors.joining()));
    }

    private static String linePattern(String line) {
        if (line.strip().equals(ANY)) {
            return "(?s:.*\n)?";
        }
        return Arrays.stream(line.stripTrailing().split(Pattern.quote(ANY), -1))
                .map(Pattern::quote)
                .collect(Collectors.joining(".*", "", "\n"));
    }
}
