package dev.keymaze.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.primitives.Longs;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Position;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parsers for the values of {@link Options}. */
final class Values {
    private static final Pattern DURATION = Pattern.compile("(\\d+(?:\\.\\d+)?) ?(ms|s|m|h)");
    private static final Map<String, Integer> MILLIS = Map.of("ms", 1, "s", 1000, "m", 60_000, "h", 3_600_000);
    private static final Pattern POSITION =
            Pattern.compile("(?:(.+)(?::|(?=\\()))?[(\\[]? *(\\d{1,9}) *, *(\\d{1,9}) *[)\\]]?");
    private static final List<String> STANDARD_OUTPUT = List.of("/dev/stdout", "/dev/fd/1", "/proc/self/fd/1");

    private Values() {}

    static Duration duration(String text) {
        Matcher parts = DURATION.matcher(text);
        checkArgument(parts.matches(), "\"%s\" is not a number with a unit, such as 500ms, 2s or 1m", text);
        // A cast saturates, so an absurdly long time means no limit.
        long nanos =
                (long) (Double.parseDouble(parts.group(1)) * Objects.requireNonNull(MILLIS.get(parts.group(2))) * 1e6);
        checkArgument(nanos > 0, "the time must be more than zero");
        return Duration.ofNanos(nanos);
    }

    /** A position as people give it. The part is empty unless they name one. */
    record Spot(String part, Position own) {
        Position on(MazeBuilder builder) {
            return builder.grid().atlas().position(part, own);
        }
    }

    static Spot position(String text) {
        Matcher parts = POSITION.matcher(text);
        checkArgument(parts.matches(), "\"%s\" is not a row and a column, such as 3,12 or cellar:3,12", text);
        Position own = new Position(Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3)));
        return new Spot(Strings.nullToEmpty(parts.group(1)), own);
    }

    /** Standard output is one place, whatever it is called. */
    static String output(String path) {
        return STANDARD_OUTPUT.contains(Path.of(path).normalize().toString()) ? Context.STANDARD_STREAM : path;
    }

    /** Reads a list such as {@code red,coin=3}. A name alone counts once. */
    static Map<String, Long> counts(String text) {
        Function<String, Long> number = wholeNumber(0, Integer.MAX_VALUE);
        Map<String, Long> counts = new LinkedHashMap<>();
        // The comma of a position, as in the name "Door at cellar(3,4)", is no separator.
        Splitter commas = Splitter.onPattern(",(?![0-9]+\\))");
        for (String entry : commas.trimResults().omitEmptyStrings().split(text)) {
            String[] parts = entry.split(" *= *", 2);
            counts.merge(parts[0], parts.length == 1 ? 1 : number.apply(parts[1]), Long::sum);
        }
        return counts;
    }

    static Function<String, Integer> between(int min, int max) {
        return wholeNumber(min, max).andThen(Long::intValue);
    }

    static Function<String, Long> wholeNumber(long min, long max) {
        return text -> {
            Long number = Longs.tryParse(text);
            boolean fits = number != null && number >= min && number <= max;
            checkArgument(fits, "\"%s\" is not a whole number from %s to %s", text, min, max);
            return number;
        };
    }
}
