package dev.keymaze.solvers.bfs;

import dev.keymaze.core.Facts;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Support;
import dev.keymaze.core.Terrain;
import java.util.Arrays;

/**
 * Breadth-first search, for maps where every move costs 1. It searches states, each a cell and the flags that are on,
 * so a cell is visited anew with each set of keys. Here the exit lies behind a door, whose key is the other way:
 *
 * <pre>
 *                  a  @  .  A  $
 *    with no key      0  1
 *    with key a    1  2  3  4  5
 * </pre>
 *
 * <p>The numbers are layers. Layer d holds the states that are first reached by d moves, so d is their least cost, and
 * the first state to meet the goal ends a cheapest route.
 */
public final class BfsSolver implements Solver {
    /** This many states take a few seconds. */
    private static final long FEW_STATES = 1 << 27;

    private static final int MANY_COPIES = 4;

    /** Creates the solver. */
    public BfsSolver() {}

    @Override
    public Outcome search(Search search) {
        StateSpace space = search.space();
        VisitedSet visited = new VisitedSet(search);
        LayeredQueue queue = new LayeredQueue(search);
        FloorShortcut shortcut = new FloorShortcut(search, visited, queue);
        queue.add(visited.addStart(space.start()));
        for (long distance = 0; queue.nextLayer(); distance++) {
            search.raiseLowerBound(distance);
            while (queue.hasNext()) {
                long state = queue.next();
                int cell = visited.cell(state);
                long flags = visited.flags(state);
                if (space.isGoal(cell, flags)) {
                    return search.solved(visited.routeTo(state));
                }
                if (shortcut.tryToExpand(state, cell, flags)) {
                    continue;
                }
                Moves moves = search.expand(cell, flags, distance);
                for (int move = 0; move < moves.count(); move++) {
                    long successor = visited.add(moves.cell(move), moves.flags(move), state);
                    if (successor != VisitedSet.SEEN) {
                        queue.add(successor);
                    }
                }
            }
        }
        return search.noRoute();
    }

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
     * Returns whether the goal is to collect a few keys that each lie in many cells. No heuristic says much there, and
     * there are more pairs of those cells than sets of keys, so the solver with the quickest loop wins.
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
}
