package dev.keymaze.core;

/**
 * A lower bound on the cost still to pay, for A* and its kin. A search that uses one is optimal only if it is
 * admissible: it never exceeds the true cost from any state that the start can reach. The test kit checks that.
 */
@FunctionalInterface
public interface Heuristic {
    /** The estimate for a state from which the goal is provably out of reach. */
    long DEAD_END = Long.MAX_VALUE;

    /** Knows nothing, and so turns A* into Dijkstra's algorithm. */
    Heuristic ZERO = search -> (cell, flags) -> 0;

    /**
     * Prepares for one search of {@link Search#space()}. Long preparation should call {@link Search#work} as it goes
     * and allocate through the search, so that limits hold.
     */
    Estimator prepare(Search search);

    /** The heuristic for one search, used by one thread. */
    @FunctionalInterface
    interface Estimator {
        /** Returns at most the cost from a state to the goal, and at least 0; or {@link #DEAD_END}. */
        long estimate(int cell, long flags);

        /** Returns the higher of this estimate and another, which is admissible if both are. */
        default Estimator orHigher(Estimator other) {
            return (cell, flags) -> Math.max(estimate(cell, flags), other.estimate(cell, flags));
        }
    }
}
