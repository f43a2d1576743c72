package dev.keymaze.lab.compare;

import com.google.common.base.Ascii;
import dev.keymaze.core.Outcome;

/** How a solver fared on a map. */
public enum Status {
    /** It found a legal route, and no solver found a cheaper one. */
    SOLVED,
    /** It found that there is no route, and no solver found one. */
    NO_ROUTE,
    /** It found a legal route, and does not claim that it is the cheapest. */
    FOUND,
    /** It stopped at a limit on time, states or memory. */
    LIMIT,
    /** It does not take the map. */
    UNSUPPORTED,
    /** Its route is illegal or does not cost what it says, or its answer, lower bound or promise is disproved. */
    WRONG,
    /** It threw or, as a program, crashed or printed no answer. */
    FAILED,
    /** It ran on past the time limit, and was interrupted. */
    HUNG,
    /** It was not started, because it is still running on an earlier map. */
    SKIPPED,
    /** The map could not be read, so no solver ran. */
    INVALID;

    /** Returns what an outcome says of itself, before it is checked. */
    public static Status of(Outcome outcome) {
        if (outcome instanceof Outcome.Solved) {
            return SOLVED;
        } else if (outcome instanceof Outcome.NoRoute) {
            return NO_ROUTE;
        } else if (outcome instanceof Outcome.Found) {
            return FOUND;
        }
        return outcome instanceof Outcome.LimitReached ? LIMIT : UNSUPPORTED;
    }

    /** Returns whether this is an answer: a cheapest route, or that there is none. */
    public boolean isAnswer() {
        return this == SOLVED || this == NO_ROUTE;
    }

    /** Returns whether the solver did all that it sets out to: it answered, or found a route. */
    public boolean isFinished() {
        return isAnswer() || this == FOUND;
    }

    /** Returns whether this shows a mistake in the solver or the program. */
    public boolean isFault() {
        return this == WRONG || this == FAILED;
    }

    /** Returns the word that reports use, such as {@code no-route}. */
    @Override
    public String toString() {
        return Ascii.toLowerCase(name()).replace('_', '-');
    }
}
