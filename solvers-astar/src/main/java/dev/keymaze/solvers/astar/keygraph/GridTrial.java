package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Terrain;
import java.util.Optional;

/**
 * A short try with A* on the grid, for maps that are large and open. Building their graph takes a sweep of the whole
 * map for each key, while A* may walk almost straight to the goal. The try gets a fraction of that time, so little is
 * lost where it fails.
 */
final class GridTrial {
    /** With fewer cells of open floor than this, the graph is soon built. */
    private static final int MUCH_OPEN_FLOOR = 1 << 18;

    /** A state of A* costs about as much as sweeping this many cells. */
    private static final int CELLS_PER_STATE = 12;

    /** More keys make the graph dearer, but they make the try hopeless faster still. */
    private static final int MOST_SWEEPS = 8;

    private GridTrial() {}

    /** Returns the outcome, or empty if the map does not call for a try or the try ran out. */
    static Optional<Outcome> run(Search search) {
        Terrain terrain = search.space().terrain();
        long open = terrain.grid().size() < MUCH_OPEN_FLOOR ? 0 : openFloor(terrain);
        if (open < MUCH_OPEN_FLOOR) {
            return Optional.empty();
        }
        long states = open * Math.min(MOST_SWEEPS, terrain.flags().size() + 2) / CELLS_PER_STATE;
        try (Budget trial =
                search.budget().nest(Limits.NONE.withMaxStates(states).withMaxBytes(search.bytesLeft() / 2))) {
            return trial.attempt(() -> KeyGraphSolver.onTheGrid(search.within(trial)));
        }
    }

    /** Counts the blocks of two cells by two with no wall. */
    private static long openFloor(Terrain terrain) {
        int stride = terrain.grid().stride();
        long blocks = 0;
        for (int cell = stride + 1; cell < terrain.grid().size(); cell++) {
            int above = terrain.trait(cell - stride) * terrain.trait(cell - stride - 1);
            blocks += Integer.signum(above * terrain.trait(cell) * terrain.trait(cell - 1));
        }
        return blocks;
    }
}
