package dev.keymaze.core.run;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Precomputation;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;

/** The results of the {@link Precomputation}s on one terrain. They live as long as it does. */
public final class PrecomputedResults {
    private static final long NANOS_BETWEEN_CHECKS = 1_000_000;

    /** A result, what it took, and the names of the solvers that have been charged its time. */
    private record Kept(Object goal, Object result, long bytes, long nanos, Set<String> charged) {}

    private final Map<Object, Kept> kept = new ConcurrentHashMap<>();
    private final ReentrantLock computing = new ReentrantLock();

    /**
     * Returns a result, and works it out if need be. Every search is charged its memory, and every solver its time.
     *
     * @param goal what else the result depends on. Only the result for the latest is kept.
     */
    @SuppressWarnings("unchecked") // A precomputation's result is of its own type.
    public <T> T get(Object precomputation, Object goal, Function<Budget, T> work, Budget budget, Progress progress) {
        Kept known = kept.get(precomputation);
        if (known != null && known.goal.equals(goal)) {
            budget.charge(known.bytes);
            progress.borrowedSetUpNanos += known.charged.add(progress.firstSolver) ? known.nanos : 0;
            return (T) known.result;
        }
        long began = System.nanoTime();
        try {
            Kept made = compute(precomputation, goal, work, budget);
            made.charged.add(progress.firstSolver);
            return (T) made.result;
        } finally {
            progress.setUpNanos += System.nanoTime() - began;
        }
    }

    /** Works a result out, unless another thread does so first. */
    private Kept compute(Object precomputation, Object goal, Function<Budget, ?> work, Budget budget) {
        while (!computing.tryLock()) {
            budget.checkTime();
            LockSupport.parkNanos(NANOS_BETWEEN_CHECKS);
        }
        try {
            Kept known = kept.get(precomputation);
            if (known != null && known.goal.equals(goal)) {
                budget.charge(known.bytes);
                return known;
            }
            Budget own = budget.nest();
            Object result = work.apply(own);
            Kept made = new Kept(goal, result, own.bytes(), own.elapsed().toNanos(), ConcurrentHashMap.newKeySet());
            kept.put(precomputation, made);
            return made;
        } finally {
            computing.unlock();
        }
    }
}
