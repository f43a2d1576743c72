package dev.keymaze.lab.batch;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.math.LongMath;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Outcome.Limit;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs work on a thread of its own, and stops waiting if it overruns. Java cannot kill a thread, so one that ignores
 * its interrupt is left behind, as a daemon that does not keep the process alive. For one caller at a time.
 *
 * <p>Whatever the work throws comes back in an {@link ExecutionException}. Interrupting the caller interrupts the work,
 * which then has a moment to return what it has.
 */
public final class Watchdog implements AutoCloseable {
    /** A solver that heeds its limit can still be late by a collection of a full heap. */
    private static final Duration LEAST_GRACE = Duration.ofSeconds(1);

    private static final int MILLIS_TO_STOP = 400;

    private final ExecutorService executor;
    private volatile @Nullable Thread busy;
    private long spentNanos;

    /** Creates one whose thread will have this in its name. */
    public Watchdog(String name) {
        executor = Executors.newSingleThreadExecutor(work -> {
            Thread thread = new Thread(work, "keymaze-" + name);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** Reads a map, which never looks at the clock, and gives up once all the work so far has used up the time. */
    public <T> T read(Limits limits, Callable<T> work) throws ExecutionException, TimeoutException {
        return await(left(limits).toNanos(), work, " while the map was being read");
    }

    /** {@linkplain #run Runs} a search, with the limits that all the work so far has left it. */
    public <T> T search(Limits limits, Function<Limits, T> work) throws ExecutionException, TimeoutException {
        Limits left = limits.withTimeout(left(limits));
        return run(left.timeout(), () -> work.apply(left));
    }

    /** Runs work that should keep to a time limit, and gives up if it is late by half that, and at least a second. */
    public <T> T run(Duration limit, Callable<T> work) throws ExecutionException, TimeoutException {
        long nanos = NANOSECONDS.convert(limit);
        long grace = Math.max(LEAST_GRACE.toNanos(), nanos / 2);
        return await(LongMath.saturatedAdd(nanos, grace), work, ", and the solver did not stop");
    }

    private Duration left(Limits limits) {
        return Duration.ofNanos(Math.max(0, NANOSECONDS.convert(limits.timeout()) - spentNanos));
    }

    private <T> T await(long patience, Callable<T> work, String lateness) throws ExecutionException, TimeoutException {
        FutureTask<T> task = new FutureTask<>(() -> {
            busy = Thread.currentThread();
            try {
                return Objects.requireNonNull(work.call());
            } finally {
                busy = null;
            }
        });
        if (patience == Long.MAX_VALUE) {
            // With no limit there is nothing to watch for, and a small map is solved before a thread has started.
            task.run();
            return Objects.requireNonNull(Uninterruptibles.getUninterruptibly(task));
        }
        long began = System.nanoTime();
        executor.execute(task);
        try {
            try {
                return task.get(patience, NANOSECONDS);
            } catch (InterruptedException e) {
                Optional.ofNullable(busy).ifPresent(Thread::interrupt);
                Thread.currentThread().interrupt();
                return Objects.requireNonNull(Uninterruptibles.getUninterruptibly(task, LEAST_GRACE));
            }
        } catch (TimeoutException e) {
            Limit limit = Thread.currentThread().isInterrupted() ? Limit.INTERRUPTED : Limit.TIME;
            throw new TimeoutException(limit.reason() + lateness);
        } finally {
            task.cancel(true);
            spentNanos += System.nanoTime() - began;
        }
    }

    /** Gives work that was given up on a moment to heed its interrupt. This allocates nothing, as the heap may be full. */
    public void awaitIdle() throws InterruptedException {
        for (int waited = 0; isBusy() && waited < MILLIS_TO_STOP; waited++) {
            Thread.sleep(1);
        }
    }

    /** Returns whether work that was given up on has still not ended. */
    public boolean isBusy() {
        return busy != null;
    }

    /** Returns whether such work is using a processor, and not just waiting. */
    public boolean isSpinning() {
        Thread thread = busy;
        return thread != null && thread.getState() == Thread.State.RUNNABLE;
    }

    @Override
    public void close() {
        executor.shutdownNow();
    }
}
