package dev.keymaze.lab.compare;

import com.google.common.base.Ascii;

/** How a solver fared on a map. */
public enum Status {
    /** It found a legal route, and no solver found a cheaper one. */
    SOLVED,
    /** It found that there is no route, and no solver found one. */
    NO_ROUTE,
    /** It stopped at a limit on time, states or memory. */
    LIMIT,
    /** It does not take the map. */
    UNSUPPORTED,
    /** Its route is illegal or does not cost what it says, or a legal route disproves its answer or its lower bound. */
    WRONG,
    /** It threw. */
    FAILED,
    /** It ran on past the time limit, and was interrupted. */
    HUNG,
    /** It was not started, because it is still running on an earlier map. */
    SKIPPED,
    /** The map could not be read, so no solver ran. */
    INVALID;

    /** Returns whether this is an answer: a cheapest route, or that there is none. */
    public boolean isAnswer() {
        return this == SOLVED || this == NO_ROUTE;
    }

    /** Returns the word that reports use, such as {@code no-route}. */
    @Override
    public String toString() {
        return Ascii.toLowerCase(name()).replace('_', '-');
    }
}
