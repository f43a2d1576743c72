package dev.keymaze.lab.report;

import com.google.common.base.CaseFormat;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Stats;
import dev.keymaze.lab.compare.MapResult;
import dev.keymaze.lab.compare.Result;
import dev.keymaze.lab.compare.Timing;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * A field of a result, as data.
 *
 * @param name its name in CSV
 * @param value gives text, a number or a boolean, or nothing if the field does not apply
 */
record Column(String name, BiFunction<MapResult, Result, Optional<?>> value) {
    /** In the order of the CSV's columns. */
    static final List<Column> ALL = List.of(
            new Column("map", (map, result) -> text(map.name())),
            new Column("solver", (map, result) -> text(result.solver())),
            new Column("status", (map, result) -> text(result.status().toString())),
            cost("cost", result -> result.cost().stream().boxed().findAny()),
            counter("expanded", Stats::expanded),
            counter("generated", Stats::generated),
            time("median_ms", Timing::median),
            time("spread_ms", Timing::spread),
            time("min_ms", Timing::min),
            time("max_ms", Timing::max),
            new Column("runs", (map, result) -> result.timing().map(Timing::runs)),
            counter("peak_bytes", Stats::peakBytes),
            cost("lower_bound", Column::lowerBound),
            cost("best_cost", Column::bestCost),
            new Column("state_unit", (map, result) -> text(result.stateUnit())),
            new Column("disturbed", (map, result) -> result.timing().map(Timing::disturbed)),
            new Column("reason", (map, result) -> text(result.reason())),
            new Column("jvm", (map, result) -> text(Machine.JVM)),
            new Column("hardware", (map, result) -> text(Machine.HARDWARE)),
            new Column("rows", (map, result) -> map.maze().map(Maze::rows)),
            new Column("columns", (map, result) -> map.maze().map(Maze::columns)),
            new Column("keys", (map, result) -> map.maze().map(Maze::keys).map(List::size)),
            new Column("cost_ratio", (map, result) -> Figures.ratioAsData(result.costRatio())),
            new Column(
                    "set_up_ms", (map, result) -> millis(result, Timing::setUp).filter(ms -> ms.signum() > 0)));

    static Column named(String name) {
        return ALL.stream().filter(column -> column.name.equals(name)).findAny().orElseThrow();
    }

    String jsonName() {
        return CaseFormat.LOWER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, name);
    }

    /** Returns a solver's counters, unless it never searched. */
    static Optional<Stats> stats(Result result) {
        return result.timing().flatMap(timed -> result.outcome()).map(Outcome::stats);
    }

    /** Returns the lower bound of a solver that proved no answer. */
    static Optional<Long> lowerBound(Result result) {
        return result.outcome()
                .filter(outcome -> outcome instanceof Outcome.Found || outcome instanceof Outcome.LimitReached)
                .map(Outcome::lowerBound);
    }

    /** Returns the cost of a solver's best route when it met a limit. */
    static Optional<Long> bestCost(Result result) {
        Optional<Outcome> stopped = result.outcome().filter(Outcome.LimitReached.class::isInstance);
        return stopped.flatMap(Outcome::best).map(Outcome.Candidate::cost);
    }

    static Optional<BigDecimal> millis(Result result, ToDoubleFunction<Timing> time) {
        return result.timing().map(timing -> Figures.rounded(time.applyAsDouble(timing), 4));
    }

    private static Column cost(String name, Function<Result, Optional<Long>> units) {
        return new Column(name, (map, result) -> units.apply(result).map(cost -> Figures.cost(map, cost)));
    }

    private static Column counter(String name, Function<Stats, Long> counter) {
        return new Column(name, (map, result) -> stats(result).map(counter));
    }

    private static Column time(String name, ToDoubleFunction<Timing> time) {
        return new Column(name, (map, result) -> millis(result, time));
    }

    private static Optional<String> text(String text) {
        return text.isEmpty() ? Optional.empty() : Optional.of(text);
    }
}
