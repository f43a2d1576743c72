package dev.keymaze.lab.check;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Shares a budget among the steps of a check, so that one which cannot finish starves no other. Each may take half of
 * the time and states that are left, and the last may take all. One that was cut short begins again, if the others leave it more.
 */
final class Timetable {
    /** Ends a step whose work reports a limit in its result, as a solver does. */
    static final class CutShort extends RuntimeException {
        private final Outcome.Limit limit;

        CutShort(Outcome.Limit limit) {
            super(limit.reason(), null, false, false);
            this.limit = limit;
        }
    }

    private static final class Task {
        final BooleanSupplier isOpen;
        final Consumer<Budget> work;
        Limits lastShare = Limits.NONE;
        Outcome.@Nullable Limit stoppedBy;

        Task(BooleanSupplier isOpen, Consumer<Budget> work) {
            this.isOpen = isOpen;
            this.work = work;
        }
    }

    /** About a tenth of a second. */
    private static final long WORK_OF_A_SHORT_TURN = 4_000_000;

    private final Limits limits;
    private final Budget budget;
    private final List<Task> tasks = new ArrayList<>();

    /** @param budget one that was made with these limits */
    Timetable(Limits limits, Budget budget) {
        this.limits = limits;
        this.budget = budget;
    }

    /** Gives a search a short turn, and returns its result if that was enough. */
    static <T> Optional<T> briefly(Budget share, Function<Budget, T> search) {
        try (Budget turn = share.nest(Limits.NONE, WORK_OF_A_SHORT_TURN)) {
            return turn.attempt(() -> search.apply(turn));
        }
    }

    /** Adds a step, which runs only while its question is open. */
    void add(BooleanSupplier isOpen, Consumer<Budget> work) {
        tasks.add(new Task(isOpen, work));
    }

    /** Runs the steps, and returns the limit that left a question open, if any did. */
    Optional<Outcome.Limit> run() {
        for (boolean ranAny = true; ranAny; ) {
            ranAny = false;
            for (int i = 0; i < tasks.size(); i++) {
                Task task = tasks.get(i);
                if (task.isOpen.getAsBoolean()) {
                    ranAny |= attempt(task, shareBefore(tasks.subList(i + 1, tasks.size())));
                }
            }
        }
        return tasks.stream()
                .filter(task -> task.isOpen.getAsBoolean())
                .findFirst()
                .map(task -> task.stoppedBy);
    }

    private Limits shareBefore(List<Task> rest) {
        int parts = rest.stream().anyMatch(task -> task.isOpen.getAsBoolean()) ? 2 : 1;
        Duration timeLeft = limits.timeout().minus(budget.elapsed());
        return Limits.NONE
                .withTimeout(timeLeft.isNegative() ? Duration.ZERO : timeLeft.dividedBy(parts))
                .withMaxStates(budget.statesLeft() / parts);
    }

    /** Runs a step, unless it has been cut short with as much before, and returns whether it ran. */
    private boolean attempt(Task task, Limits share) {
        boolean isWorthIt = task.stoppedBy == null
                || (task.stoppedBy == Outcome.Limit.TIME && share.timeout().compareTo(task.lastShare.timeout()) > 0)
                || (task.stoppedBy == Outcome.Limit.STATES && share.maxStates() > task.lastShare.maxStates());
        if (isWorthIt) {
            task.lastShare = share;
            try (Budget own = budget.nest(share)) {
                Optional<Task> done = budget.attempt(() -> {
                    task.work.accept(own);
                    return task;
                });
                task.stoppedBy = done.isPresent() ? null : budget.limitReached().orElseThrow();
            } catch (CutShort cutShort) {
                task.stoppedBy = cutShort.limit;
            }
        }
        return isWorthIt;
    }
}
