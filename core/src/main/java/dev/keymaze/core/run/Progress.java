package dev.keymaze.core.run;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.SearchListener;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Stats;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What a {@link Search} has counted and proven so far, whichever of its budgets paid for that. */
public final class Progress {
    public final @Nullable SearchListener listener;
    /** The listener, if it {@linkplain SearchListener#followsMoves follows moves}. */
    public final @Nullable SearchListener follower;

    public String solver = "";
    /** The solver that was asked, which differs from the one that runs if it is {@code auto}. */
    public String firstSolver = "";

    public String stateUnit = Solver.CELL_AND_FLAGS;
    public long generated;
    public long setUpNanos;
    public long borrowedSetUpNanos;

    private final Budget budget;
    private long lowerBound;
    private Outcome.@Nullable Candidate best;

    /** A route that is reported while the solver has none as cheap, and that the solver never sees. */
    private Outcome.@Nullable Candidate spare;

    public Progress(Budget budget, @Nullable SearchListener listener) {
        this.budget = budget;
        this.listener = listener;
        this.follower = listener != null && listener.followsMoves() ? listener : null;
    }

    public long lowerBound() {
        return lowerBound;
    }

    public void raiseLowerBound(long bound) {
        if (bound > lowerBound) {
            lowerBound = bound;
            reportBounds();
        }
    }

    public void offer(Outcome.Candidate candidate) {
        if (best == null || candidate.cost() < best.cost()) {
            best = candidate;
            reportBounds();
        }
    }

    public Optional<Outcome.Candidate> best() {
        return Optional.ofNullable(best);
    }

    public void keepSpare(Outcome.Candidate candidate) {
        spare = candidate;
        reportBounds();
    }

    private Outcome.@Nullable Candidate cheapest() {
        return best == null || (spare != null && spare.cost() < best.cost()) ? spare : best;
    }

    public Stats stats() {
        return new Stats(
                solver,
                budget.states(),
                generated,
                budget.peakBytes(),
                budget.elapsed(),
                stateUnit,
                Duration.ofNanos(setUpNanos),
                Duration.ofNanos(borrowedSetUpNanos));
    }

    public Outcome endedBy(Outcome.Limit limit) {
        return new Outcome.LimitReached(limit, lowerBound, Optional.ofNullable(cheapest()), stats());
    }

    private void reportBounds() {
        if (listener != null) {
            Outcome.Candidate route = cheapest();
            OptionalLong cost = route == null ? OptionalLong.empty() : OptionalLong.of(route.cost());
            ListenerFault.guard(() -> listener.boundsChanged(lowerBound, cost));
        }
    }
}
