package dev.keymaze.benchmarks;

import dev.keymaze.core.Outcome;
import java.util.OptionalLong;

/**
 * How one contender did on one map.
 *
 * @param outcome what a first, untimed run gave
 * @param states how many states each timed run expanded
 * @param seconds the mean time of a timed run, or NaN if there was none
 */
record Result(String map, String contender, Outcome outcome, long states, double seconds) {
    /** Returns the cost, or -1 for no route; or nothing if the contender gave no answer. */
    OptionalLong answer() {
        if (outcome instanceof Outcome.Solved solved) {
            return OptionalLong.of(solved.cost());
        }
        return outcome instanceof Outcome.NoRoute ? OptionalLong.of(-1) : OptionalLong.empty();
    }

    /** Returns the time that an answer takes, or NaN if there was none. */
    double secondsToAnswer() {
        return answer().isPresent() ? seconds : Double.NaN;
    }

    double statesPerSecond() {
        return states == 0 ? Double.NaN : states / seconds;
    }
}
