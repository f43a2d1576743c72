package dev.keymaze.cli;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solvers;
import java.util.OptionalLong;

/**
 * How a search ended, as the commands put it.
 *
 * @param word for scripts
 * @param reason for people, and empty if the search gave an answer
 */
record Verdict(Status status, String word, String reason, boolean outOfMemory) {
    static Verdict of(Outcome outcome, Maze maze, Solvers solvers) {
        if (outcome instanceof Outcome.LimitReached limit) {
            boolean memory = limit.limit() == Outcome.Limit.MEMORY;
            OptionalLong best =
                    limit.best().stream().mapToLong(Outcome.Candidate::cost).findFirst();
            String reason = limit.limit().reason() + " (" + BoundsDisplay.describe(limit.lowerBound(), best) + ")";
            return new Verdict(Status.LIMIT, "limit", memory ? reason + "; " + Failure.MORE_MEMORY : reason, memory);
        }
        if (outcome instanceof Outcome.Unsupported refusal) {
            String reason = solvers.bestFor(maze)
                    .map(other -> refusal.stats().solver() + " does not take this map: " + refusal.reason()
                            + "; --solver " + other.name() + " does")
                    .orElse(refusal.reason());
            return new Verdict(Status.UNSUPPORTED, "unsupported", reason, false);
        }
        return new Verdict(Status.OK, outcome instanceof Outcome.Solved ? "solved" : "no-route", "", false);
    }

    static Verdict of(Failure failure) {
        String word = switch (failure.status()) {
            case INVALID -> "invalid";
            case LIMIT -> "limit";
            default -> "error";
        };
        return new Verdict(failure.status(), word, failure.reason(), failure.isOutOfMemory());
    }
}
