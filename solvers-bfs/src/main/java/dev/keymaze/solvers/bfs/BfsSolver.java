package dev.keymaze.solvers.bfs;

import dev.keymaze.core.Facts;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.State;
import dev.keymaze.core.Support;
import dev.keymaze.core.collect.SearchTree;

/** Plain breadth-first search over (cell, flags), for maps where every move costs 1. */
public final class BfsSolver implements Solver {
    /** Creates the solver. */
    public BfsSolver() {}

    @Override
    public String name() {
        return "bfs";
    }

    @Override
    public String description() {
        return "Breadth-first search, for maps where every move costs 1";
    }

    @Override
    public Support support(Maze maze) {
        Facts facts = maze.space().facts();
        return facts.minMoveCost() == 1 && facts.maxMoveCost() == 1
                ? new Support.Takes(30)
                : new Support.Refuses("some moves do not cost 1");
    }

    @Override
    public Outcome search(Search search) {
        SearchTree tree = new SearchTree(search);
        State start = search.space().start();
        int last = tree.improve(start.cell(), start.flags(), 0, SearchTree.NONE);
        for (int id = 0; id <= last; id++) {
            search.raiseLowerBound(tree.cost(id));
            if (search.space().isGoal(tree.cell(id), tree.flags(id))) {
                return search.solved(tree.pathTo(id));
            }
            Moves moves = search.expand(tree.cell(id), tree.flags(id), tree.cost(id));
            for (int i = 0; i < moves.count(); i++) {
                last = Math.max(last, tree.improve(moves.cell(i), moves.flags(i), tree.cost(id) + 1, id));
            }
        }
        return search.noRoute();
    }
}
