package dev.keymaze.lab.compare;

import com.google.common.math.Quantiles;
import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.List;

/**
 * The wall-clock times of a solver's runs on one map, in milliseconds.
 *
 * @param runs how many were timed
 * @param median their median
 * @param spread their median distance from the median
 * @param min the shortest
 * @param max the longest
 * @param setUp the work that later searches of the same cells are spared, which the other times leave out
 * @param disturbed whether a hung solver was using a processor meanwhile, so that these may be too high
 */
public record Timing(int runs, double median, double spread, double min, double max, double setUp, boolean disturbed) {
    static Timing of(List<Double> millis, double setUp, boolean disturbed) {
        double[] times = Doubles.toArray(millis);
        double median = Quantiles.median().compute(times);
        double[] distances =
                Arrays.stream(times).map(time -> Math.abs(time - median)).toArray();
        double spread = Quantiles.median().compute(distances);
        return new Timing(times.length, median, spread, Doubles.min(times), Doubles.max(times), setUp, disturbed);
    }
}
