package dev.keymaze.lab.compare;

import dev.keymaze.core.Outcome;
import dev.keymaze.core.Route;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * One row of a comparison: one solver or program on one map.
 *
 * @param solver the solver's name; empty for an {@linkplain Status#INVALID invalid} map
 * @param stateUnit what the solver's counters count; empty for a program
 * @param status how it fared
 * @param reason why, or empty if there is no more to say
 * @param cost the cost that it gave as its answer, in the maze's unit
 * @param costRatio that over the cost of the best route that any solver found, unless it is wrong
 * @param outcome what a solver returned, if it did, right or wrong
 * @param timing its times, if it searched and returned
 */
public record Result(
        String solver,
        String stateUnit,
        Status status,
        String reason,
        OptionalLong cost,
        OptionalDouble costRatio,
        Optional<Outcome> outcome,
        Optional<Timing> timing) {

    static Result invalid(String reason) {
        OptionalLong noCost = OptionalLong.empty();
        OptionalDouble noRatio = OptionalDouble.empty();
        return new Result("", "", Status.INVALID, reason, noCost, noRatio, Optional.empty(), Optional.empty());
    }

    /** Returns whether this counts against its author: it is wrong or failed or, as a program, ran out of time. */
    public boolean isFailure() {
        return status.isFault() || (status == Status.LIMIT && stateUnit.isEmpty());
    }

    Result withHint(String hint) {
        String told = isFailure() && !hint.isEmpty() ? reason + ". " + hint : reason;
        return new Result(solver, stateUnit, status, told, cost, costRatio, outcome, timing);
    }

    /** Returns the route that the solver gave as its answer or, at a limit, as its best so far. */
    public Optional<Route> route() {
        return outcome.flatMap(Outcome::best).map(Outcome.Candidate::route);
    }
}
