package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.core.Budget;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.Order;
import dev.keymaze.core.search.SparseTree;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.bound.KeyChoice;
import dev.keymaze.solvers.astar.keygraph.bound.Relaxations;
import dev.keymaze.solvers.astar.keygraph.bound.RestOfTour;
import dev.keymaze.solvers.astar.keygraph.bound.TourBound;
import dev.keymaze.solvers.astar.keygraph.legs.Leg;
import dev.keymaze.solvers.astar.keygraph.legs.LegCache;
import dev.keymaze.solvers.astar.keygraph.legs.OpenDoorDistances;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A* for the best order in which to pick up the required keys of a {@link KeyChoice}. A state is the last stop and the
 * keys in hand; a move is a leg to a missing key.
 *
 * <p>A leg that walks over another missing key is dropped: stopping there first costs no more, and is strictly nearer.
 * So is one that passes a {@linkplain DueBranches due branch}. A leg whose cost would take a search waits in the
 * queue at its lower bound, and is searched only if its turn comes.
 */
final class OrderSearch implements Order, BestFirst.GoalTest, BestFirst.MoveSource {
    /** As a width: the search is exact. With less, only so many states are expanded for each number of keys. */
    static final int UNLIMITED = Integer.MAX_VALUE;

    private final Problem problem;
    private final KeyGraph map;
    private final long required;
    private final OpenDoorDistances distances;
    private final TourBound bound;
    private final DueBranches dueBranches;
    private final int width;
    private final int[] expandedWith = new int[Long.SIZE + 1];
    private final Budget memory;
    private final SparseTree tree;
    private final BestFirst loop;
    private int goal = BestFirst.NOT_YET;

    // What is known of the state whose legs are being followed, and the bound on the rest after the leg in hand.
    private long missing;
    private RestOfTour tour;
    private long rest;

    OrderSearch(Problem problem, Relaxations.Relaxation relaxation, int width) {
        this.problem = problem;
        this.map = problem.map;
        this.required = relaxation.choice().required();
        this.distances = relaxation.distances();
        this.bound = relaxation.bound();
        this.dueBranches = problem.dueBranches();
        this.width = width;
        this.tour = bound.of(required, 0);
        this.memory = problem.budget.nest();
        this.tree = new SparseTree(LegGraph.SOURCE, relaxation.choice().lent(map.keys), memory);
        this.loop = new BestFirst(problem.search.within(memory), tree, this);
    }

    /** Searches until the work done reaches a mark, and returns whether it has finished. */
    boolean runUntil(long workMark) {
        while (goal == BestFirst.NOT_YET && loop.hasOpenStates() && leastCost() < problem.incumbent.cost()) {
            if (problem.budget.workDone() >= workMark) {
                return false;
            }
            goal = loop.step(this, this);
        }
        memory.close();
        return true;
    }

    /** Returns a cost that no plan undercuts, if the width is unlimited. */
    long leastCost() {
        return loop.highestPriority();
    }

    /** Other choices may hold cheaper routes. */
    @Override
    public long lowerBound(long priority) {
        return 0;
    }

    @Override
    public long priority(int stop, long held, long cost) {
        return cost + rest;
    }

    @Override
    public boolean isGoal(int stop, long held) {
        return map.keys.endsAtExit ? stop == LegGraph.END : Bits.within(required, held);
    }

    @Override
    public void expand(int stop, long held, long cost, BestFirst unused) {
        long left = required & ~held;
        if (expandedWith[Long.bitCount(left)]++ >= width || distances.strands(stop, left)) {
            return;
        }
        select(stop, held);
        problem.search.countExpanded(map.cell(stop), held & required);
        if (missing == 0) {
            consider(stop, held, cost, KeyGraph.END);
        }
        for (long keys = tour.firsts; keys != 0; keys &= keys - 1) {
            consider(stop, held, cost, Bits.first(keys));
        }
    }

    @Override
    public void resume(int stop, long held, long cost, int target, BestFirst unused) {
        int left = Long.bitCount(required & ~held);
        if (left == 0 || expandedWith[left - 1] < width) {
            select(stop, held);
            follow(held, cost, target, problem.legs.find(stop, target, held).legs());
        }
    }

    private void select(int stop, long held) {
        missing = required & ~held;
        tour = bound.of(missing, map.gives(stop) & required);
        dueBranches.prepare(held, missing);
        problem.budget.work(8 + 2L * Long.bitCount(tour.firsts));
    }

    private void consider(int stop, long held, long cost, int target) {
        long estimate = estimate(target, cost + distances.to(target).costs()[stop]);
        if (estimate >= problem.incumbent.cost()) {
            return;
        }
        Leg direct = distances.directLeg(stop, target, held);
        LegCache.Answer answer = direct == null ? problem.legs.known(stop, target, held) : null;
        if (direct == null && answer == null) {
            loop.defer(estimate, target);
        } else {
            follow(held, cost, target, answer == null ? direct : answer.legs());
        }
    }

    private void follow(long held, long cost, int target, @Nullable Leg legs) {
        for (Leg leg = legs; leg != null; leg = leg.next()) {
            boolean dropped = (leg.keysPassed() & missing) != 0
                    || (missing != 0 && dueBranches.isPassedBy(target, leg.junctions()));
            long total = cost + leg.cost();
            rest = estimate(target, total) - total;
            if (!dropped && total + rest < problem.incumbent.cost()) {
                problem.search.countGenerated(1);
                loop.reach(leg.stop(), held | (map.gives(leg.stop()) & required), total);
            }
        }
    }

    /** No plan through a state is cheaper than the estimate that led to it, so estimates never fall along a path. */
    private long estimate(int target, long cost) {
        return Math.max(leastCost(), cost + tour.after(target));
    }

    /** Once it has finished, returns the best plan, unless none is cheaper than the incumbent. */
    Optional<Plan> plan() {
        if (goal == BestFirst.NOT_YET || tree.cost(goal) >= problem.incumbent.cost()) {
            return Optional.empty();
        }
        int[] path = tree.pathTo(goal);
        List<Plan.Visit> visits = new ArrayList<>(path.length);
        for (int i = 1; i < path.length; i++) {
            visits.add(retrace(path[i - 1], path[i]));
        }
        return Optional.of(new Plan(tree.cost(goal), visits));
    }

    private Plan.Visit retrace(int state, int next) {
        long held = tree.flags(state);
        long gained = tree.flags(next) & ~held;
        for (int target : gained == 0 ? new int[] {KeyGraph.END} : Bits.indices(gained)) {
            for (Leg leg = problem.legs.cheapest(tree.place(state), target, held, distances);
                    leg != null;
                    leg = leg.next()) {
                if (leg.stop() == tree.place(next) && tree.cost(state) + leg.cost() <= tree.cost(next)) {
                    return new Plan.Visit(target, leg);
                }
            }
        }
        throw new IllegalStateException("no leg leads from a state to the next");
    }
}
