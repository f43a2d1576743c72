package dev.keymaze.benchmarks;

import dev.keymaze.core.Outcome;
import java.util.OptionalLong;

/**
 * How one contender did on one map.
 *
 * @param answer the cost, or -1 for no route; or nothing if the contender gave no answer
 * @param excuse why it gave none
 * @param states how many states each timed run expanded
 * @param seconds the mean time of a timed run, or NaN if there was none
 */
record Measurement(String map, String contender, OptionalLong answer, String excuse, long states, double seconds) {
    static final String UNSUPPORTED = "unsupported";
    static final String UNFINISHED = "unfinished";

    /** Takes the answer from the outcome of a first, untimed run. */
    Measurement(String map, String contender, Outcome outcome, long states, double seconds) {
        this(
                map,
                contender,
                answerOf(outcome),
                outcome instanceof Outcome.Unsupported ? UNSUPPORTED : UNFINISHED,
                states,
                seconds);
    }

    static Measurement without(String map, String contender, String excuse) {
        return new Measurement(map, contender, OptionalLong.empty(), excuse, 0, Double.NaN);
    }

    private static OptionalLong answerOf(Outcome outcome) {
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
