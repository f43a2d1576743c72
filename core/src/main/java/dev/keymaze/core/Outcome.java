package dev.keymaze.core;

import java.util.List;
import java.util.Optional;

/** How a search ended. Only {@link Solved} and {@link NoRoute} are proven answers. */
public sealed interface Outcome {
    /** Returns what the search took. */
    Stats stats();

    /** Returns the cheapest route that the search found, proven or not. */
    default Optional<Candidate> best() {
        if (this instanceof Solved solved) {
            return Optional.of(new Candidate(solved.cost(), solved.route()));
        }
        return this instanceof Found found ? Optional.of(new Candidate(found.cost(), found.route())) : Optional.empty();
    }

    /** Returns the cost that no route is under, as far as the search proved: {@link Long#MAX_VALUE} if there is none. */
    default long lowerBound() {
        if (this instanceof Solved solved) {
            return solved.cost();
        }
        return this instanceof NoRoute ? Long.MAX_VALUE : 0;
    }

    /**
     * A cheapest route.
     *
     * @param cost its total cost
     * @param route every cell entered, the start included
     * @param keys the key names, in the order picked up
     * @param stats what the search took
     */
    record Solved(long cost, Route route, List<String> keys, Stats stats) implements Outcome {
        /** Copies the keys. */
        public Solved {
            keys = List.copyOf(keys);
        }
    }

    /**
     * A legal route that is not proven cheapest, from a solver that {@linkplain Solver#promisedRatio() proves less}.
     *
     * @param cost its total cost
     * @param route every cell entered, the start included
     * @param keys the key names, in the order picked up
     * @param lowerBound no route costs less
     * @param stats what the search took
     */
    record Found(long cost, Route route, List<String> keys, long lowerBound, Stats stats) implements Outcome {
        /** Copies the keys. */
        public Found {
            keys = List.copyOf(keys);
        }
    }

    /**
     * No route meets the goal.
     *
     * @param stats what the search took
     */
    record NoRoute(Stats stats) implements Outcome {}

    /**
     * A limit ended the search before it had an answer.
     *
     * @param limit which limit
     * @param lowerBound no route costs less
     * @param best the cheapest route found so far, if any
     * @param stats what the search took
     */
    record LimitReached(Limit limit, long lowerBound, Optional<Candidate> best, Stats stats) implements Outcome {}

    /**
     * The solver does not take this map.
     *
     * @param reason why not
     * @param stats names the solver
     */
    record Unsupported(String reason, Stats stats) implements Outcome {}

    /**
     * A legal route to the goal that may not be the cheapest.
     *
     * @param cost its total cost
     * @param route every cell entered, the start included
     */
    record Candidate(long cost, Route route) {}

    /** What can end a search early. */
    enum Limit {
        /** {@link Limits#timeout()}. */
        TIME("the time limit was reached"),
        /** {@link Limits#maxStates()}. */
        STATES("the limit on states was reached"),
        /** {@link Limits#maxBytes()}, or the heap. */
        MEMORY("the memory limit was reached"),
        /** The thread was interrupted. It still is. */
        INTERRUPTED("the search was interrupted");

        private final String reason;

        Limit(String reason) {
            this.reason = reason;
        }

        /** Returns what happened, as a phrase. */
        public String reason() {
            return reason;
        }
    }
}
