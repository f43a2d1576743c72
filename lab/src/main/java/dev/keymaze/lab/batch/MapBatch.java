package dev.keymaze.lab.batch;

import com.google.common.collect.Lists;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.io.MapEntry;
import dev.keymaze.lab.batch.MapTask.Subject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a task on every map, on all cores, and hands over the results in order. One failure does not stop the rest.
 *
 * <p>Maps that run together share the heap. One that runs out of memory is tried again with no other running, so a
 * map gets the same answer in company as alone.
 *
 * <p>Interrupting the caller interrupts the maps that have begun. Their results are handed over, and no more begin.
 *
 * @param <R> what comes of one map
 */
public final class MapBatch<R> {
    private static final int THREADS = Runtime.getRuntime().availableProcessors();

    /** Half the heap is left for the mazes themselves, which no search counts. */
    private static final long SHARE = Runtime.getRuntime().maxMemory() / 2 / THREADS;

    /** Enough that one slow map seldom leaves a thread idle, and few enough that memory stays flat. */
    private static final int MOST_AHEAD = 32 * THREADS;

    private final Limits limits;
    private final MapTask<R> task;
    private final Consumer<R> results;
    private final ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    private final ReadWriteLock heap = new ReentrantReadWriteLock(true);

    /** A file of maps, not yet read. */
    public interface MapFile {
        /** Returns what results call it. */
        String name();

        /** Reads it, anew on each call. */
        List<MapEntry> entries();
    }

    /** A file, or one of the mazes that it lists. */
    private record Job(Subject subject, Callable<List<MapEntry>> entries) {}

    /** A result, or else the jobs that a file turned out to list. */
    private record Done<R>(@Nullable R result, List<Job> listed) {}

    private MapBatch(Limits limits, MapTask<R> task, Consumer<R> results) {
        this.limits = limits;
        this.task = task;
        this.results = results;
    }

    /**
     * Runs a batch, and calls {@code results} on this thread.
     *
     * @param limits for each map; the time covers reading it
     * @throws ExecutionException if {@link MapTask#failed} throws
     */
    public static <R> void run(List<? extends MapFile> files, Limits limits, MapTask<R> task, Consumer<R> results)
            throws ExecutionException {
        List<Job> jobs = new ArrayList<>();
        for (MapFile file : files) {
            jobs.add(new Job(new Subject(file.name(), false), file::entries));
        }
        MapBatch<R> batch = new MapBatch<>(limits, task, results);
        try {
            if (jobs.size() == 1) {
                batch.handOver(batch.runJob(jobs.get(0), limits.maxBytes()));
            } else {
                batch.runTogether(jobs);
            }
        } finally {
            batch.pool.shutdownNow();
        }
    }

    private void handOver(Done<R> done) throws ExecutionException {
        if (done.result() == null) {
            runTogether(done.listed());
        } else {
            results.accept(done.result());
        }
    }

    private void runTogether(List<Job> jobs) throws ExecutionException {
        // A class that first loads while another map has filled the heap is broken for good.
        task.failed(new Subject("", true), new OutOfMemoryError());
        Queue<Future<Done<R>>> pending = new ArrayDeque<>();
        for (int next = 0; next < jobs.size() && !pool.isShutdown(); next++) {
            Job job = jobs.get(next);
            pending.add(pool.submit(() -> runJob(job, Math.min(SHARE, limits.maxBytes()))));
            if (pending.size() == MOST_AHEAD) {
                await(pending.remove());
            }
        }
        while (!pending.isEmpty()) {
            await(pending.remove());
        }
    }

    private void await(Future<Done<R>> job) throws ExecutionException {
        try {
            if (!job.isCancelled()) {
                handOver(pool.isShutdown() ? Uninterruptibles.getUninterruptibly(job) : job.get());
            }
        } catch (InterruptedException e) {
            pool.shutdownNow().forEach(notBegun -> ((Future<?>) notBegun).cancel(false));
            Thread.currentThread().interrupt();
            await(job);
        }
    }

    private Done<R> runJob(Job job, long share) {
        try (Watchdog watchdog = new Watchdog(job.subject().name())) {
            Done<R> done = attempt(job, watchdog, heap.readLock(), limits.withMaxBytes(share));
            boolean cramped = share < limits.maxBytes() && done.result() != null && task.ranOutOfMemory(done.result());
            return cramped ? attempt(job, watchdog, heap.writeLock(), limits) : done;
        }
    }

    private Done<R> attempt(Job job, Watchdog watchdog, Lock lock, Limits within) {
        Subject subject = job.subject();
        lock.lock();
        try {
            List<MapEntry> entries = watchdog.read(within, job.entries());
            if (entries.get(0).isListed() && !subject.listed()) {
                return new Done<>(
                        null,
                        Lists.transform(
                                entries, entry -> new Job(new Subject(entry.name(), true), () -> List.of(entry))));
            }
            Maze maze = watchdog.read(within, entries.get(0)::maze);
            return new Done<>(watchdog.search(within, left -> task.run(subject, maze, left)), List.of());
        } catch (ExecutionException e) {
            return new Done<>(task.failed(subject, Objects.requireNonNull(e.getCause())), List.of());
        } catch (TimeoutException | InterruptedException | OutOfMemoryError e) {
            return new Done<>(task.failed(subject, e), List.of());
        } finally {
            lock.unlock();
        }
    }
}
