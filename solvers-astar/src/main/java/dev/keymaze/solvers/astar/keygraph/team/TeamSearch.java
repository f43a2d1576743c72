package dev.keymaze.solvers.astar.keygraph.team;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.Order;
import dev.keymaze.core.search.SparseTree;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.solvers.astar.keygraph.legs.Leg;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A* over the states of a team whose rules {@linkplain TeamRules#arePlain are plain}. Once it proves hard, it stops now
 * and then for a beam search, each twice as wide as the last, so that a limit finds it with a route.
 */
public final class TeamSearch {
    /** Most maps are settled with less work than this, and should not pay for a route that is not the answer. */
    private static final long ROUTES_START = 20_000;

    /** The exact search does this many times the work of each beam before the next. */
    private static final int EXACT_SHARE = 4;

    /** As a width: the search is exact. */
    private static final int UNLIMITED = Integer.MAX_VALUE;

    /** As a width: a walk to the nearest target each time, which needs no bound and counts no states. */
    private static final int WALK = 0;

    private final KeyGraph map;
    private final Search search;
    private final TeamStates states;
    private final TeamLegs legs;
    private final TeamBound bound;
    private long bestCost = Digraph.FAR;
    private long nextBeamAt = ROUTES_START;
    private int nextWidth = WALK;

    private TeamSearch(KeyGraph map, Search search) {
        this.map = map;
        this.search = search;
        this.states = new TeamStates(map, search);
        this.legs = new TeamLegs(map, states, search.budget());
        this.bound = new TeamBound(map, states, legs.distances, search.budget());
    }

    /** Searches a reduced maze to the end. */
    public static Outcome solve(KeyGraph map, Search search) {
        Optional<Route> cheaper = new TeamSearch(map, search).new Pass(UNLIMITED, search).findRoute();
        if (cheaper.isPresent()) {
            return search.solved(cheaper.get());
        }
        return search.best().map(best -> search.solved(best.route())).orElseGet(search::noRoute);
    }

    private void lookForARouteIfDue() {
        Budget budget = search.budget();
        long began = budget.workDone();
        if (began >= nextBeamAt || (nextWidth == WALK && budget.statesLeft() == 0)) {
            try (Budget beam = budget.nest()) {
                new Pass(nextWidth, search.within(beam)).findRoute().ifPresent(search::offer);
            }
            bestCost = search.best().map(Outcome.Candidate::cost).orElse(Digraph.FAR);
            nextBeamAt = budget.workDone() + EXACT_SHARE * (budget.workDone() - began);
            nextWidth = Math.max(1, 2 * nextWidth);
        }
    }

    /**
     * One search for a route that is cheaper than the best so far. It expands at most {@code width} states for each
     * number of keys.
     */
    private final class Pass implements Order, BestFirst.GoalTest, BestFirst.MoveSource {
        private final int width;
        private final Search own;
        private final int[] expandedWith = new int[Long.SIZE + 1];

        Pass(int width, Search own) {
            this.width = width;
            this.own = own;
        }

        Optional<Route> findRoute() {
            SparseTree tree = new SparseTree(TeamStates.START, 0, own);
            OptionalInt end = new BestFirst(own, tree, this).run(this, this);
            return end.isEmpty() || isSettled()
                    ? Optional.empty()
                    : Optional.of(own.space().route(legs.cellsTo(end.getAsInt(), tree, own)));
        }

        private boolean isSettled() {
            return search.lowerBound() >= bestCost;
        }

        @Override
        public boolean isGoal(int place, long held) {
            return isSettled() || states.isGoal(place, held);
        }

        @Override
        public long priority(int place, long held, long cost) {
            long estimate = cost + (width == WALK ? 0 : bound.estimate(place, held));
            return estimate < bestCost ? estimate : Heuristic.DEAD_END;
        }

        @Override
        public long lowerBound(long priority) {
            return width == UNLIMITED ? Math.min(priority, bestCost) : 0;
        }

        @Override
        public void expand(int place, long held, long cost, BestFirst loop) {
            if (width == UNLIMITED) {
                lookForARouteIfDue();
            }
            if (isSettled() || isFull(Long.bitCount(held))) {
                return;
            }
            expandedWith[Long.bitCount(held)]++;
            if (width != WALK) {
                own.countExpanded(map.cell(states.stop(place, 0)), held);
                bound.tuneTo(place, held);
            }
            states.listErrands(held, (walker, target) -> consider(place, held, cost, walker, target, loop));
        }

        private boolean isFull(int keys) {
            return expandedWith[keys] >= Math.max(1, width);
        }

        /**
         * A leg that would take a search waits in the queue at its lower bound. So do all of a walk's, which needs few
         * of them.
         */
        private void consider(int place, long held, long cost, int walker, int target, BestFirst loop) {
            int from = states.stop(place, walker);
            long least = cost + legs.distances.to(target).costs()[from];
            if (least >= bestCost) {
                return;
            }
            if (width != WALK && legs.areKnown(from, target, held)) {
                follow(place, held, cost, walker, target, loop);
            } else {
                long priority = width == WALK ? least : leastPriority(place, held, least, walker, target);
                loop.defer(priority, walker * KeyGraph.TARGETS + target);
            }
        }

        private long leastPriority(int place, long held, long cost, int walker, int target) {
            long least = Heuristic.DEAD_END;
            for (int stop : map.stopsOf(target)) {
                long after = held | map.gives(stop);
                least = Math.min(least, priority(states.after(place, walker, stop, after), after, cost));
            }
            return least;
        }

        @Override
        public void resume(int place, long held, long cost, int errand, BestFirst loop) {
            int target = errand % KeyGraph.TARGETS;
            if (target == KeyGraph.END || !isFull(Long.bitCount(held) + 1)) {
                follow(place, held, cost, errand / KeyGraph.TARGETS, target, loop);
            }
        }

        /** A leg over another missing key is dropped: stopping there first costs no more, and is strictly nearer. */
        private void follow(int place, long held, long cost, int walker, int target, BestFirst loop) {
            for (Leg leg = legs.find(states.stop(place, walker), target, held); leg != null; leg = leg.next()) {
                if (Bits.within(leg.keysPassed(), held)) {
                    long after = held | map.gives(leg.stop());
                    own.countGenerated(1);
                    loop.reach(states.after(place, walker, leg.stop(), after), after, cost + leg.cost());
                }
            }
        }
    }
}
