package dev.keymaze.solvers.bfs;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Support;
import dev.keymaze.core.tree.CheapestWays;

/** 0-1 breadth-first search, for maps where every move costs 0 or 1. */
public final class ZeroOneBfsSolver implements Solver {
    /** Creates the solver. */
    public ZeroOneBfsSolver() {}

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

    @Override
    public Outcome search(Search search) {
        CheapestWays ways = new CheapestWays(search);
        IntDeque open = new IntDeque(search);
        int[] offsets = search.space().grid().offsets();
        open.addLast(ways.start());
        while (!open.isEmpty()) {
            int state = open.removeFirst();
            if (!ways.close(state)) {
                continue;
            }
            int cell = ways.cell(state);
            long flags = ways.flags(state);
            long cost = ways.cost(state);
            search.raiseLowerBound(cost);
            if (search.space().isGoal(cell, flags)) {
                return search.solved(ways.routeTo(state));
            }
            int steps = search.expandIfPlain(cell, flags);
            if (steps == Moves.NOT_PLAIN) {
                Moves moves = search.expand(cell, flags, cost);
                for (int move = 0; move < moves.count(); move++) {
                    int next = ways.improve(moves.cell(move), moves.flags(move), cost + moves.cost(move), cell, flags);
                    enqueue(next, moves.cost(move), open);
                }
            } else {
                for (int rest = steps & ways.promisingSteps(cell, flags, cost); rest != 0; rest &= rest - 1) {
                    int heading = Integer.numberOfTrailingZeros(rest);
                    enqueue(ways.improveByStep(cell + offsets[heading], flags, cost + 1, heading), 1, open);
                }
            }
        }
        return search.noRoute();
    }

    private static void enqueue(int state, long moveCost, IntDeque open) {
        if (state == CheapestWays.NO_BETTER) {
            return;
        }
        if (moveCost == 0) {
            open.addFirst(state);
        } else {
            open.addLast(state);
        }
    }
}
