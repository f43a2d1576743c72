package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Terrain;
import java.util.Optional;

/**
 * A short try with A* on the grid, before a graph that would be slow to build. The goal may be near, or A* may walk
 * almost straight to it. The try gets a share of the time that the graph would take, so little is lost where it fails.
 * Times are rough, and counted in states of A*.
 */
final class GridTrial {
    /** A graph that takes less than this is built in a millisecond or two. */
    private static final long SOON_BUILT = 16_000;

    /** Finding the passages and regions takes one state's time for this many cells. */
    private static final int CELLS_PER_STATE = 6;

    /** Open floor with more special cells than this for each key is no room, so each of its cells is a node. */
    private static final int SPECIAL_CELLS_PER_KEY = 8;

    private static final int STATES_PER_NODE = 4;

    /** With this many keys the try gets half the time. Each further key makes it less likely to succeed. */
    private static final double KEYS_AT_HALF = 6;

    /** How open the floor is can be told from one row in so many. */
    private static final int ROWS_PER_SAMPLE = 7;

    private GridTrial() {}

    /** Returns the outcome, or empty if the map does not call for a try or the try ran out. */
    static Optional<Outcome> run(Search search) {
        Terrain terrain = search.space().terrain();
        int keys = terrain.flags().size();
        boolean hasRooms = terrain.specialCells().length <= SPECIAL_CELLS_PER_KEY * (keys + 2);
        boolean sweepsAreQuick = hasRooms && search.space().facts().maxMoveCost() == 1;
        long nodes = sweepsAreQuick ? 0 : openFloor(terrain);
        long building = terrain.grid().size() / CELLS_PER_STATE + STATES_PER_NODE * nodes;
        if (building < SOON_BUILT) {
            return Optional.empty();
        }
        // The search then goes over the nodes once for each key.
        long states = (long) ((building + keys * nodes) / (1 + Math.pow(keys / KEYS_AT_HALF, 2)));
        try (Budget trial =
                search.budget().nest(Limits.NONE.withMaxStates(states).withMaxBytes(search.bytesLeft() / 2))) {
            return trial.attempt(() -> KeyGraphSolver.onTheGrid(search.within(trial)));
        }
    }

    /** Returns about how many blocks of two cells by two have no wall. */
    private static long openFloor(Terrain terrain) {
        int stride = terrain.grid().stride();
        long blocks = 0;
        for (int row = 2; row <= terrain.grid().rows(); row += ROWS_PER_SAMPLE) {
            for (int cell = row * stride + 1; cell < (row + 1) * stride; cell++) {
                int above = terrain.trait(cell - stride) * terrain.trait(cell - stride - 1);
                blocks += Integer.signum(above * terrain.trait(cell) * terrain.trait(cell - 1));
            }
        }
        return blocks * ROWS_PER_SAMPLE;
    }
}
