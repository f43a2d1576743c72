package dev.keymaze.solvers.astar.jps;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;

/** Guesses, in microseconds, whether jumping beats {@code astar} even on a single query. It bears only on speed. */
final class JumpPayoff {
    /** Each jump point is tried against each exit. */
    private static final int FEW_EXITS = 64;

    /** Up to this size the signposts take milliseconds to make, and a search stays in the processor's cache. */
    private static final int MODEST_CELLS = 1 << 21;

    /** Making the signposts of this many cells takes about as long as {@code astar} does for a state. */
    private static final int CELLS_FOR_A_STATE = 32;

    /** With a corner in fewer cells than this, following the legs can take longer than the states that they spare. */
    private static final int CELLS_FOR_A_CORNER = 32;

    private static final int SAMPLED_RUNS = 31;
    private static final int RUN_LENGTH = 32;

    private JumpPayoff() {}

    static boolean isLikely(StateSpace space) {
        int[] exits = space.exits();
        return exits.length <= FEW_EXITS
                && (space.grid().size() <= MODEST_CELLS
                        || !(isAnyNear(exits, space.start().cell(), space.grid()) || isCluttered(space.terrain())));
    }

    /** Returns whether {@code astar} could search the square between start and exit before the signposts were made. */
    private static boolean isAnyNear(int[] exits, int start, Grid grid) {
        for (int exit : exits) {
            long steps = Neighbourhood.KING.distance(
                    Math.abs(grid.row(exit) - grid.row(start)), Math.abs(grid.column(exit) - grid.column(start)));
            if (steps * steps < grid.size() / CELLS_FOR_A_STATE) {
                return true;
            }
        }
        return false;
    }

    /** Samples squares of four cells. One with three of floor is the corner of a wall. */
    private static boolean isCluttered(Terrain terrain) {
        int stride = terrain.grid().stride();
        int gap = (terrain.grid().size() - 2 * stride - RUN_LENGTH) / SAMPLED_RUNS;
        int corners = 0;
        for (int run = 0; run < SAMPLED_RUNS; run++) {
            for (int i = 0, cell = stride + run * gap; i < RUN_LENGTH; i++, cell++) {
                int floor = terrain.trait(cell)
                        + terrain.trait(cell + 1)
                        + terrain.trait(cell + stride)
                        + terrain.trait(cell + stride + 1);
                corners += floor == 3 * Terrain.PLAIN ? 1 : 0;
            }
        }
        return corners * CELLS_FOR_A_CORNER > SAMPLED_RUNS * RUN_LENGTH;
    }
}
