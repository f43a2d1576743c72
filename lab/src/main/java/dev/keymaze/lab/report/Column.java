package dev.keymaze.lab.report;

import dev.keymaze.core.Outcome;
import dev.keymaze.core.Stats;
import dev.keymaze.lab.compare.MapResult;
import dev.keymaze.lab.compare.Result;
import dev.keymaze.lab.compare.Timing;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The fields of a result as data, in the order of the CSV columns. */
enum Column {
    MAP("map", "map"),
    SOLVER("solver", "solver"),
    STATUS("status", "status"),
    COST("cost", "cost"),
    EXPANDED("expanded", "expanded"),
    GENERATED("generated", "generated"),
    MEDIAN("median_ms", "medianMs"),
    SPREAD("spread_ms", "spreadMs"),
    MIN("min_ms", "minMs"),
    MAX("max_ms", "maxMs"),
    RUNS("runs", "runs"),
    PEAK_BYTES("peak_bytes", "peakBytes"),
    LOWER_BOUND("lower_bound", "lowerBound"),
    BEST_COST("best_cost", "bestCost"),
    STATE_UNIT("state_unit", "stateUnit"),
    DISTURBED("disturbed", "disturbed"),
    REASON("reason", "reason"),
    JVM("jvm", "jvm"),
    HARDWARE("hardware", "hardware");

    final String csvName;
    final String jsonName;

    Column(String csvName, String jsonName) {
        this.csvName = csvName;
        this.jsonName = jsonName;
    }

    /** Returns text, a number or a boolean, or nothing if the field does not apply. */
    Optional<?> of(MapResult map, Result result) {
        return switch (this) {
            case MAP -> text(map.name());
            case SOLVER -> text(result.solver());
            case STATUS -> text(result.status().toString());
            case COST -> result.cost().stream().boxed().findAny();
            case EXPANDED -> counter(result, Stats::expanded);
            case GENERATED -> counter(result, Stats::generated);
            case MEDIAN -> millis(result, Timing::median);
            case SPREAD -> millis(result, Timing::spread);
            case MIN -> millis(result, Timing::min);
            case MAX -> millis(result, Timing::max);
            case RUNS -> result.timing().map(Timing::runs);
            case PEAK_BYTES -> counter(result, Stats::peakBytes);
            case LOWER_BOUND -> limit(result).map(Outcome.LimitReached::lowerBound);
            case BEST_COST -> limit(result).flatMap(Outcome.LimitReached::best).map(Outcome.Candidate::cost);
            case STATE_UNIT -> text(result.stateUnit());
            case DISTURBED -> result.timing().map(Timing::disturbed);
            case REASON -> text(result.reason());
            case JVM -> text(Machine.JVM);
            case HARDWARE -> text(Machine.HARDWARE);
        };
    }

    /** Returns a counter, unless the solver never searched. */
    static Optional<Long> counter(Result result, Function<Stats, Long> counter) {
        return result.timing()
                .flatMap(timed -> result.outcome())
                .map(Outcome::stats)
                .map(counter);
    }

    private static Optional<String> text(String text) {
        return text.isEmpty() ? Optional.empty() : Optional.of(text);
    }

    private static Optional<BigDecimal> millis(Result result, ToDoubleFunction<Timing> time) {
        return result.timing().map(timing -> Figures.rounded(time.applyAsDouble(timing), 4));
    }

    private static Optional<Outcome.LimitReached> limit(Result result) {
        return result.outcome().filter(Outcome.LimitReached.class::isInstance).map(Outcome.LimitReached.class::cast);
    }
}
