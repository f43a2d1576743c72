package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.Dominance;
import dev.keymaze.core.search.Order;
import dev.keymaze.core.search.SparseTree;
import dev.keymaze.graph.Digraph;

/**
 * Beam search over the states of a {@link RuleGraph}, which looks for a good route and proves nothing. At each node
 * it expands only so many of the states that have taken the same number of things.
 */
final class RuleBeam implements Order {

    private final StateSpace space;
    private final RuleEstimator estimator;
    private final long[] gains;
    private final long thrift;
    private final long costToBeat;

    private RuleBeam(RuleGraph graph, RuleEstimator estimator, long thrift, long costToBeat) {

        this.space = graph.space();
        this.estimator = estimator;
        this.gains = space.terrain().items().marksWhere(trade -> trade.action() == Trade.Action.GAIN);
        this.thrift = thrift;
        this.costToBeat = costToBeat;
    }

    /** Offers the search the route that it finds, if any. Each lock that was opened adds {@code thrift} to a priority. */
    static void run(RuleGraph graph, RuleEstimator estimator, int width, long thrift, Search search) {
        RuleBeam beam = new RuleBeam(
                graph,
                estimator,
                thrift,
                search.best().map(Outcome.Candidate::cost).orElse(Digraph.FAR));
        SparseTree tree = graph.moves().newTree(search);
        Dominance dominance = graph.newDominance(search);
        StateTable slots = new StateTable(search);
        IntList used = new IntList(search);
        new BestFirst(search, tree, Order.provingNothing(beam))
                .run(graph.moves()::isGoal, (node, flags, cost, loop) -> {
                    int slot = slots.intern(node, beam.progress(flags));
                    if (slot == used.size()) {
                        used.add(0);
                    }
                    search.work(1);
                    if (used.get(slot) < width && dominance.admits(node, flags, cost)) {
                        used.set(slot, used.get(slot) + 1);
                        graph.moves().expand(node, flags, cost, loop);
                    }
                })
                .ifPresent(goal -> search.offer(graph.moves().routeTo(tree, goal)));
    }

    @Override
    public long priority(int node, long flags, long cost) {
        long estimate = estimator.estimate(node, flags);
        if (estimate >= costToBeat - cost) {
            return Heuristic.DEAD_END;
        }
        long opened = 0;
        for (int word = 0; word < gains.length; word++) {
            opened += Long.bitCount(space.marks(flags, word) & ~gains[word]);
        }
        return cost + estimate + thrift * opened;
    }

    /** Counts the flags and items taken. Switches go off again, so those that are on are counted apart. */
    private long progress(long state) {
        long helpful = space.facts().helpfulFlags();
        long taken = Long.bitCount(space.flagsOn(state) & helpful);
        for (int word = 0; word < gains.length; word++) {
            taken += Long.bitCount(space.marks(state, word) & gains[word]);
        }
        return taken * (Maze.MAX_FLAGS + 1) + Long.bitCount(space.flagsOn(state) & ~helpful);
    }
}
