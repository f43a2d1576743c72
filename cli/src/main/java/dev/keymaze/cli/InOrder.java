package dev.keymaze.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;

/** Works on items in parallel, and hands the results over in order, on the calling thread. */
final class InOrder implements AutoCloseable {
    /** Enough that one slow item seldom leaves a thread idle, and few enough that memory stays flat. */
    private static final int AHEAD_PER_THREAD = 32;

    private final int threads;
    private final Runnable beforeWaiting;
    private final ExecutorService pool;

    InOrder(int threads, Runnable beforeWaiting) {
        this.threads = threads;
        this.beforeWaiting = beforeWaiting;
        this.pool = Executors.newFixedThreadPool(threads);
    }

    /** The consumer may call this again: it runs outside the pool, so it cannot starve it. */
    <T, R> void map(List<T> items, Function<T, R> work, Consumer<R> consumer) {
        Queue<Future<R>> pending = new ArrayDeque<>();
        Iterator<T> rest = items.iterator();
        while (rest.hasNext() || !pending.isEmpty()) {
            while (rest.hasNext() && pending.size() < AHEAD_PER_THREAD * threads) {
                T item = rest.next();
                pending.add(pool.submit(() -> work.apply(item)));
            }
            consumer.accept(await(pending.remove()));
        }
    }

    private <R> R await(Future<R> result) {
        if (!result.isDone()) {
            beforeWaiting.run();
        }
        try {
            return Objects.requireNonNull(Uninterruptibles.getUninterruptibly(result));
        } catch (ExecutionException e) {
            throw Failure.of(e);
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
