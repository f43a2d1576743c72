package dev.keymaze.solvers.bfs;

import dev.keymaze.core.Facts;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Support;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.paging.BreadthFirst;
import java.util.Arrays;

/** Plain breadth-first search over (cell, flags), for maps where every move costs 1. */
public final class BfsSolver implements Solver {
    /** This many states take a second or two. */
    private static final long FEW_STATES = 1 << 27;

    private static final int MANY_COPIES = 4;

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
                ? new Support.Takes(keysLieEverywhere(maze.space()) ? 90 : 30)
                : new Support.Refuses("some moves do not cost 1");
    }

    /**
     * Where the goal is to find a few keys that each lie in many places, no bound says much, and there are more legs
     * between those places than sets of keys. Then the quickest loop wins, so long as it is sure to finish.
     */
    private static boolean keysLieEverywhere(StateSpace space) {
        if (space.goal().needsExit() || !space.facts().monotone()) {
            return false;
        }
        Terrain terrain = space.terrain();
        int keys = terrain.flags().size();
        double keySets = Math.pow(2, keys);
        if (keySets * space.grid().size() > FEW_STATES) {
            return false;
        }
        double copies = (double) Arrays.stream(terrain.specialCells())
                        .filter(cell -> terrain.sets(cell) != 0)
                        .count()
                / keys;
        return copies >= MANY_COPIES && keySets <= keys * copies * copies;
    }

    @Override
    public Outcome search(Search search) {
        return new BreadthFirst(search).run(Long.MAX_VALUE).orElseThrow();
    }
}
