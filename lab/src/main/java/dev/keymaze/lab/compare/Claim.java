package dev.keymaze.lab.compare;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Outcome.Candidate;
import dev.keymaze.core.Replay;
import java.util.Optional;

/**
 * What a solver's outcomes say of the least cost. The upper bound is proven by a replayed route, so whoever claims a
 * lower bound above any upper bound is wrong: a disagreement needs no vote.
 *
 * @param lower no route is said to cost less; {@link #NO_ROUTE} if none is said to exist
 * @param upper the cost of a legal route; {@link #NO_ROUTE} if none was given
 */
record Claim(long lower, long upper) {
    static final long NO_ROUTE = Long.MAX_VALUE;
    static final Claim NOTHING = new Claim(0, NO_ROUTE);

    /** A legal route does not cost what the solver said. */
    static final class Refuted extends Exception {
        Refuted(String reason) {
            super(reason);
        }
    }

    /** Replays the outcome's route, if it has one. */
    static Claim of(Maze maze, Outcome outcome) throws Refuted {
        Optional<Candidate> route = routeOf(outcome);
        long upper = route.isPresent() ? replayedCost(maze, route.get()) : NO_ROUTE;
        if (outcome instanceof Outcome.LimitReached limit) {
            return new Claim(limit.lowerBound(), upper);
        }
        return outcome instanceof Outcome.Unsupported ? NOTHING : new Claim(upper, upper);
    }

    static Optional<Candidate> routeOf(Outcome outcome) {
        if (outcome instanceof Outcome.Solved solved) {
            return Optional.of(new Candidate(solved.cost(), solved.route()));
        }
        return outcome instanceof Outcome.LimitReached limit ? limit.best() : Optional.empty();
    }

    private static long replayedCost(Maze maze, Candidate candidate) throws Refuted {
        Replay.Legal legal = maze.replay(candidate.route()).asSolution();
        if (legal.cost() != candidate.cost()) {
            throw new Refuted("it says that its route costs " + candidate.cost() + ", but it costs " + legal.cost());
        }
        return legal.cost();
    }

    /** Returns what the two say together. */
    Claim and(Claim other) {
        return new Claim(Math.max(lower, other.lower), Math.min(upper, other.upper));
    }
}
