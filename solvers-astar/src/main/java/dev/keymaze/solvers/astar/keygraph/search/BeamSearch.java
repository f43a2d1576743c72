package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.solvers.astar.keygraph.bound.KeyChoice;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a first route where one-ways trap the {@link GreedyWalk}, and proves nothing. It runs an {@link OrderSearch}
 * of limited width, requires the keys that the plan uses, and repeats until the plan is legal. Where it finds no plan,
 * it begins again with twice the width.
 */
final class BeamSearch implements Strategy {
    private final Problem problem;
    private long required;
    private int width = 1;
    private @Nullable OrderSearch running;

    BeamSearch(Problem problem) {
        this.problem = problem;
        this.required = problem.keys.required;
    }

    @Override
    public void runUntil(long workMark) {
        while (problem.budget.workDone() < workMark && !problem.incumbent.exists()) {
            problem.budget.work(Long.SIZE);
            if (running == null) {
                running = problem.relaxations
                        .of(new KeyChoice(required, 0))
                        .map(relaxation -> new OrderSearch(problem, relaxation, width))
                        .orElse(null);
            }
            if (running == null || running.runUntil(workMark)) {
                Optional<Plan> plan = running == null ? Optional.empty() : running.plan();
                running = null;
                plan.ifPresentOrElse(this::goOnFrom, this::widen);
            }
        }
    }

    private void goOnFrom(Plan plan) {
        long borrowed = plan.borrowed(problem.map);
        required |= problem.keys.withPredecessors(borrowed);
        if (borrowed == 0) {
            problem.incumbent.offer(plan);
        }
    }

    private void widen() {
        required = problem.keys.required;
        width = (int) Math.min(2L * width, OrderSearch.UNLIMITED);
    }
}
