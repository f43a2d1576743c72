package dev.keymaze.lab.compare;

import dev.keymaze.core.Outcome;
import dev.keymaze.core.Route;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One row of a comparison: one solver on one map.
 *
 * @param solver the solver's name; empty for an {@linkplain Status#INVALID invalid} map
 * @param stateUnit what the solver's counters count
 * @param status how it fared
 * @param reason why, unless it answered; otherwise empty
 * @param outcome what the solver returned, if it did, right or wrong
 * @param timing its times, if it searched and returned
 */
public record Result(
        String solver,
        String stateUnit,
        Status status,
        String reason,
        Optional<Outcome> outcome,
        Optional<Timing> timing) {

    /** Returns the cost that the solver gave as the least. */
    public OptionalLong cost() {
        return outcome.orElse(null) instanceof Outcome.Solved solved
                ? OptionalLong.of(solved.cost())
                : OptionalLong.empty();
    }

    /** Returns the route that the solver gave as the cheapest or, at a limit, as its best so far. */
    public Optional<Route> route() {
        return outcome.flatMap(Claim::routeOf).map(Outcome.Candidate::route);
    }
}
