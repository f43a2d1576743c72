package dev.keymaze.lab.report;

import dev.keymaze.core.Maze;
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
    HARDWARE("hardware", "hardware"),
    ROWS("rows", "rows"),
    COLUMNS("columns", "columns"),
    KEYS("keys", "keys"),
    COST_RATIO("cost_ratio", "costRatio"),
    SET_UP("set_up_ms", "setUpMs");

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
            case COST -> cost(map, result.cost().stream().boxed().findAny());
            case EXPANDED -> counter(result, Stats::expanded);
            case GENERATED -> counter(result, Stats::generated);
            case MEDIAN -> millis(result, Timing::median);
            case SPREAD -> millis(result, Timing::spread);
            case MIN -> millis(result, Timing::min);
            case MAX -> millis(result, Timing::max);
            case RUNS -> result.timing().map(Timing::runs);
            case PEAK_BYTES -> counter(result, Stats::peakBytes);
            case LOWER_BOUND -> cost(map, lowerBound(result));
            case BEST_COST -> cost(map, bestCost(result));
            case STATE_UNIT -> text(result.stateUnit());
            case DISTURBED -> result.timing().map(Timing::disturbed);
            case REASON -> text(result.reason());
            case JVM -> text(Machine.JVM);
            case HARDWARE -> text(Machine.HARDWARE);
            case ROWS -> map.maze().map(Maze::rows);
            case COLUMNS -> map.maze().map(Maze::columns);
            case KEYS -> map.maze().map(maze -> maze.keys().size());
            case COST_RATIO -> result.costRatio().stream().boxed().findAny().map(ratio -> Figures.rounded(ratio, 6));
            case SET_UP -> millis(result, Timing::setUp).filter(time -> time.signum() > 0);
        };
    }

    /** Returns a counter, unless the solver never searched. */
    static Optional<Long> counter(Result result, Function<Stats, Long> counter) {
        return result.timing()
                .flatMap(timed -> result.outcome())
                .map(Outcome::stats)
                .map(counter);
    }

    /** Returns the lower bound of a solver that proved no answer. */
    static Optional<Long> lowerBound(Result result) {
        return result.outcome()
                .filter(outcome -> outcome instanceof Outcome.Found || outcome instanceof Outcome.LimitReached)
                .map(Outcome::lowerBound);
    }

    /** Returns the cost of a solver's best route when it met a limit. */
    static Optional<Long> bestCost(Result result) {
        return result.outcome()
                .filter(Outcome.LimitReached.class::isInstance)
                .flatMap(Outcome::best)
                .map(Outcome.Candidate::cost);
    }

    private static Optional<BigDecimal> cost(MapResult map, Optional<Long> units) {
        return units.map(cost -> Figures.cost(map, cost));
    }

    private static Optional<String> text(String text) {
        return text.isEmpty() ? Optional.empty() : Optional.of(text);
    }

    private static Optional<BigDecimal> millis(Result result, ToDoubleFunction<Timing> time) {
        return result.timing().map(timing -> Figures.rounded(time.applyAsDouble(timing), 4));
    }
}
