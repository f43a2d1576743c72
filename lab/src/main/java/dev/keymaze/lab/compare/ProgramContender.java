package dev.keymaze.lab.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** Runs a program once a turn, and turns whatever it does into an {@link Attempt}. */
final class ProgramContender extends Contender {
    private static final Pattern ANSWER = Pattern.compile("-1(\\.0+)?|\\d{1,30}(\\.\\d{1,30})?");
    private static final int TRUSTED_DIGITS = 9;
    private static final int LONGEST_QUOTE = 100;

    /** A shell reports a process that a signal ended as this plus the signal's number, and so does Java. */
    private static final int SIGNALLED = 128;

    private static final Map<Integer, String> SIGNALS =
            Map.of(4, "an illegal instruction", 6, "an abort", 8, "an arithmetic error", 11, "a segmentation fault");

    private final Program program;

    ProgramContender(Program program) {
        super(program.name(), "", 1);
        this.program = program;
    }

    @Override
    Attempt run(TestCase map, Limits limits, Duration atLeast) throws IOException, InterruptedException {
        if (map.file().isEmpty()) {
            return Attempt.of(Status.UNSUPPORTED, "a program needs a file that holds this map alone, from its start");
        }
        try (ChildProcess child = new ChildProcess()) {
            Duration elapsed = child.run(program, map.file().get().text(), limits.timeout());
            OptionalInt status = child.exitStatus();
            if (child.hasFlooded()) {
                return Attempt.of(Status.FAILED, "it flooded its output, so it was ended");
            } else if (status.isEmpty()) {
                return Attempt.of(Status.LIMIT, Outcome.Limit.TIME.reason() + ", so it was ended");
            }
            return status.getAsInt() == 0
                    ? answer(read(child.output).strip(), elapsed, map.maze())
                    : Attempt.of(Status.FAILED, crash(status.getAsInt(), read(child.errors)));
        }
    }

    private static Attempt answer(String printed, Duration elapsed, Maze maze) {
        if (!ANSWER.matcher(printed).matches()) {
            String what = printed.isEmpty() ? "nothing" : quote(printed) + ", not a cost or -1";
            return Attempt.of(Status.FAILED, "it printed " + what);
        }
        BigDecimal cost = new BigDecimal(printed);
        OptionalDouble millis = OptionalDouble.of(elapsed.toNanos() / 1e6);
        if (cost.signum() < 0) {
            Claim noRoute = Claim.between(Claim.NO_ROUTE, Claim.NO_ROUTE);
            return new Attempt(Status.NO_ROUTE, "", noRoute, OptionalLong.empty(), Optional.empty(), millis, 0);
        }
        OptionalLong units = OptionalLong.of(Claim.inUnits(maze, cost, RoundingMode.HALF_UP));
        return new Attempt(
                Status.SOLVED, "", Claim.around(cost, slack(cost), maze), units, Optional.empty(), millis, 0);
    }

    /** A whole number is exact. Any other is as good as its last digit, or as a sum in floating point. */
    private static BigDecimal slack(BigDecimal cost) {
        return cost.scale() == 0 ? BigDecimal.ZERO : cost.ulp().max(cost.movePointLeft(TRUSTED_DIGITS));
    }

    private static String crash(int status, String errors) {
        String signal = SIGNALS.get(status - SIGNALLED);
        // Java says what went wrong on its first line and indents the rest; Python, on its last.
        Optional<String> complaint = errors.lines()
                .filter(line -> !line.isEmpty() && !Character.isWhitespace(line.charAt(0)))
                .reduce((earlier, later) -> later);
        return "it ended with status " + status + (signal == null ? "" : " (" + signal + ")")
                + complaint.map(line -> " and said " + quote(line)).orElse("");
    }

    private static String quote(String text) {
        return '"' + Ascii.truncate(CharMatcher.whitespace().collapseFrom(text, ' '), LONGEST_QUOTE, "...") + '"';
    }

    private static String read(File stream) throws IOException {
        return new String(Files.readAllBytes(stream.toPath()), UTF_8);
    }
}
