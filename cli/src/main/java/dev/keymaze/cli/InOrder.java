package dev.keymaze.cli;

import com.google.common.base.Throwables;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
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
        Queue<CompletableFuture<R>> pending = new ArrayDeque<>();
        Iterator<T> rest = items.iterator();
        while (rest.hasNext() || !pending.isEmpty()) {
            while (rest.hasNext() && pending.size() < AHEAD_PER_THREAD * threads) {
                T item = rest.next();
                pending.add(CompletableFuture.supplyAsync(() -> work.apply(item), pool));
            }
            consumer.accept(await(pending.remove()));
        }
    }

    private <R> R await(CompletableFuture<R> result) {
        if (!result.isDone()) {
            beforeWaiting.run();
        }
        try {
            return result.join();
        } catch (CompletionException e) {
            Throwables.throwIfUnchecked(e.getCause() == null ? e : e.getCause());
            throw e;
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
