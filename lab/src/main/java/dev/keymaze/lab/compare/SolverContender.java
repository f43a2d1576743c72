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
final class SolverContender extends Contender {
    /** Garbage on this scale is collected at once, or else the next solver would pay for it. */
    private static final long MUCH_GARBAGE = 64 << 20;

    private final Solver solver;
    private final Watchdog watchdog;

    SolverContender(Solver solver) {
        super(solver.name(), solver.stateUnit(), solver.promisedRatio());
        this.solver = solver;
        this.watchdog = new Watchdog(name);
    }

    @Override
    Attempt run(TestCase map, Limits limits, Duration atLeast) throws InterruptedException {
        if (watchdog.isBusy()) {
            return Attempt.of(Status.SKIPPED, "it is still running on an earlier map");
        }
        try {
            Attempt attempt =
                    watchdog.run(limits.timeout().plus(atLeast), () -> backToBack(map.maze(), limits, atLeast));
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            if (attempt.outcome().map(Outcome::stats).map(Stats::peakBytes).orElse(0L) >= MUCH_GARBAGE) {
                System.gc();
            }
            return attempt;
        } catch (TimeoutException | OutOfMemoryError e) {
            // The solver may leave no room even for the exception that says it is late.
            watchdog.awaitIdle();
            String then = watchdog.isBusy() ? "an interrupt" : "was interrupted";
            return Attempt.of(Status.HUNG, "it ignored the time limit, and " + then);
        } catch (ExecutionException e) {
            return threw(Objects.requireNonNull(e.getCause()));
        }
    }

    /** A single run of microseconds would time little but a cold cache. The replay after each is off the clock. */
    private Attempt backToBack(Maze maze, Limits limits, Duration atLeast) {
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
            Claim own = Claim.of(maze, outcome);
            if (own.upper() != own.replayed()) {
                String said = "it says that its route costs "
                        + maze.length(own.upper()).toPlainString();
                return Attempt.of(
                        Status.WRONG,
                        said + ", but it costs " + maze.length(own.replayed()).toPlainString());
            }
            claim = claim.and(own);
            if (after - began >= atLeast.toNanos() || !Status.of(outcome).isFinished()) {
                return attemptOf(outcome, claim, solving / 1e6 / runs, settingUp / 1e6);
            }
        }
    }

    private static Attempt attemptOf(Outcome outcome, Claim claim, double millis, double setUpMillis) {
        Status status = Status.of(outcome);
        boolean givesRoute = status == Status.SOLVED || status == Status.FOUND;
        OptionalLong cost =
                givesRoute ? OptionalLong.of(outcome.best().orElseThrow().cost()) : OptionalLong.empty();
        OptionalDouble time = status == Status.UNSUPPORTED ? OptionalDouble.empty() : OptionalDouble.of(millis);
        return new Attempt(status, reasonOf(outcome), claim, cost, Optional.of(outcome), time, setUpMillis);
    }

    private static String reasonOf(Outcome outcome) {
        if (outcome instanceof Outcome.LimitReached limit) {
            return limit.limit().reason();
        }
        return outcome instanceof Outcome.Unsupported refusal ? refusal.reason() : "";
    }

    private Attempt threw(Throwable fault) {
        Throwable cause = Objects.requireNonNullElse(fault.getCause(), fault);
        if (cause instanceof IllegalRouteException) {
            return Attempt.of(Status.WRONG, String.valueOf(cause.getMessage()));
        } else if (cause instanceof OutOfMemoryError) {
            return Attempt.of(Status.LIMIT, Outcome.Limit.MEMORY.reason());
        }
        PluginException blamed = PluginException.blame(solver, fault);
        return Attempt.of(Status.FAILED, String.valueOf(blamed.getMessage()));
    }

    @Override
    boolean isSpinning() {
        return watchdog.isSpinning();
    }

    @Override
    public void close() {
        watchdog.close();
    }
}
