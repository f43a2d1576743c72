package dev.keymaze.lab.compare;

import static com.google.common.base.Preconditions.checkArgument;

import java.io.IOException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A program in any language that takes part in a comparison. It reads a map's file on standard input, and prints the
 * least cost, or {@code -1} if there is no route.
 *
 * @param name what reports call it
 * @param command the executable and its arguments; no shell sees them
 */
public record Program(String name, List<String> command) {
    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*+\"|'[^']*+'|[^\\s\"']++)++");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");

    /** A program's command cannot be run at all, which ends the comparison. */
    public static final class NotStarted extends IOException {
        NotStarted(Program program, IOException cause) {
            super("the program " + program.name + " cannot be started: " + cause.getMessage(), cause);
        }
    }

    /** Checks that it has a name and a command. */
    public Program {
        command = List.copyOf(command);
        checkArgument(!name.isBlank(), "a program needs a name");
        checkArgument(!command.isEmpty(), "the program %s needs a command", name);
    }

    /**
     * Reads {@code NAME=COMMAND}. White space separates the command's words, except between single or double quotes.
     *
     * @throws IllegalArgumentException if a part is missing, or a quote is not closed
     */
    public static Program parse(String text) {
        int equals = text.indexOf('=');
        checkArgument(equals >= 0, "\"%s\" is not NAME=COMMAND, such as mine=./a.out", text);
        String command = text.substring(equals + 1);
        checkArgument(WORD.matcher(command).replaceAll("").isBlank(), "a quote is not closed in: %s", command);
        Stream<String> words = WORD.matcher(command).results().map(MatchResult::group);
        List<String> unquoted =
                words.map(word -> QUOTED.matcher(word).replaceAll("$1$2")).toList();
        return new Program(text.substring(0, equals).strip(), unquoted);
    }
}
