package dev.keymaze.lab.report;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.lab.compare.Result;
import dev.keymaze.lab.compare.Setup;
import dev.keymaze.lab.compare.Status;
import dev.keymaze.lab.compare.Summary;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Puts figures into words, the same in every locale. */
final class Figures {
    private static final List<String> BYTE_UNITS = List.of("B", "kB", "MB", "GB", "TB");

    private Figures() {}

    static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** Rounds to some significant digits, but never to less than a whole number. */
    static BigDecimal rounded(double value, int digits) {
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(digits));
        return rounded.scale() < 0 ? BigDecimal.valueOf(Math.round(value)) : rounded;
    }

    static String bytes(long bytes) {
        int unit = 0;
        double amount = (double) bytes;
        for (; amount >= 999.5 && unit < BYTE_UNITS.size() - 1; unit++) {
            amount /= 1000;
        }
        return rounded(amount, 2).stripTrailingZeros().toPlainString() + " " + BYTE_UNITS.get(unit);
    }

    static String size(Maze maze) {
        return maze.rows() + " x " + maze.columns() + ", " + count(maze.keys().size(), "key");
    }

    static String method(Setup setup) {
        String runs = setup.repeats().isPresent() ? count(setup.repeats().getAsInt(), "run") : "up to 5 runs";
        long nanos = TimeUnit.NANOSECONDS.convert(setup.limits().timeout());
        String limit = nanos == Long.MAX_VALUE
                ? "no time limit"
                : "at most " + BigDecimal.valueOf(nanos, 9).stripTrailingZeros().toPlainString() + " s a run";
        return "Median of " + runs + " after a warm-up, " + limit;
    }

    static String ratios(Summary summary) {
        return "Time and expanded are geometric-mean ratios to the best, on the " + count(summary.commonMaps(), "map")
                + " solved by all.";
    }

    /** Returns a result's reason and, at a limit, what the solver had settled by then. */
    static String note(Result result) {
        if (result.status() == Status.LIMIT && result.outcome().orElse(null) instanceof Outcome.LimitReached limit) {
            return result.reason()
                    + (limit.lowerBound() > 0 ? "; lower bound " + limit.lowerBound() : "")
                    + limit.best().map(best -> "; best " + best.cost()).orElse("");
        }
        return result.reason();
    }
}
