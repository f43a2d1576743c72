package dev.keymaze.lab.compare;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.math.LongMath;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Runs one solver's work on a thread of its own, and stops waiting if it overruns. Java cannot kill a thread, so one
 * that ignores its interrupt is left behind, as a daemon that does not keep the process alive.
 */
final class Watchdog implements AutoCloseable {
    /** A solver that heeds its limit can still be late by a collection of a full heap. */
    private static final Duration LEAST_GRACE = Duration.ofSeconds(1);

    private static final long FIRST_WAIT_NANOS = Duration.ofMillis(400).toNanos();
    private static final long LONGEST_WAIT_NANOS = Duration.ofMinutes(2).toNanos();
    private static final long NOTABLE_GROWTH = 2 << 20;

    private final ExecutorService executor;
    private volatile @Nullable Thread busy;

    Watchdog(String solver) {
        executor = Executors.newSingleThreadExecutor(work -> {
            Thread thread = new Thread(work, "keymaze-" + solver);
            thread.setDaemon(true);
            return thread;
        });
    }

    /**
     * Returns what the work returns, or nothing if it is well past its time limit.
     *
     * @throws ExecutionException if it throws anything at all
     */
    <T> Optional<T> run(Duration limit, Callable<T> work) throws ExecutionException, InterruptedException {
        long nanos = NANOSECONDS.convert(limit);
        long patience = LongMath.saturatedAdd(nanos, Math.max(LEAST_GRACE.toNanos(), nanos / 2));
        Future<T> future = executor.submit(() -> {
            busy = Thread.currentThread();
            try {
                return work.call();
            } finally {
                busy = null;
            }
        });
        try {
            return Optional.of(future.get(patience, NANOSECONDS));
        } catch (TimeoutException | OutOfMemoryError e) {
            // The work may leave no room even for the exception that says it is late.
            future.cancel(true);
            awaitIdle();
            return Optional.empty();
        }
    }

    /**
     * Gives interrupted work a moment to end, and longer while it is filling the heap: it will run out by itself, and
     * whatever ran beside it would run out too. This allocates nothing.
     */
    private void awaitIdle() throws InterruptedException {
        long giveUp = System.nanoTime() + LONGEST_WAIT_NANOS;
        long held = 0;
        for (long window = FIRST_WAIT_NANOS; isBusy() && giveUp - System.nanoTime() > 0; window *= 2) {
            long until = System.nanoTime() + Math.min(window, giveUp - System.nanoTime());
            while (isBusy() && until - System.nanoTime() > 0) {
                Thread.sleep(10);
            }
            Runtime runtime = Runtime.getRuntime();
            runtime.gc();
            long holds = runtime.totalMemory() - runtime.freeMemory();
            if (holds < held + NOTABLE_GROWTH && holds < runtime.maxMemory() / 4 * 3) {
                return;
            }
            held = holds;
        }
    }

    /** Returns whether work that was given up on has still not ended. */
    boolean isBusy() {
        return busy != null;
    }

    /** Returns whether such work is using a processor, and not just waiting. */
    boolean isSpinning() {
        Thread thread = busy;
        return thread != null && thread.getState() == Thread.State.RUNNABLE;
    }

    @Override
    public void close() {
        executor.shutdownNow();
    }
}
