package dev.keymaze.lab.compare;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * What a contender, or a file, says of a map's least cost.
 *
 * @param lower no route is said to cost less; {@link #NO_ROUTE} if none is said to exist
 * @param upper some route is said to cost no more; {@link #NO_ROUTE} if nothing of the kind is said
 * @param replayed the cost of a route that came with it and is legal; {@link #NO_ROUTE} if there is none
 * @param dearest the cost of the dearest route that it gave as an unproven answer, or 0
 */
record Claim(long lower, long upper, long replayed, long dearest) {
    static final long NO_ROUTE = Long.MAX_VALUE;
    static final Claim NOTHING = between(0, NO_ROUTE);

    /** Returns a claim that no route backs up. */
    static Claim between(long lower, long upper) {
        return new Claim(lower, upper, NO_ROUTE, 0);
    }

    /** Returns the claim of a cost in print, which may be off by so much either way. */
    static Claim around(BigDecimal cost, BigDecimal slack, Maze maze) {
        long lower = inUnits(maze, cost.subtract(slack), RoundingMode.CEILING);
        return between(lower, inUnits(maze, cost.add(slack), RoundingMode.FLOOR));
    }

    /** Turns a cost in print into the maze's unit. */
    static long inUnits(Maze maze, BigDecimal cost, RoundingMode rounding) {
        BigDecimal units =
                cost.multiply(BigDecimal.valueOf(maze.moves().unit())).setScale(0, rounding);
        return units.min(BigDecimal.valueOf(NO_ROUTE - 1)).longValueExact();
    }

    /** Returns what a solver says, with the cost at which its route replays. An illegal route throws. */
    static Claim of(Maze maze, Outcome outcome) {
        if (outcome.best().isEmpty()) {
            return between(outcome.lowerBound(), NO_ROUTE);
        }
        Outcome.Candidate best = outcome.best().get();
        long replayed = maze.replay(best.route()).asSolution().cost();
        return new Claim(outcome.lowerBound(), best.cost(), replayed, outcome instanceof Outcome.Found ? replayed : 0);
    }

    /** Returns what the two say together. */
    Claim and(Claim other) {
        return new Claim(
                Math.max(lower, other.lower),
                Math.min(upper, other.upper),
                Math.min(replayed, other.replayed),
                Math.max(dearest, other.dearest));
    }
}
