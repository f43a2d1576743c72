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
        return between(
                inUnits(maze, cost.subtract(slack), RoundingMode.CEILING),
                inUnits(maze, cost.add(slack), RoundingMode.FLOOR));
    }

    /** Turns a cost in print into the maze's unit. */
    static long inUnits(Maze maze, BigDecimal cost, RoundingMode rounding) {
        return cost.multiply(BigDecimal.valueOf(maze.moves().unit()))
                .setScale(0, rounding)
                .min(BigDecimal.valueOf(NO_ROUTE - 1))
                .longValueExact();
    }

    /** Replays the outcome's route, if it has one. Refuses one that is illegal, or does not cost what the solver said. */
    static Claim of(Maze maze, Outcome outcome) throws Refuted {
        long said = outcome.best().map(Outcome.Candidate::cost).orElse(NO_ROUTE);
        long cost = outcome.best()
                .map(best -> maze.replay(best.route()).asSolution().cost())
                .orElse(NO_ROUTE);
        if (cost != said) {
            throw new Refuted(
                    "it says that its route costs " + maze.length(said).toPlainString() + ", but it costs "
                            + maze.length(cost).toPlainString());
        }
        return new Claim(outcome.lowerBound(), cost, cost, outcome instanceof Outcome.Found ? cost : 0);
    }

    /** Returns what the two say together. */
    Claim and(Claim other) {
        return new Claim(
                Math.max(lower, other.lower),
                Math.min(upper, other.upper),
                Math.min(replayed, other.replayed),
                Math.max(dearest, other.dearest));
    }

    /** A legal route does not cost what the solver said. */
    static final class Refuted extends Exception {
        Refuted(String reason) {
            super(reason);
        }
    }
}
