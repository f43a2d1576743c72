package dev.keymaze.solvers.bfs;

import dev.keymaze.core.Maze;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.State;
import dev.keymaze.core.Support;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.SearchTree;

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
        SearchTree tree = new SearchTree(search);
        State start = search.space().start();
        IntList front = new IntList(search);
        front.add(tree.improve(start.cell(), start.flags(), 0, SearchTree.NONE));
        IntList back = new IntList(search);
        for (long cost = 0; !front.isEmpty(); cost++) {
            search.raiseLowerBound(cost);
            while (!front.isEmpty()) {
                int id = front.removeLast();
                if (tree.cost(id) < cost) {
                    continue;
                }
                if (search.space().isGoal(tree.cell(id), tree.flags(id))) {
                    return search.solved(tree.pathTo(id));
                }
                Moves moves = search.expand(tree.cell(id), tree.flags(id), cost);
                for (int i = 0; i < moves.count(); i++) {
                    int next = tree.improve(moves.cell(i), moves.flags(i), cost + moves.cost(i), id);
                    if (next != SearchTree.NONE) {
                        (moves.cost(i) == 0 ? front : back).add(next);
                    }
                }
            }
            IntList empty = front;
            front = back;
            back = empty;
        }
        return search.noRoute();
    }
}
