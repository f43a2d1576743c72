package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.core.Budget;
import dev.keymaze.core.analysis.Bits;
import dev.keymaze.core.analysis.LegGraph;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.collect.MinHeap;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.solvers.astar.keygraph.bound.KeyChoice;
import dev.keymaze.solvers.astar.keygraph.bound.Relaxations;
import dev.keymaze.solvers.astar.keygraph.bound.TourBound;
import dev.keymaze.solvers.astar.keygraph.legs.DistanceField;
import dev.keymaze.solvers.astar.keygraph.legs.Leg;
import dev.keymaze.solvers.astar.keygraph.legs.LegCache;
import dev.keymaze.solvers.astar.keygraph.legs.OpenDoorDistances;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import dev.keymaze.solvers.astar.keygraph.reduce.RelevantKeys;
import dev.keymaze.solvers.astar.keygraph.reduce.SideBranches;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A* for the best order in which to pick up the required keys of a {@link KeyChoice}. A state is the last stop and the
 * keys in hand; a move is a leg to a missing key.
 *
 * <p>A leg that walks over another missing key is dropped: stopping there first costs no more, and is strictly nearer.
 * So is one that passes a due {@linkplain SideBranches side branch}. A leg whose cost would take a search waits in the
 * queue at its lower bound, and is searched only if its turn comes.
 */
final class OrderSearch {
    /** As a width: the search is exact. With less, only so many states are expanded for each number of keys. */
    static final int UNLIMITED = Integer.MAX_VALUE;

    /** A priority is an estimate, and below it these bits for the keys missing, so that ties go to the deepest. */
    private static final int DEPTH_BITS = 7;

    private static final long EXPANDED = -1;
    private static final int NO_PARENT = -1;

    private final Problem problem;
    private final RelevantKeys keys;
    private final long required;
    private final OpenDoorDistances distances;
    private final TourBound bound;
    private final int width;
    private final int[] expandedWith = new int[Long.SIZE + 1];
    private final Budget memory;
    private final StateTable states;
    private final LongList costs;
    private final LongList estimates;
    private final IntList parents;
    private final List<Plan.@Nullable Visit> arrivals = new ArrayList<>();

    /** Holds states, and as negative numbers the places in {@link #waiting} of a state and a target. */
    private final MinHeap queue;

    private final IntList waiting;
    private long lowerBound;
    private @Nullable Plan plan;

    // The state whose legs are being followed.
    private int state = NO_PARENT;
    private long held;
    private long missing;
    private long firsts;
    private long[] boundAfter = {};

    OrderSearch(Problem problem, Relaxations.Relaxation relaxation, int width) {
        KeyChoice choice = relaxation.choice();
        this.problem = problem;
        this.keys = problem.keys;
        this.required = choice.required();
        this.distances = relaxation.distances();
        this.bound = relaxation.bound();
        this.width = width;
        this.memory = problem.budget.nest();
        this.states = new StateTable(memory);
        this.costs = new LongList(memory);
        this.estimates = new LongList(memory);
        this.parents = new IntList(memory);
        this.queue = new MinHeap(memory);
        this.waiting = new IntList(memory);
        reach(LegGraph.SOURCE, choice.lent(keys), 0, 0, null);
    }

    /** Searches until the work done reaches a mark, and returns whether it has finished. */
    boolean runUntil(long workMark) {
        while (plan == null && !queue.isEmpty() && leastEstimate() < problem.incumbent.cost()) {
            if (problem.budget.workDone() >= workMark) {
                return false;
            }
            lowerBound = leastEstimate();
            int entry = queue.pop();
            if (entry < 0) {
                followWaitingLeg(waiting.get(~entry), waiting.get(~entry + 1));
            } else if (estimates.get(entry) == lowerBound) {
                estimates.set(entry, EXPANDED);
                expand(entry);
            }
        }
        memory.close();
        return true;
    }

    /** Returns a cost that no plan undercuts, if the width is unlimited. */
    long lowerBound() {
        return lowerBound;
    }

    /** Once it has finished, returns the best plan, unless none is cheaper than the incumbent. */
    Optional<Plan> plan() {
        return Optional.ofNullable(plan);
    }

    private long leastEstimate() {
        return queue.leastPriority() >> DEPTH_BITS;
    }

    private void expand(int id) {
        long left = required & ~states.flags(id);
        if (keys.endsAtExit ? states.place(id) == LegGraph.END : left == 0) {
            plan = trace(id);
            return;
        }
        if (expandedWith[Long.bitCount(left)]++ >= width || distances.strands(states.place(id), left)) {
            return;
        }
        select(id);
        problem.search.countExpanded(problem.map.cell(states.place(id)), held & required);
        if (missing == 0) {
            consider(KeyGraph.END);
        }
        for (long rest = firsts; rest != 0; rest &= rest - 1) {
            consider(Bits.first(rest));
        }
    }

    private void select(int id) {
        state = id;
        held = states.flags(id);
        missing = required & ~held;
        firsts = keys.firstOf(missing);
        if (missing != 0) {
            boundAfter = bound.after(missing, firsts, problem.map.gives(states.place(id)) & required);
        }
        problem.map.branches.prepare(held, missing);
        problem.budget.work(8 + 2L * Long.bitCount(firsts));
    }

    private void consider(int target) {
        int from = states.place(state);
        DistanceField field = distances.to(target);
        long estimate = estimate(target, costs.get(state) + field.costs()[from]);
        if (estimate >= problem.incumbent.cost()) {
            return;
        }
        int[] stops = problem.map.stopsOf(target);
        if (stops.length == 1 && Bits.within(field.doorsFrom(from), held)) {
            follow(target, field.leg(from, stops[0]));
            return;
        }
        LegCache.Answer answer = problem.legs.known(from, target, held);
        if (answer != null) {
            follow(target, answer.legs());
        } else {
            queue.push(estimate << DEPTH_BITS | Long.bitCount(missing), ~waiting.size());
            waiting.add(state);
            waiting.add(target);
        }
    }

    private void followWaitingLeg(int id, int target) {
        int left = Long.bitCount(required & ~states.flags(id));
        if (left == 0 || expandedWith[left - 1] < width) {
            select(id);
            follow(target, problem.legs.find(states.place(id), target, held).legs());
        }
    }

    private void follow(int target, @Nullable Leg legs) {
        for (Leg leg = legs; leg != null; leg = leg.next()) {
            boolean dropped = (leg.keysPassed() & missing) != 0
                    || (missing != 0 && problem.map.branches.passesDueBranch(target, leg.junctions()));
            if (!dropped) {
                problem.search.countGenerated(1);
                long cost = costs.get(state) + leg.cost();
                long after = held | (problem.map.gives(leg.stop()) & required);
                reach(leg.stop(), after, cost, estimate(target, cost), new Plan.Visit(target, leg));
            }
        }
    }

    /** No plan through a state is cheaper than the estimate that led to it, so estimates never fall along a path. */
    private long estimate(int target, long cost) {
        return Math.max(lowerBound, cost + (missing == 0 ? 0 : boundAfter[target]));
    }

    private void reach(int stop, long keysAfter, long cost, long estimate, Plan.@Nullable Visit visit) {
        if (estimate >= problem.incumbent.cost()) {
            return;
        }
        int id = states.intern(stop, keysAfter);
        if (id == costs.size()) {
            costs.add(cost);
            estimates.add(estimate);
            parents.add(state);
            arrivals.add(visit);
            memory.charge(32);
        } else if (cost < costs.get(id)) {
            costs.set(id, cost);
            estimates.set(id, estimate);
            parents.set(id, state);
            arrivals.set(id, visit);
        } else {
            return;
        }
        queue.push(estimate << DEPTH_BITS | Long.bitCount(required & ~keysAfter), id);
    }

    private Plan trace(int goal) {
        List<Plan.Visit> visits = new ArrayList<>();
        int id = goal;
        for (Plan.Visit visit = arrivals.get(id); visit != null; visit = arrivals.get(id)) {
            visits.add(visit);
            id = parents.get(id);
        }
        Collections.reverse(visits);
        return new Plan(costs.get(goal), visits);
    }
}
