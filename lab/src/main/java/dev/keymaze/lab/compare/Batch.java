package dev.keymaze.lab.compare;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solver;
import java.time.Duration;
import java.util.Objects;

/**
 * Runs of one solver back to back, as a single run of microseconds would time little but a cold cache.
 *
 * @param outcome the last run's
 * @param claim what all the runs say
 * @param millis the mean time of a run, less the replay that follows each
 */
record Batch(Outcome outcome, Claim claim, double millis) {
    /** Runs a solver once, and again until some time has passed or it gives no answer. */
    static Batch run(Solver solver, Maze maze, Limits limits, Duration atLeast) throws Claim.Refuted {
        long began = System.nanoTime();
        long solving = 0;
        Claim claim = Claim.NOTHING;
        for (int runs = 1; ; runs++) {
            long before = System.nanoTime();
            Outcome outcome = solver.solve(maze, limits);
            long after = System.nanoTime();
            solving += after - before;
            Objects.requireNonNull(outcome.stats(), "its outcome has no stats");
            claim = claim.and(Claim.of(maze, outcome));
            if (after - began >= atLeast.toNanos() || !isAnswer(outcome)) {
                return new Batch(outcome, claim, solving / 1e6 / runs);
            }
        }
    }

    static boolean isAnswer(Outcome outcome) {
        return outcome instanceof Outcome.Solved || outcome instanceof Outcome.NoRoute;
    }
}
