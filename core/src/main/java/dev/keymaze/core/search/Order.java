package dev.keymaze.core.search;

import com.google.common.math.LongMath;
import dev.keymaze.core.Heuristic;
import java.math.RoundingMode;

/** The evaluation function of a {@link BestFirst} search: which open state it expands next, and what that proves. */
public interface Order {
    /** The order of Dijkstra's algorithm: f = g, the cost so far. */
    Order BY_COST = (place, flags, cost) -> cost;

    /** Returns a state's priority, least first, or {@link Heuristic#DEAD_END} to drop the state. */
    long priority(int place, long flags, long cost);

    /** Returns a lower bound on the cost of any route, given that this was once the least priority in the open list. */
    default long lowerBound(long priority) {
        return priority;
    }

    /** Returns whether cost matters, so that a cheaper way to a state opens it again. */
    default boolean countsCost() {
        return true;
    }

    /** Returns the same order with no lower bounds, for a search that finds only a part of a route or skips states. */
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
     * Returns the order of A*: f = g + h. Until the search ends, some state of a cheapest route is open at its true
     * cost. If h is admissible, that state's f is at most the optimum, and so is the least f in the open list.
     */
    static Order aStar(Heuristic.Estimator estimator) {
        return (place, flags, cost) -> {
            long estimate = estimator.estimate(place, flags);
            return estimate == Heuristic.DEAD_END ? estimate : cost + estimate;
        };
    }

    /**
     * Returns the order of weighted A*: f = g + weight × h. The open state of a cheapest route then has an f of at
     * most the weight times the optimum, so the first route found costs no more than that.
     */
    static Order weighted(Heuristic.Estimator estimator, double weight) {
        // The weight is rounded down to a fixed-point number, since doubles could round a bound up past the truth.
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

    /** Returns the order of greedy search: f = h. Some state of a cheapest route is always open, so the least h is a lower bound. */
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
