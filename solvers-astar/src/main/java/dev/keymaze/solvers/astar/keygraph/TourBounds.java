package dev.keymaze.solvers.astar.keygraph;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The {@link TourBound}s of the required sets tried lately. */
final class TourBounds {
    private static final int MOST_KEPT = 512;

    private final Keys keys;
    private final Distances distances;
    private final Effort effort;
    private final Loan loan;
    private final Map<Long, Optional<TourBound>> kept = new HashMap<>();
    private final Optional<TourBound> ofLandmarks;

    TourBounds(Keys keys, Distances distances, Effort effort) {
        this.keys = keys;
        this.distances = distances;
        this.effort = effort;
        this.loan = new Loan(effort);
        this.ofLandmarks = create(keys.required, new Loan(effort));
    }

    /** Returns the bound for a set of keys, with all that come before them; empty if no route picks them all up. */
    Optional<TourBound> of(long required) {
        if (required == keys.required) {
            return ofLandmarks;
        }
        if (kept.size() == MOST_KEPT) {
            kept.clear();
            loan.repay();
        }
        return kept.computeIfAbsent(required, unused -> create(required, loan));
    }

    private Optional<TourBound> create(long required, Loan memory) {
        Tour tour = new Tour(required, keys, distances);
        return tour.isImpossible() ? Optional.empty() : Optional.of(new TourBound(tour, effort, memory));
    }
}
