package dev.keymaze.lab.compare;

import dev.keymaze.core.IllegalRouteException;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Stats;
import dev.keymaze.core.plugin.PluginException;
import dev.keymaze.lab.batch.Watchdog;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;

/** Runs a solver under a watchdog, and turns whatever it does into an {@link Attempt}. */
final class SolverContender implements Contender {
    /** Garbage on this scale is collected at once, or else the next solver would pay for it. */
    private static final long MUCH_GARBAGE = 64 << 20;

    private final Solver solver;
    private final Watchdog watchdog;

    SolverContender(Solver solver) {
        this.solver = solver;
        this.watchdog = new Watchdog(solver.name());
    }

    @Override
    public String name() {
        return solver.name();
    }

    @Override
    public String stateUnit() {
        return solver.stateUnit();
    }

    @Override
    public double promisedRatio() {
        return solver.promisedRatio();
    }

    @Override
    public Attempt run(TestCase map, Limits limits, Duration atLeast) throws InterruptedException {
        if (watchdog.isBusy()) {
            return Attempt.of(Status.SKIPPED, "it is still running on an earlier map");
        }
        try {
            Attempt attempt =
                    watchdog.run(limits.timeout().plus(atLeast), () -> backToBack(map.maze(), limits, atLeast));
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            if (attempt.outcome().orElseThrow().stats().peakBytes() >= MUCH_GARBAGE) {
                System.gc();
            }
            return attempt;
        } catch (TimeoutException | OutOfMemoryError e) {
            // The solver may leave no room even for the exception that says it is late.
            watchdog.awaitIdle();
            return Attempt.of(
                    Status.HUNG,
                    "it ignored the time limit, and " + (watchdog.isBusy() ? "an interrupt" : "was interrupted"));
        } catch (ExecutionException e) {
            return threw(Objects.requireNonNull(e.getCause()));
        }
    }

    /** A single run of microseconds would time little but a cold cache. The replay after each is off the clock. */
    private Attempt backToBack(Maze maze, Limits limits, Duration atLeast) throws Claim.Refuted {
        long began = System.nanoTime();
        long solving = 0;
        long settingUp = 0;
        Claim claim = Claim.NOTHING;
        for (int runs = 1; ; runs++) {
            long before = System.nanoTime();
            Outcome outcome = solver.solve(maze, limits);
            long after = System.nanoTime();
            Stats stats = Objects.requireNonNull(outcome.stats(), "its outcome has no stats");
            solving += after - before - stats.setUp().toNanos();
            settingUp += stats.setUp().plus(stats.borrowedSetUp()).toNanos();
            claim = claim.and(Claim.of(maze, outcome));
            Status status = Status.of(outcome);
            if (after - began >= atLeast.toNanos() || !status.isFinished()) {
                OptionalLong cost = status == Status.SOLVED || status == Status.FOUND
                        ? OptionalLong.of(outcome.best().orElseThrow().cost())
                        : OptionalLong.empty();
                OptionalDouble millis =
                        status == Status.UNSUPPORTED ? OptionalDouble.empty() : OptionalDouble.of(solving / 1e6 / runs);
                return new Attempt(
                        status, reasonOf(outcome), claim, cost, Optional.of(outcome), millis, settingUp / 1e6);
            }
        }
    }

    private static String reasonOf(Outcome outcome) {
        if (outcome instanceof Outcome.LimitReached limit) {
            return limit.limit().reason();
        }
        return outcome instanceof Outcome.Unsupported refusal ? refusal.reason() : "";
    }

    private Attempt threw(Throwable fault) {
        Throwable cause = Objects.requireNonNullElse(fault.getCause(), fault);
        if (cause instanceof Claim.Refuted || cause instanceof IllegalRouteException) {
            return Attempt.of(Status.WRONG, String.valueOf(cause.getMessage()));
        } else if (cause instanceof OutOfMemoryError) {
            return Attempt.of(Status.LIMIT, Outcome.Limit.MEMORY.reason());
        }
        return Attempt.of(
                Status.FAILED,
                String.valueOf(PluginException.blame(solver, fault).getMessage()));
    }

    @Override
    public boolean isSpinning() {
        return watchdog.isSpinning();
    }

    @Override
    public void close() {
        watchdog.close();
    }
}
