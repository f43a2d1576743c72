package dev.keymaze.lab.check;

import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Shares one set of limits among the steps of a check. Each step gets what the earlier ones left. */
final class Budget {
    private final Solver solver;
    private final Limits limits;
    private final long began = System.nanoTime();
    private long statesUsed;
    private long bytesKept;
    private Outcome.@Nullable Limit limit;

    /** Limits come with a {@link Search}, and only a solver is given one. */
    private static final class Step<T> implements Solver {
        private final Function<Search, T> work;
        private Optional<T> result = Optional.empty();

        Step(Function<Search, T> work) {
            this.work = work;
        }

        @Override
        public String name() {
            return "check";
        }

        @Override
        public Outcome search(Search search) {
            result = Optional.of(work.apply(search));
            return search.noRoute();
        }
    }

    Budget(Solver solver, Limits limits) {
        this.solver = solver;
        this.limits = limits;
    }

    Outcome solve(Maze maze) {
        Outcome outcome = spend(solver, maze);
        if (outcome instanceof Outcome.Unsupported unsupported) {
            throw new IllegalArgumentException(solver.name() + " does not take this map: " + unsupported.reason());
        }
        return outcome;
    }

    /** Returns the result of some work, or nothing if a limit ended it. */
    <T> Optional<T> run(Maze maze, Function<Search, T> work) {
        Step<T> step = new Step<>(work);
        spend(step, maze);
        return step.result;
    }

    /** Sets aside memory that outlives the step that took it. */
    void keep(long bytes) {
        bytesKept += bytes;
    }

    /** Returns the first limit that ended a step. */
    Optional<Outcome.Limit> limit() {
        return Optional.ofNullable(limit);
    }

    private Outcome spend(Solver step, Maze maze) {
        Duration timeLeft = limits.timeout().minusNanos(System.nanoTime() - began);
        Outcome outcome = step.solve(
                maze,
                new Limits(
                        timeLeft.isNegative() ? Duration.ZERO : timeLeft,
                        Math.max(0, limits.maxStates() - statesUsed),
                        Math.max(0, limits.maxBytes() - bytesKept)));
        statesUsed += outcome.stats().expanded();
        if (limit == null && outcome instanceof Outcome.LimitReached reached) {
            limit = reached.limit();
        }
        return outcome;
    }
}
