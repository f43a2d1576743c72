package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.Dominance;
import dev.keymaze.core.search.Order;
import dev.keymaze.core.search.SparseTree;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.LegMoves;
import java.util.Optional;

/** A* over the states of a {@link RuleGraph}, which can be run a little at a time. It drops all that cannot beat the best route. */
final class RuleAStar implements Order {
    private final LegMoves moves;
    private final RuleEstimator estimator;
    private final Dominance dominance;
    private final Search search;
    private final SparseTree tree;
    private final BestFirst loop;
    private long costToBeat;

    RuleAStar(RuleGraph graph, RuleEstimator estimator, Search search) {
        this.moves = graph.moves();
        this.estimator = estimator;
        this.dominance = graph.newDominance(search);
        this.search = search;
        this.tree = moves.newTree(search);
        this.costToBeat = Digraph.FAR;
        this.loop = new BestFirst(search, tree, this);
    }

    @Override
    public long priority(int node, long flags, long cost) {
        long estimate = estimator.estimate(node, flags);
        return estimate >= costToBeat - cost ? Heuristic.DEAD_END : cost + estimate;
    }

    /** What it dropped is no cheaper than the best route, so the answer is that or no less than the first in line. */
    @Override
    public long lowerBound(long priority) {
        return Math.min(priority, costToBeat);
    }

    /** Searches for about so much work, and returns the answer if it then has one. */
    Optional<Outcome> run(long work) {
        costToBeat = search.best().map(Outcome.Candidate::cost).orElse(Digraph.FAR);
        long mark = search.budget().workDone() + work;
        while (loop.hasOpenStates() && search.lowerBound() < costToBeat) {
            int last = loop.step(moves::isGoal, this::expand);
            if (last != BestFirst.NOT_YET && tree.cost(last) < costToBeat) {
                return Optional.of(search.solved(moves.routeTo(tree, last)));
            } else if (search.budget().workDone() > mark) {
                return Optional.empty();
            }
        }
        return Optional.of(
                search.best().map(best -> search.solved(best.route())).orElseGet(search::noRoute));
    }

    private void expand(int node, long flags, long cost, BestFirst from) {
        if (dominance.admits(node, flags, cost)) {
            moves.expand(node, flags, cost, from);
        }
    }
}
