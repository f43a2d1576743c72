package dev.keymaze.cli;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Outcome;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;

/** The time that one map has left. Reading it and searching it draw on the same allowance. */
final class Deadline {
    /** How long a search that is out of time has to hand in its bounds, before it is taken to have hung. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private final Limits limits;
    private Duration left;

    Deadline(Limits limits) {
        this.limits = limits;
        this.left = limits.timeout();
    }

    /**
     * Counts the program's start-up against the time, as a user with a stopwatch would. It takes at most a fifth, so
     * that a short limit still leaves time to search.
     */
    Deadline since(long startNanos) {
        left = left.minusNanos(Math.min(System.nanoTime() - startNanos, left.toNanos() / 5));
        return this;
    }

    /** Runs work that never looks at the clock, and abandons it when the time is up. */
    <T> T read(Supplier<T> work) {
        return spend(work, Duration.ZERO);
    }

    /** Runs work that should keep to the limits that it is given. */
    <T> T search(Function<Limits, T> work) {
        Limits remaining = limits.withTimeout(left);
        return spend(() -> work.apply(remaining), GRACE);
    }

    private <T> T spend(Supplier<T> work, Duration grace) {
        if (limits.timeout().equals(Limits.NONE.timeout())) {
            return work.get();
        }
        long began = System.nanoTime();
        FutureTask<T> task = new FutureTask<>(work::get);
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(TimeUnit.NANOSECONDS.convert(left.plus(grace)), TimeUnit.NANOSECONDS);
        } catch (ExecutionException e) {
            throw Failure.of(e);
        } catch (TimeoutException e) {
            String stage = grace.isZero() ? " while the map was being read" : ", and the solver did not stop";
            throw new Failure(Status.LIMIT, Outcome.Limit.TIME.reason() + stage);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure(Status.LIMIT, Outcome.Limit.INTERRUPTED.reason());
        } finally {
            task.cancel(true);
            left = Duration.ofNanos(Math.max(0, left.toNanos() - (System.nanoTime() - began)));
        }
    }
}
