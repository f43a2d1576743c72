package dev.keymaze.core.search;

import com.google.common.math.LongMath;
import dev.keymaze.core.Heuristic;
import java.math.RoundingMode;

/** Which open state a {@link BestFirst} search expands next, and what that proves. */
public interface Order {
    /** Dijkstra's algorithm: the least cost so far. */
    Order BY_COST = (place, flags, cost) -> cost;

    /** Returns a state's priority, least first, or {@link Heuristic#DEAD_END} to drop the state. */
    long priority(int place, long flags, long cost);

    /** Returns a cost that no route undercuts, given that a state of this priority was once the first in line. */
    default long lowerBound(long priority) {
        return priority;
    }

    /** Returns whether cost matters, so that a cheaper way to a state opens it again. */
    default boolean countsCost() {
        return true;
    }

    /** Returns an order for a search that is only a part of a route, or skips states, and so raises no lower bound. */
    static Order provingNothing(Order order) {
        return new Order() {
            @Override
            public long priority(int place, long flags, long cost) {
                return order.priority(place, flags, cost);
            }

            @Override
            public long lowerBound(long priority) {
                return 0;
            }
        };
    }

    /**
     * Returns the order of A*. Until the search ends, some state of a cheapest route is open at its true cost, so with
     * an admissible estimate the first in line never has a priority above the answer.
     */
    static Order aStar(Heuristic.Estimator estimator) {
        return (place, flags, cost) -> {
            long estimate = estimator.estimate(place, flags);
            return estimate == Heuristic.DEAD_END ? estimate : cost + estimate;
        };
    }

    /**
     * Returns the order of weighted A*. That same state's priority is at most the weight times the answer, and so is
     * the cost of the first route found.
     */
    static Order weighted(Heuristic.Estimator estimator, double weight) {
        // As a fraction rounded down, since arithmetic in doubles could round a bound up past the truth.
        int shift = 10;
        long scaled = (long) Math.scalb(weight, shift);
        long mostEstimate = (Long.MAX_VALUE >> 1) / scaled;
        return new Order() {
            @Override
            public long priority(int place, long flags, long cost) {
                long estimate = estimator.estimate(place, flags);
                if (estimate == Heuristic.DEAD_END) {
                    return estimate;
                }
                return cost + (estimate > mostEstimate ? estimate : (estimate * scaled) >> shift);
            }

            @Override
            public long lowerBound(long priority) {
                return ((priority / scaled) << shift)
                        + LongMath.divide((priority % scaled) << shift, scaled, RoundingMode.CEILING);
            }
        };
    }

    /** Returns the order of greedy best-first search. Some state of a cheapest route is always open, so the least estimate is a bound. */
    static Order greedy(Heuristic.Estimator estimator) {
        return new Order() {
            @Override
            public long priority(int place, long flags, long cost) {
                return estimator.estimate(place, flags);
            }

            @Override
            public boolean countsCost() {
                return false;
            }
        };
    }
}
