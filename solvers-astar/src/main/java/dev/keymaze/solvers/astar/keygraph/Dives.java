package dev.keymaze.solvers.astar.keygraph;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Looks for good routes early, and proves nothing. A dive runs a narrow {@link OrderSearch}, requires whatever its plan
 * borrows, and repeats until the plan is legal. Each dive is wider than the last.
 */
final class Dives implements Strategy {
    private final Problem problem;
    private final Supplier<Choice> promising;
    private Choice choice;
    private double width = 1;
    private @Nullable OrderSearch running;

    /** @param promising where later dives begin; the first bans nothing, so that it is the likeliest to succeed */
    Dives(Problem problem, Supplier<Choice> promising) {
        this.problem = problem;
        this.promising = promising;
        this.choice = new Choice(problem.keys.required, 0);
    }

    @Override
    public void runUntil(long effortMark) {
        while (problem.effort.spent() < effortMark) {
            problem.effort.work(Long.SIZE);
            if (running == null) {
                running = problem.tourBounds
                        .of(choice.required())
                        .map(bound -> new OrderSearch(problem, choice, bound, (int) Math.ceil(width)))
                        .orElse(null);
            }
            if (running == null || running.runUntil(effortMark)) {
                goOnFrom(running == null ? Optional.empty() : running.plan());
            }
        }
    }

    private void goOnFrom(Optional<Plan> plan) {
        running = null;
        long borrowed = plan.map(found -> found.borrowed(problem.keys)).orElse(0L);
        if (borrowed != 0) {
            choice = choice.requiring(borrowed, problem.keys);
            return;
        }
        plan.ifPresent(problem.incumbent::offer);
        choice = promising.get();
        width *= 1.5;
    }

    @Override
    public long lowerBound() {
        return 0;
    }
}
