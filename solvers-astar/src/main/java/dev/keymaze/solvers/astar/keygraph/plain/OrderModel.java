package dev.keymaze.solvers.astar.keygraph.plain;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.SparseTree;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.bound.RestOfTour;
import dev.keymaze.solvers.astar.keygraph.bound.TourBound;
import dev.keymaze.solvers.astar.keygraph.legs.Leg;
import dev.keymaze.solvers.astar.keygraph.legs.Legs;
import dev.keymaze.solvers.astar.keygraph.legs.OpenDoorDistances;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import dev.keymaze.solvers.astar.keygraph.search.Model;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The order in which to pick up some required keys, while banned keys stay out of reach and all the others are lent for
 * free. A state is the last stop and the keys in hand, and a move is a leg to a missing key.
 *
 * <p>A leg that walks over another missing key is pruned: stopping there first costs no more, and is strictly nearer.
 * So is one that passes a {@linkplain DueBranches due branch}. A leg whose true cost would take a search waits in the
 * queue at its lower bound, and is searched only if its turn comes.
 */
final class OrderModel implements Model {
    private final Problem problem;
    private final KeyGraph map;
    private final long required;
    private final long lent;
    private final OpenDoorDistances distances;
    private final TourBound bound;
    private final DueBranches dueBranches;
    private final List<Leg> plan;

    // The missing keys and the bound of the state whose legs are being followed.
    private long missing;
    private RestOfTour tour = RestOfTour.IMPOSSIBLE;

    /** The estimate for the state that is being reached. It comes from its parent's bound, and so costs nothing. */
    private long estimate;

    /** @param plan is given the legs of the answer */
    OrderModel(
            Problem problem, long required, long banned, OpenDoorDistances distances, TourBound bound, List<Leg> plan) {
        this.problem = problem;
        this.map = problem.map;
        this.required = required;
        this.lent = map.keys.all & ~required & ~banned;
        this.distances = distances;
        this.bound = bound;
        this.dueBranches = problem.dueBranches.get();
        this.plan = plan;
    }

    @Override
    public SparseTree newTree(Memory memory) {
        return new SparseTree(LegGraph.SOURCE, lent, memory);
    }

    /** Other choices of optional keys may have cheaper routes. */
    @Override
    public boolean hasEveryRoute() {
        return false;
    }

    @Override
    public long estimate(int stop, long held) {
        return estimate;
    }

    @Override
    public boolean isGoal(int stop, long held) {
        return map.keys.endsAtExit ? stop == LegGraph.END : Bits.within(required, held);
    }

    @Override
    public boolean admits(int stop, long held, long cost) {
        return !distances.strands(stop, required & ~held);
    }

    @Override
    public void expand(int stop, long held, long cost, BestFirst loop) {
        select(stop, held);
        map.countExpanded(stop, held & required, problem.search);
        if (missing == 0) {
            consider(stop, held, cost, KeyGraph.END, loop);
        }
        for (long keys = tour.firsts(); keys != 0; keys &= keys - 1) {
            consider(stop, held, cost, Bits.first(keys), loop);
        }
    }

    @Override
    public void resume(int stop, long held, long cost, int target, BestFirst loop) {
        select(stop, held);
        follow(held, cost, problem.legs.find(stop, target, held).legs(), loop);
    }

    private void select(int stop, long held) {
        missing = required & ~held;
        tour = bound.of(missing, map.gives(stop) & required);
        dueBranches.prepare(held, missing);
        problem.budget.work(7 + 2L * Long.bitCount(tour.firsts()));
    }

    private void consider(int stop, long held, long cost, int target, BestFirst loop) {
        long priority = priority(target, cost + distances.to(target)[stop], loop);
        if (priority >= problem.incumbent.cost()) {
            return;
        }
        Leg direct = distances.directLeg(stop, target, held);
        Legs.Answer answer = direct == null ? problem.legs.known(stop, target, held) : null;
        if (direct == null && answer == null) {
            loop.defer(priority, target);
        } else {
            follow(held, cost, answer == null ? direct : answer.legs(), loop);
        }
    }

    private void follow(long held, long cost, @Nullable Leg legs, BestFirst loop) {
        for (Leg leg = legs; leg != null; leg = leg.next()) {
            boolean isPruned = (leg.keysPassed() & missing) != 0
                    || (missing != 0 && dueBranches.isPassedBy(leg.target(), leg.junctions()));
            long total = cost + leg.cost();
            estimate = priority(leg.target(), total, loop) - total;
            if (!isPruned && total + estimate < problem.incumbent.cost()) {
                problem.search.countGenerated(1);
                loop.reach(leg.stop(), held | (map.gives(leg.stop()) & required), total);
            }
        }
    }

    /** No plan through a state is cheaper than the priority that led to it, so priorities never fall. This is pathmax. */
    private long priority(int target, long cost, BestFirst loop) {
        return Math.max(loop.highestPriority(), cost + tour.after(target));
    }

    @Override
    public void accept(SparseTree tree, int goal) {
        int[] path = tree.pathTo(goal);
        for (int i = 1; i < path.length; i++) {
            int stop = tree.place(path[i]);
            plan.add(problem.legs
                    .retrace(tree.place(path[i - 1]), tree, path[i], distances, end -> end == stop)
                    .orElseThrow());
        }
    }
}
