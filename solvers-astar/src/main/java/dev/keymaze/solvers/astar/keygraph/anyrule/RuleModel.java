package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Maze;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.SparseTree;
import dev.keymaze.graph.Dominance;
import dev.keymaze.graph.LegMoves;
import dev.keymaze.solvers.astar.keygraph.search.Incumbent;
import dev.keymaze.solvers.astar.keygraph.search.Model;

/** The moves of a {@link RuleGraph} under the real rules. A state is a node and the maze's own flags. */
final class RuleModel implements Model {
    /** The states to test dominance against are the latest so many at a node, so that a test takes constant time. */
    private static final int WINDOW = 512;

    private final StateSpace space;
    private final LegMoves moves;
    private final RuleEstimator estimator;
    private final long lockPenalty;
    private final Incumbent incumbent;
    private final Dominance dominance;
    private final long[] itemMarks;

    /**
     * Creates the model for one search.
     *
     * @param lockPenalty what each lock that was opened adds to a priority, so that a beam does not waste its items
     */
    RuleModel(RuleGraph graph, RuleEstimator estimator, long lockPenalty, Incumbent incumbent, Memory memory) {
        this.space = graph.space();
        this.moves = graph.moves();
        this.estimator = estimator;
        this.lockPenalty = lockPenalty;
        this.incumbent = incumbent;
        this.dominance = new Dominance(new Advantages(space, memory), WINDOW, memory);
        this.itemMarks = space.terrain().items().marksWhere(trade -> trade.action() == Trade.Action.GAIN);
    }

    @Override
    public SparseTree newTree(Memory memory) {
        return moves.newTree(memory);
    }

    @Override
    public boolean isGoal(int node, long flags) {
        return moves.isGoal(node, flags);
    }

    @Override
    public long estimate(int node, long flags) {
        return estimator.estimate(node, flags);
    }

    @Override
    public boolean admits(int node, long flags, long cost) {
        return dominance.admits(node, flags, cost);
    }

    @Override
    public void expand(int node, long flags, long cost, BestFirst loop) {
        moves.expand(node, flags, cost, loop);
    }

    @Override
    public void accept(SparseTree tree, int goal) {
        incumbent.offer(moves.routeTo(tree, goal), tree.cost(goal));
    }

    /** A layer is a node, a number of keys and items taken, and a number of switches that are on. */
    @Override
    public long layer(int node, long flags) {
        long helpful = space.facts().helpfulFlags();
        long taken = (long) Long.bitCount(space.flagsOn(flags) & helpful) + countMarks(flags, true);
        return (taken * (Maze.MAX_FLAGS + 1) + Long.bitCount(space.flagsOn(flags) & ~helpful)) << Integer.SIZE | node;
    }

    @Override
    public long penalty(long flags) {
        return lockPenalty == 0 ? 0 : lockPenalty * countMarks(flags, false);
    }

    /** Counts the items that were taken, or else the locks that were opened. */
    private int countMarks(long flags, boolean ofItems) {
        int count = 0;
        for (int word = 0; word < itemMarks.length; word++) {
            count += Long.bitCount(space.marks(flags, word) & (ofItems ? itemMarks[word] : ~itemMarks[word]));
        }
        return count;
    }
}
