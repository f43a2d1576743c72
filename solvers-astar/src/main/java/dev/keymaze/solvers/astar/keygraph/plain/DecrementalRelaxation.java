package dev.keymaze.solvers.astar.keygraph.plain;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.solvers.astar.keygraph.search.Portfolio;
import dev.keymaze.solvers.astar.keygraph.search.Strategy;
import org.jspecify.annotations.Nullable;

/**
 * Decremental state-space relaxation, which tracks only the keys that prove to matter. It runs a {@link NodeSearch}
 * with the optional keys lent for free, stops lending those that the answer used without fetching, and runs it again.
 * Each answer is a lower bound, and one that borrows no key is optimal.
 *
 * <p>It wins where doors are so thick that few sets of keys can be had at all, or where the choices are too many to
 * list. Elsewhere it fills memory fast, so it gives up before it can crowd out the other strategies.
 */
final class DecrementalRelaxation implements Strategy {
    /** Past this, a search's slots would no longer fit in an int. */
    private static final long MOST_BYTES = 1L << 34;

    /** If an answer borrows at least this many keys and fewer stay lent, those are taken back too. They would otherwise
     * follow one by one, in rounds that each cost as much as the last. */
    private static final int MANY_KEYS = 8;

    /** Past this much work, the bounds say more than the shape of the search does. */
    private static final long EARLY = 32 * Portfolio.TURN;

    private final Problem problem;
    private long lent;
    private long lowerBound;
    private long spent;
    private boolean gaveUp;
    private @Nullable NodeSearch round;

    DecrementalRelaxation(Problem problem) {
        this.problem = problem;
        this.lent = problem.keys.all & ~problem.keys.required;
    }

    @Override
    public void run(long work) {
        long began = problem.budget.workDone();
        long workMark = began + work;
        NodeSearch search = round == null ? new NodeSearch(problem, lent, null) : round;
        while (search.runUntil(workMark) && search.lowerBound() < problem.incumbent.cost()) {
            IntList path = search.path().orElseThrow();
            long borrowed = borrowedBy(path);
            if (borrowed == 0) {
                problem.offer(path);
                break;
            }
            takeBack(lent & problem.keys.withPredecessors(borrowed));
            search = new NodeSearch(problem, lent, search);
        }
        lowerBound = search.lowerBound();
        round = search;
        spent += problem.budget.workDone() - began;
        if (search.bytes() > Math.min(MOST_BYTES, 2 * problem.budget.bytesLeft())) {
            search.close();
            round = null;
            gaveUp = true;
        }
    }

    private void takeBack(long keys) {
        boolean doorsAreThick = Long.bitCount(keys) >= MANY_KEYS && Long.bitCount(lent & ~keys) < MANY_KEYS;
        lent = doorsAreThick ? 0 : lent & ~keys;
    }

    @Override
    public long lowerBound() {
        return lowerBound;
    }

    @Override
    public boolean canRun() {
        return !gaveUp;
    }

    /** An early lead does not last if the search is about to try every set of many keys. */
    @Override
    public boolean expectsToStall() {
        return spent < EARLY && round != null && round.fansOut();
    }

    private long borrowedBy(IntList path) {
        long held = 0;
        long borrowed = 0;
        for (int i = 0; i < path.size(); i++) {
            int node = problem.map.graph.to(path.get(i));
            borrowed |= problem.map.needs(node) & ~held;
            held |= problem.map.gives(node);
        }
        return borrowed;
    }
}
