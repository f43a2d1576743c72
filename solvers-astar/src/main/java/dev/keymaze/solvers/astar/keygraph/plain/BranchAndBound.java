package dev.keymaze.solvers.astar.keygraph.plain;

import dev.keymaze.core.Budget;
import dev.keymaze.core.collect.MinHeap;
import dev.keymaze.graph.Digraph;
import dev.keymaze.solvers.astar.keygraph.legs.Leg;
import dev.keymaze.solvers.astar.keygraph.legs.OpenDoorDistances;
import dev.keymaze.solvers.astar.keygraph.reduce.RelevantKeys;
import dev.keymaze.solvers.astar.keygraph.search.ModelSearch;
import dev.keymaze.solvers.astar.keygraph.search.Strategy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Branch and bound on which optional keys to fetch. It solves a subproblem with the undecided keys lent for free, which
 * is a relaxation. If the answer borrows one, it branches: every route either picks that key up or does not. The
 * subproblem with the least bound goes first. All the keys in play in a subproblem are required, which is when the
 * bounds and the pruning of {@link OrderModel} are strong.
 *
 * <p>It wins where a few choices decide the route. With no optional keys it is a single A* search.
 */
final class BranchAndBound implements Strategy {
    private static final int NODE_BYTES = 96;

    /** The distances and bounds of subproblems are let go after this many, so that they cannot fill the memory. */
    private static final int MOST_KEPT = 256;

    /**
     * The routes that pick up every required key and no banned one.
     *
     * @param required includes all the keys that come before its keys
     * @param banned includes all the keys that come after its keys
     * @param bound its parent's cost, which none of its routes undercuts
     * @param decision the last one that led to it, as {@link PseudoCosts} numbers them
     */
    private record Subproblem(long required, long banned, long bound, int decision) {}

    /** A solved subproblem whose answer borrows keys, so that it must be branched on. */
    private record Node(Subproblem solved, long cost, long borrowed) {}

    private final Problem problem;
    private final RelevantKeys keys;
    private final List<Node> nodes = new ArrayList<>();
    private final MinHeap queue;
    private final Deque<Subproblem> unsolved = new ArrayDeque<>();
    private final PseudoCosts gains = new PseudoCosts();

    private Budget recent;
    private LongFunction<OpenDoorDistances> recentDistances;
    private int begun;

    // The search of the first unsolved subproblem, and its answer, which stays empty unless it beats the incumbent.
    private @Nullable ModelSearch running;
    private final List<Leg> plan = new ArrayList<>();

    BranchAndBound(Problem problem) {
        this.problem = problem;
        this.keys = problem.keys;
        this.queue = new MinHeap(problem.budget);
        this.recent = problem.budget.nest();
        this.recentDistances = problem.legs.distances.underBans(recent);
        unsolved.add(new Subproblem(keys.required, 0, 0, PseudoCosts.NONE));
    }

    @Override
    public void run(long work) {
        long end = problem.budget.workDone() + work;
        while (problem.budget.workDone() < end && canRun()) {
            if (unsolved.isEmpty()) {
                branch(nodes.get(queue.pop()));
            }
            if (running == null) {
                running = begin(unsolved.getFirst()).orElse(null);
            }
            if (running != null) {
                running.run(end - problem.budget.workDone());
            }
            if (running == null || !running.canRun()) {
                running = null;
                settle(unsolved.removeFirst());
            }
        }
    }

    @Override
    public boolean canRun() {
        return lowerBound() < problem.incumbent.cost();
    }

    @Override
    public long lowerBound() {
        long least = queue.isEmpty() ? Digraph.FAR : queue.leastPriority();
        if (unsolved.isEmpty()) {
            return least;
        }
        long proven = running != null && unsolved.size() == 1 ? running.lowerBound() : 0;
        return Math.min(least, Math.max(unsolved.getFirst().bound, proven));
    }

    private void branch(Node node) {
        int key = gains.bestToBranchOn(node.borrowed);
        long required = node.solved.required;
        long banned = node.solved.banned;
        unsolved.add(new Subproblem(
                required | keys.withPredecessors(1L << key), banned, node.cost, PseudoCosts.toRequire(key)));
        unsolved.add(
                new Subproblem(required, banned | keys.withSuccessors(1L << key), node.cost, PseudoCosts.toBan(key)));
    }

    /** Returns the search of a subproblem, or nothing if its bound shows that it has no route. */
    private Optional<ModelSearch> begin(Subproblem next) {
        if (++begun % MOST_KEPT == 0) {
            recent.close();
            recent = problem.budget.nest();
            recentDistances = problem.legs.distances.underBans(recent);
        }
        OpenDoorDistances distances = recentDistances.apply(next.banned);
        return (next.decision == PseudoCosts.NONE
                        ? problem.bound.get()
                        : problem.boundOn(next.required, distances, recent))
                .map(bound -> new OrderModel(problem, next.required, next.banned, distances, bound, plan))
                .map(model -> new ModelSearch(model, ModelSearch.EXACT, problem.incumbent, problem.search));
    }

    private void settle(Subproblem solved) {
        long cost = plan.isEmpty() ? problem.incumbent.cost() : 0;
        long held = 0;
        long borrowed = 0;
        for (Leg leg : plan) {
            cost += leg.cost();
            borrowed |= leg.doors() & ~held;
            held |= problem.map.gives(leg.stop());
        }
        gains.record(solved.decision, solved.bound, cost);
        if (borrowed != 0) {
            problem.budget.charge(NODE_BYTES);
            queue.push(cost, nodes.size());
            nodes.add(new Node(solved, cost, borrowed));
        } else if (!plan.isEmpty()) {
            problem.offer(plan);
        }
        plan.clear();
    }
}
