package dev.keymaze.core;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/** The results of the {@link Precomputation}s on one terrain. They live as long as it does. */
final class PrecomputedResults {
    private static final long NANOS_BETWEEN_CHECKS = 1_000_000;

    private record Kept(Object result, long bytes) {}

    private final Map<Precomputation<?>, Kept> kept = new ConcurrentHashMap<>();
    private final ReentrantLock computing = new ReentrantLock();

    /** Returns a result if it is known, and charges for it as if it had been worked out anew. */
    @SuppressWarnings("unchecked") // A precomputation's result is of its own type.
    <T> Optional<T> find(Precomputation<T> precomputation, Budget budget) {
        Kept known = kept.get(precomputation);
        if (known == null) {
            return Optional.empty();
        }
        budget.charge(known.bytes);
        return Optional.of((T) known.result);
    }

    /** Works a result out, unless another thread does so first. */
    <T> T compute(Precomputation<T> precomputation, Terrain terrain, Budget budget) {
        while (!computing.tryLock()) {
            budget.checkTime();
            LockSupport.parkNanos(NANOS_BETWEEN_CHECKS);
        }
        try {
            return find(precomputation, budget).orElseGet(() -> {
                Budget own = budget.nest();
                T result = precomputation.compute(terrain, own);
                kept.put(precomputation, new Kept(result, own.bytes()));
                return result;
            });
        } finally {
            computing.unlock();
        }
    }
}
