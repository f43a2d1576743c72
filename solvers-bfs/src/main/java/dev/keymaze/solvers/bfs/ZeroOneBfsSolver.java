package dev.keymaze.solvers.bfs;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Support;
import dev.keymaze.core.tree.CheapestWays;

/**
 * 0-1 breadth-first search, for maps where every move costs 0 or 1. It is Dijkstra's algorithm with a deque for a
 * priority queue: a free move puts its state at the front, and a move of cost 1 at the back.
 *
 * <pre>
 *    the costs in the deque                 3 3 4 4
 *    after the first state is expanded    3 3 4 4 4     if it has one move of each kind
 * </pre>
 *
 * <p>So the deque holds at most two costs, in order, and states leave it cheapest first.
 */
public final class ZeroOneBfsSolver implements Solver {
    /** Creates the solver. */
    public ZeroOneBfsSolver() {}

    @Override
    public Outcome search(Search search) {
        CheapestWays tree = new CheapestWays(search);
        IntDeque open = new IntDeque(search);
        open.addLast(tree.start());
        while (!open.isEmpty()) {
            int state = open.removeFirst();
            if (!tree.close(state)) {
                continue; // It entered the deque twice, and the cheaper entry has been expanded.
            }
            int cell = tree.cell(state);
            long flags = tree.flags(state);
            long cost = tree.cost(state);
            search.raiseLowerBound(cost);
            if (search.space().isGoal(cell, flags)) {
                return search.solved(tree.routeTo(state));
            }
            Moves moves = search.expand(cell, flags, cost);
            for (int move = 0; move < moves.count(); move++) {
                int successor = tree.improve(moves.cell(move), moves.flags(move), cost + moves.cost(move), cell, flags);
                if (successor != CheapestWays.NO_BETTER && moves.cost(move) == 0) {
                    open.addFirst(successor);
                } else if (successor != CheapestWays.NO_BETTER) {
                    open.addLast(successor);
                }
            }
        }
        return search.noRoute();
    }

    @Override
    public String name() {
        return "bfs01";
    }

    @Override
    public String description() {
        return "0-1 breadth-first search on a deque, for maps where every move costs 0 or 1";
    }

    @Override
    public Support support(Maze maze) {
        return maze.space().facts().maxMoveCost() <= 1
                ? new Support.Takes(25)
                : new Support.Refuses("some moves cost more than 1");
    }
}
