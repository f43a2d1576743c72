package dev.keymaze.benchmarks;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** Prints results as they come, and then their geometric means. Both ratios say how far ahead the first contender is. */
final class Table {
    private final PrintWriter out;
    private final String format;
    private final List<List<Measurement>> resultsByMap = new ArrayList<>();

    Table(PrintWriter out, int mapWidth) {
        this.out = out;
        this.format = "%-" + Math.max(mapWidth, 24) + "s  %-13s %11s %11s %8s %11s %10s %8s%n";
        print("map", "contender", "cost", "ms", "ratio", "states", "M states/s", "ratio");
    }

    /** Adds each contender's result on one map. */
    void add(List<Measurement> results) {
        resultsByMap.add(results);
        Measurement first = results.get(0);
        for (Measurement result : results) {
            print(
                    result.map(),
                    result.contender(),
                    verdict(result),
                    number(1e3 * result.secondsToAnswer()),
                    number(result.secondsToAnswer() / first.secondsToAnswer()),
                    result.states(),
                    number(result.statesPerSecond() / 1e6),
                    number(first.statesPerSecond() / result.statesPerSecond()));
        }
    }

    /** Each mean is over the maps that have the figure, so a ratio's is over those where both contenders have it. */
    void printMeans() {
        out.println();
        for (int i = 0; i < resultsByMap.get(0).size(); i++) {
            int at = i;
            long answered = resultsByMap.stream()
                    .filter(results -> results.get(at).answer().isPresent())
                    .count();
            print(
                    "geometric mean",
                    resultsByMap.get(0).get(at).contender(),
                    answered + " of " + resultsByMap.size(),
                    mean(results -> 1e3 * results.get(at).secondsToAnswer()),
                    mean(results ->
                            results.get(at).secondsToAnswer() / results.get(0).secondsToAnswer()),
                    "",
                    mean(results -> results.get(at).statesPerSecond() / 1e6),
                    mean(results ->
                            results.get(0).statesPerSecond() / results.get(at).statesPerSecond()));
        }
    }

    /** Returns the maps on which two contenders gave different answers. */
    List<String> disagreements() {
        return resultsByMap.stream()
                .filter(Table::disagree)
                .map(results -> results.get(0).map())
                .toList();
    }

    private static boolean disagree(List<Measurement> results) {
        return results.stream()
                        .flatMapToLong(result -> result.answer().stream())
                        .distinct()
                        .count()
                > 1;
    }

    private String mean(ToDoubleFunction<List<Measurement>> figure) {
        return number(Math.exp(resultsByMap.stream()
                .mapToDouble(figure)
                .filter(Double::isFinite)
                .map(Math::log)
                .average()
                .orElse(Double.NaN)));
    }

    private static String verdict(Measurement result) {
        return result.answer().isPresent() ? Long.toString(result.answer().getAsLong()) : result.excuse();
    }

    private static String number(double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, value < 1 ? "%.4f" : "%.2f", value);
    }

    private void print(Object... cells) {
        out.printf(Locale.ROOT, format, cells).flush();
    }
}
