package dev.keymaze.lab.compare;

import dev.keymaze.core.Outcome;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * What came of a contender's turn, before it is judged against the others.
 *
 * @param reason why there is no answer, or else empty
 * @param cost the cost that it gave as its answer
 * @param outcome what a solver returned
 * @param millis the time of one run, less any set-up; empty if there was no search to time
 * @param setUpMillis the time of work that later searches of the map are spared
 */
record Attempt(
        Status status,
        String reason,
        Claim claim,
        OptionalLong cost,
        Optional<Outcome> outcome,
        OptionalDouble millis,
        double setUpMillis) {

    /** Returns one that came to nothing. */
    static Attempt of(Status status, String reason) {
        return new Attempt(
                status, reason, Claim.NOTHING, OptionalLong.empty(), Optional.empty(), OptionalDouble.empty(), 0);
    }
}
