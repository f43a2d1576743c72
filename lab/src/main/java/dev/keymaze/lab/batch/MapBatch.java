package dev.keymaze.lab.batch;

import com.google.common.collect.Lists;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.io.MapEntry;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Runs a task on every map, on all cores, and reports the results in order. One failure does not stop the rest.
 *
 * <p>Maps that run together share the heap. One that runs out of memory is tried again with no other running, so a
 * map gets the same answer in company as alone.
 *
 * <p>Interrupting the caller interrupts the maps that have begun. Their results are reported, and no more begin.
 *
 * @param <R> what comes of one map
 */
public final class MapBatch<R> {
    private static final int THREADS = Runtime.getRuntime().availableProcessors();

    /** Half the heap is left for the mazes themselves, which no search counts. */
    private static final long SHARE = Runtime.getRuntime().maxMemory() / 2 / THREADS;

    /** Enough that one slow map seldom leaves a thread idle, and few enough that memory stays flat. */
    private static final int MOST_AHEAD = 32 * THREADS;

    private static final long TICK_MILLIS = 100;

    private final Limits limits;
    private final MapTask<R> task;
    private final ThreadPoolExecutor pool =
            new ThreadPoolExecutor(THREADS, THREADS, 1, TimeUnit.MINUTES, new LinkedBlockingQueue<>());
    private final Semaphore shares = new Semaphore(THREADS, true);

    /** A file of maps, not yet read. */
    public interface MapFile {
        /** Returns what results call it. */
        String name();

        /** Reads it, anew on each call. */
        List<MapEntry> entries();
    }

    /** A file, or one of the mazes that it lists. */
    private record Job(String name, boolean isListed, Callable<List<MapEntry>> entries) {}

    /** A result, or else the jobs that a file turned out to list. */
    private record Done<R>(@Nullable R result, List<Job> listed) {}

    private MapBatch(Limits limits, MapTask<R> task) {
        this.limits = limits;
        this.task = task;
        // A thread that waited for work for ever would set up the common fork-join pool, which slows a short run.
        pool.allowCoreThreadTimeOut(true);
    }

    /**
     * Runs a batch. The limits are for each map, and the time covers reading it.
     *
     * @throws ExecutionException if the task throws while it words a failure
     */
    public static <R> void run(List<? extends MapFile> files, Limits limits, MapTask<R> task)
            throws ExecutionException {
        // A class that first loads while another map has filled the heap is broken for good.
        task.failed("", new OutOfMemoryError());
        MapBatch<R> batch = new MapBatch<>(limits, task);
        List<Job> jobs = Lists.transform(files, file -> new Job(file.name(), false, file::entries));
        try {
            batch.runAll(jobs, jobs.size() == 1);
        } finally {
            if (batch.pool.isShutdown()) { // Only an interrupt has done that, and the caller should know.
                Thread.currentThread().interrupt();
            }
            batch.pool.shutdownNow();
        }
    }

    private void runAll(List<Job> jobs, boolean alone) throws ExecutionException {
        Queue<Future<Done<R>>> pending = new ArrayDeque<>();
        Iterator<Job> rest = jobs.iterator();
        for (Job oldest : jobs) {
            while (rest.hasNext() && pending.size() < MOST_AHEAD && !pool.isShutdown()) {
                Job job = rest.next();
                pending.add(pool.submit(() -> runJob(job, alone)));
            }
            Done<R> done = pending.isEmpty() ? null : await(oldest.name(), pending.remove());
            if (done == null) {
                return;
            } else if (done.result() == null) {
                runAll(done.listed(), false);
            } else {
                task.report(oldest.name(), done.result());
            }
        }
    }

    /** Returns null if an interrupt came before the job began. */
    private @Nullable Done<R> await(String map, Future<Done<R>> job) throws ExecutionException {
        while (!job.isCancelled()) {
            try {
                return job.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                task.waitingFor(map);
            } catch (InterruptedException e) {
                pool.shutdownNow().forEach(notBegun -> ((Future<?>) notBegun).cancel(false));
            } catch (OutOfMemoryError e) {
                // The map that filled the heap will say so.
            }
        }
        return null;
    }

    private Done<R> runJob(Job job, boolean alone) {
        try (Watchdog watchdog = new Watchdog(job.name())) {
            Done<R> done = attempt(job, watchdog, alone);
            boolean cramped = !alone && done.result() != null && task.ranOutOfMemory(done.result());
            return cramped && !pool.isShutdown() ? attempt(job, watchdog, true) : done;
        }
    }

    private Done<R> attempt(Job job, Watchdog watchdog, boolean alone) {
        Limits within = alone ? limits : limits.withMaxBytes(Math.min(SHARE, limits.maxBytes()));
        shares.acquireUninterruptibly(alone ? THREADS : 1);
        try {
            List<MapEntry> entries = watchdog.read(within, job.entries());
            if (entries.get(0).isListed() && !job.isListed()) {
                return new Done<>(
                        null, Lists.transform(entries, entry -> new Job(entry.name(), true, () -> List.of(entry))));
            }
            Maze maze = watchdog.read(within, entries.get(0)::maze);
            return new Done<>(watchdog.search(within, left -> task.run(job.name(), maze, left)), List.of());
        } catch (ExecutionException | TimeoutException | OutOfMemoryError e) {
            return new Done<>(task.failed(job.name(), Objects.requireNonNullElse(e.getCause(), e)), List.of());
        } finally {
            shares.release(alone ? THREADS : 1);
        }
    }
}
