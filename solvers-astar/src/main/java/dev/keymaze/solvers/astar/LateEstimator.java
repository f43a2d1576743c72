package dev.keymaze.solvers.astar;

import dev.keymaze.core.Heuristic.Estimator;
import java.util.function.Supplier;

/**
 * Begins with a cheap estimator, and prepares a better one only once the search has taken about as long as that will.
 * Both are admissible, and A* asks no more than that.
 */
final class LateEstimator implements Estimator {
    private final Supplier<Estimator> better;
    private Estimator present;
    private long estimatesToWait;

    LateEstimator(Estimator cheap, long estimatesToWait, Supplier<Estimator> better) {
        this.present = cheap;
        this.estimatesToWait = estimatesToWait;
        this.better = better;
    }

    @Override
    public long estimate(int cell, long flags) {
        if (estimatesToWait-- == 0) {
            present = better.get();
        }
        return present.estimate(cell, flags);
    }
}
