package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.collect.IntList;
import org.jspecify.annotations.Nullable;

/**
 * Tracks only the keys that matter. It runs a {@link NodeSearch} with the optional keys lent for free, takes back those
 * that the answer borrowed, and runs it again, until the answer borrows none. Each answer is a lower bound.
 *
 * <p>It wins where doors are so thick that few sets of keys can be had at all, or where choices are too many to list.
 */
final class KeyTracking implements Strategy {
    private final Problem problem;
    private final TourBound bound;
    private long lent;
    private @Nullable NodeSearch round;

    KeyTracking(Problem problem) {
        this.problem = problem;
        this.bound = problem.tourBounds.of(problem.keys.required).orElseThrow();
        this.lent = problem.keys.all & ~problem.keys.required;
    }

    @Override
    public void runUntil(long effortMark) {
        if (round == null) {
            round = new NodeSearch(problem, bound, lent, null);
        }
        while (round.runUntil(effortMark) && round.lowerBound() < problem.incumbent.cost()) {
            IntList path = round.path().orElseThrow();
            long borrowed = borrowedBy(path);
            if (borrowed == 0) {
                problem.incumbent.offer(path);
                return;
            }
            lent &= ~problem.keys.withPredecessors(borrowed);
            round = new NodeSearch(problem, bound, lent, round);
        }
    }

    @Override
    public long lowerBound() {
        return round == null ? 0 : round.lowerBound();
    }

    private long borrowedBy(IntList path) {
        long held = 0;
        long borrowed = 0;
        for (int i = 0; i < path.size(); i++) {
            int node = problem.map.graph.to[path.get(i)];
            borrowed |= problem.map.takes(node) & ~held;
            held |= problem.map.gives(node);
        }
        return borrowed;
    }
}
