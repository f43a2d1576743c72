package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.core.collect.MinHeap;
import dev.keymaze.graph.Digraph;
import dev.keymaze.solvers.astar.keygraph.bound.KeyChoice;
import dev.keymaze.solvers.astar.keygraph.bound.Relaxations;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Branch and bound on which optional keys to fetch. It solves a {@link KeyChoice} with the undecided keys lent for free.
 * If the plan borrows one, every route either picks that key up or does not, and the two halves are solved in turn,
 * cheapest bound first. In each half all keys in play are required, which is when the bounds and the pruning bite.
 *
 * <p>It wins where a few choices decide the route. With no optional keys it is a single {@link OrderSearch}.
 */
final class BranchAndBound implements Strategy {
    private static final int NODE_BYTES = 96;

    /** A solved choice, whose plan borrows keys. */
    private record Node(KeyChoice choice, long cost, long borrowed) {}

    /** A choice yet to be solved, which came of a decision on a key in a node of that cost. */
    private record Half(KeyChoice choice, long inheritedBound, int decision) {}

    private final Problem problem;
    private final List<Node> nodes = new ArrayList<>();
    private final MinHeap queue;
    private final Deque<Half> unsolved = new ArrayDeque<>();
    private final PseudoCosts gains = new PseudoCosts();
    private @Nullable OrderSearch running;

    BranchAndBound(Problem problem) {
        this.problem = problem;
        this.queue = new MinHeap(problem.budget);
        unsolved.add(new Half(new KeyChoice(problem.keys.required, 0), 0, PseudoCosts.NONE));
    }

    @Override
    public void runUntil(long workMark) {
        while (problem.budget.workDone() < workMark && lowerBound() < problem.incumbent.cost()) {
            if (unsolved.isEmpty()) {
                split(nodes.get(queue.pop()));
            } else {
                solve(unsolved.getFirst(), workMark);
            }
        }
    }

    @Override
    public long lowerBound() {
        long least = queue.isEmpty() ? Digraph.FAR : queue.leastPriority();
        if (unsolved.isEmpty()) {
            return least;
        }
        long inherited = unsolved.getFirst().inheritedBound;
        return Math.min(
                least, running != null && unsolved.size() == 1 ? Math.max(inherited, running.leastCost()) : inherited);
    }

    private void split(Node node) {
        int key = gains.mostTelling(node.borrowed);
        unsolved.add(new Half(node.choice.requiring(key, problem.keys), node.cost, PseudoCosts.toRequire(key)));
        unsolved.add(new Half(node.choice.banning(key, problem.keys), node.cost, PseudoCosts.toBan(key)));
    }

    private void solve(Half half, long workMark) {
        if (running == null) {
            Optional<Relaxations.Relaxation> relaxation = problem.relaxations.of(half.choice);
            if (relaxation.isEmpty()) {
                settle(half, Optional.empty());
                return;
            }
            running = new OrderSearch(problem, relaxation.get(), OrderSearch.UNLIMITED);
        }
        if (running.runUntil(workMark)) {
            settle(half, running.plan());
        }
    }

    private void settle(Half half, Optional<Plan> solution) {
        running = null;
        unsolved.removeFirst();
        long cost = solution.isPresent() ? solution.get().cost() : problem.incumbent.cost();
        gains.record(half.decision, half.inheritedBound, cost);
        if (solution.isEmpty()) {
            return;
        }
        long borrowed = solution.get().borrowed(problem.map);
        if (borrowed == 0) {
            problem.incumbent.offer(solution.get());
        } else {
            problem.budget.charge(NODE_BYTES);
            queue.push(cost, nodes.size());
            nodes.add(new Node(half.choice, cost, borrowed));
        }
    }
}
