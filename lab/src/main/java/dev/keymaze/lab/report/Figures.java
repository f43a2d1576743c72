package dev.keymaze.lab.report;

import dev.keymaze.core.Maze;
import dev.keymaze.lab.compare.MapResult;
import dev.keymaze.lab.compare.Result;
import dev.keymaze.lab.compare.Setup;
import dev.keymaze.lab.compare.Status;
import dev.keymaze.lab.compare.Summary;
import dev.keymaze.lab.compare.Summary.Standing;
import dev.keymaze.lab.compare.Timing;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
        String seconds = BigDecimal.valueOf(nanos, 9).stripTrailingZeros().toPlainString();
        String limit = nanos == Long.MAX_VALUE ? "no time limit" : "at most " + seconds + " s a run";
        return "Median of " + runs + " after a warm-up, " + limit;
    }

    /** Returns a cost as people write it. */
    static BigDecimal cost(MapResult map, long units) {
        return map.maze().orElseThrow().length(units);
    }

    static String millis(double millis) {
        return String.format(Locale.ROOT, "%,.3f", millis);
    }

    /** A small ratio gets as many decimals as it takes to show two digits. */
    static String ratio(OptionalDouble ratio, int decimals) {
        if (ratio.isEmpty()) {
            return "-";
        }
        int needed = Math.max(decimals, rounded(ratio.getAsDouble(), 2).scale());
        return String.format(Locale.ROOT, "%,." + needed + "fx", ratio.getAsDouble());
    }

    static Optional<BigDecimal> ratioAsData(OptionalDouble ratio) {
        return ratio.isPresent() ? Optional.of(rounded(ratio.getAsDouble(), 6)) : Optional.empty();
    }

    static String ratios(Summary summary) {
        String against = summary.reference().equals(summary.countsReference())
                ? "time and expanded against " + summary.reference()
                : "time against " + summary.reference() + " and expanded against " + summary.countsReference();
        return "Geometric means: " + against + ", on the maps in common; cost against the best route.";
    }

    /** Returns how often a solver had each status that is no answer, and the time that it took to set up. */
    static String remarks(Standing standing) {
        Stream<String> setbacks = Stream.of(Status.values())
                .filter(status -> !status.isAnswer() && standing.count(status) > 0)
                .map(status -> count(standing.count(status)) + " " + status);
        return Stream.concat(setbacks, setUp(standing.setUpMillis()).stream()).collect(Collectors.joining(", "));
    }

    /** Returns a result's reason, what the solver had settled short of an answer, and its time to set up. */
    static String note(MapResult map, Result result) {
        Function<Long, String> cost = units -> cost(map, units).toPlainString();
        List<String> notes = new ArrayList<>(result.reason().isEmpty() ? List.of() : List.of(result.reason()));
        Column.lowerBound(result)
                .filter(bound -> bound > 0)
                .map(cost)
                .ifPresent(bound -> notes.add("lower bound " + bound));
        Column.bestCost(result).map(cost).ifPresent(best -> notes.add("best " + best));
        result.timing().map(Timing::setUp).flatMap(Figures::setUp).ifPresent(notes::add);
        return String.join("; ", notes);
    }

    private static Optional<String> setUp(double millis) {
        return millis > 0 ? Optional.of("set-up " + millis(millis) + " ms") : Optional.empty();
    }
}
