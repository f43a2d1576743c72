package dev.keymaze.solvers.astar;

import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
import dev.keymaze.core.collect.BucketQueue;
import dev.keymaze.core.tree.CheapestWays;

/**
 * One run of A*. It always expands an open state with the least cost plus estimate. Some open state lies on a cheapest
 * route at its true cost, so that sum never exceeds the answer, and the first goal taken from the queue is optimal.
 */
final class AStar {
    private final Search search;
    private final Heuristic.Estimator estimator;
    private final CheapestWays ways;
    private final BucketQueue open;
    private final DeferredJumps jumps;

    AStar(Search search, Heuristic heuristic) {
        this.search = search;
        this.estimator = heuristic.prepare(search);
        this.ways = new CheapestWays(search);
        this.open = new BucketQueue(search);
        this.jumps = new DeferredJumps(search, ways, estimator);
    }

    Outcome run() {
        State start = search.space().start();
        enqueue(ways.start(), 0, estimator.estimate(start.cell(), start.flags()));
        while (!open.isEmpty()) {
            int item = open.pop();
            search.raiseLowerBound(open.highestPopped());
            if (DeferredJumps.isJump(item)) {
                relax(jumps.origin(item), jumps.take(item));
            } else if (ways.close(item)) {
                int cell = ways.cell(item);
                long flags = ways.flags(item);
                if (search.space().isGoal(cell, flags)) {
                    return search.solved(ways.routeTo(item));
                }
                Moves steps = search.expandSteps(cell, flags);
                relax(item, steps);
                if (steps.plainSteps() == Moves.NOT_PLAIN) {
                    jumps.defer(item, open);
                }
            }
        }
        return search.noRoute();
    }

    /** A cheaper way opens even a closed state again, so the heuristic need not be consistent. */
    private void relax(int state, Moves moves) {
        int cell = ways.cell(state);
        long flags = ways.flags(state);
        long costSoFar = ways.cost(state);
        for (int move = 0; move < moves.count(); move++) {
            long cost = costSoFar + moves.cost(move);
            int next = ways.improve(moves.cell(move), moves.flags(move), cost, cell, flags);
            if (next != CheapestWays.NO_BETTER) {
                enqueue(next, cost, estimator.estimate(moves.cell(move), moves.flags(move)));
            }
        }
    }

    private void enqueue(int state, long cost, long estimate) {
        if (estimate != Heuristic.DEAD_END) {
            open.push(cost + estimate, state);
        }
    }
}
