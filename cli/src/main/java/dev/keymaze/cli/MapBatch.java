package dev.keymaze.cli;

import dev.keymaze.cli.MapTask.Report;
import dev.keymaze.cli.MapTask.Subject;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.io.MapEntry;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs a task on every map, on all cores, and prints the reports in order. One failure does not stop the rest.
 *
 * <p>Maps that run together share the heap. One that runs out of memory is tried again with no other running, so a
 * map gets the same answer in company as alone.
 */
final class MapBatch {
    private static final Logger LOG = LoggerFactory.getLogger(MapBatch.class);
    private static final int THREADS = Runtime.getRuntime().availableProcessors();

    /** Half the heap is left for the mazes themselves, which no search counts. */
    private static final long SHARE = Runtime.getRuntime().maxMemory() / 2 / THREADS;

    private final Context context;
    private final Limits limits;
    private final MapTask task;
    private final ReadWriteLock heap = new ReentrantReadWriteLock(true);
    private Status status = Status.OK;

    /** A report on one maze, or else the mazes that a file turned out to list. */
    private record Result(@Nullable Report report, List<MapEntry> listed) {}

    private MapBatch(Context context, Limits limits, MapTask task) {
        this.context = context;
        this.limits = limits;
        this.task = task;
    }

    static Status run(Context context, List<MapInput> inputs, Limits limits, MapTask task) {
        MapBatch batch = new MapBatch(context, limits, task);
        try (InOrder parallel = new InOrder(THREADS, context.console()::flush)) {
            if (inputs.size() == 1) {
                Deadline deadline = new Deadline(limits).since(context.startNanos());
                batch.print(batch.open(inputs.get(0), deadline, Long.MAX_VALUE), parallel);
            } else {
                batch.rehearseFailure();
                parallel.map(
                        inputs,
                        input -> batch.sharing((deadline, bytes) -> batch.open(input, deadline, bytes)),
                        result -> batch.print(result, parallel));
            }
        }
        return batch.status;
    }

    /** A class that first loads while another map has filled the heap is broken for good, so load the output's now. */
    private void rehearseFailure() {
        task.failed(new Subject("", false), Failure.of(new OutOfMemoryError()));
    }

    private void print(Result result, InOrder parallel) {
        Report report = result.report();
        if (report == null) {
            parallel.map(
                    result.listed(),
                    entry -> sharing(
                            (deadline, bytes) -> work(new Subject(entry.name(), false), entry, deadline, bytes)),
                    each -> print(each, parallel));
            return;
        }
        status = status.and(report.status());
        context.console().print(report.output());
        if (!report.message().isEmpty()) {
            context.console().tell(report.message());
        }
    }

    private interface Attempt {
        Result run(Deadline deadline, long maxBytes);
    }

    private Result sharing(Attempt attempt) {
        Deadline deadline = new Deadline(limits);
        Result result = holding(heap.readLock(), () -> attempt.run(deadline, SHARE));
        if (result.report() == null || !result.report().outOfMemory()) {
            return result;
        }
        LOG.debug("Trying again alone: {}", result.report().message());
        return holding(heap.writeLock(), () -> attempt.run(deadline, Long.MAX_VALUE));
    }

    private static Result holding(Lock lock, Supplier<Result> work) {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }

    private Result open(MapInput input, Deadline deadline, long maxBytes) {
        Subject subject = new Subject(input.name(), input.lone());
        return guarded(subject, () -> {
            List<MapEntry> entries = deadline.read(input::entries);
            return entries.get(0).isListed()
                    ? new Result(null, entries)
                    : work(subject, entries.get(0), deadline, maxBytes);
        });
    }

    private Result work(Subject subject, MapEntry entry, Deadline deadline, long maxBytes) {
        return guarded(subject, () -> {
            Maze maze = deadline.read(entry::maze);
            LOG.debug("Read {}: {}", subject.name(), maze);
            return new Result(deadline.search(left -> task.run(subject, maze, left.withMaxBytes(maxBytes))), List.of());
        });
    }

    private Result guarded(Subject subject, Supplier<Result> work) {
        try {
            return work.get();
        } catch (RuntimeException | Error e) {
            Failure failure = Failure.of(e);
            String message = failure.on(subject.name()).describe(context.verbose());
            return new Result(
                    new Report(failure.status(), task.failed(subject, failure), message, failure.isOutOfMemory()),
                    List.of());
        }
    }
}
