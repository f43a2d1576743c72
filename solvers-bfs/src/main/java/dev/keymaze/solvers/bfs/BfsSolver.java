package dev.keymaze.solvers.bfs;

import dev.keymaze.core.Facts;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Support;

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
        StateSpace space = search.space();
        Frontier frontier = new Frontier(search);
        for (long distance = 0; frontier.nextLayer(); distance++) {
            search.raiseLowerBound(distance);
            while (frontier.nextState()) {
                if (space.isGoal(frontier.cell(), frontier.flags())) {
                    return search.solved(frontier.route());
                }
                // Only for speed: amid plain floor, a cell's moves need to be listed under just one set of flags.
                if (!frontier.repeatKnownMoves()) {
                    frontier.addUnseen(search.expand(frontier.cell(), frontier.flags(), distance));
                }
            }
        }
        return search.noRoute();
    }
}
