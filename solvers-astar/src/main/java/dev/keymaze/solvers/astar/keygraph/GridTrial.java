package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.solvers.astar.AStarSolver;
import dev.keymaze.solvers.astar.ManhattanHeuristic;
import java.util.Optional;

/**
 * A short try with A* on the grid, for maps that are large and open. Building their graph takes a sweep of the whole
 * map for each key, while A* may walk almost straight to the goal. The try gets a fraction of that time, so little is
 * lost where it fails.
 */
final class GridTrial implements Heuristic {
    /** With fewer crossings than this, the graph is soon built. */
    private static final int MANY_CROSSINGS = 1 << 18;

    /** A state of A* costs about as much as sweeping this many cells. */
    private static final int CELLS_PER_STATE = 4;

    /** More keys make the graph dearer, but they make the try hopeless faster still. */
    private static final int MOST_SWEEPS = 8;

    /** Unwinds A*. */
    private static final class GaveUp extends RuntimeException {
        GaveUp() {
            super(null, null, false, false);
        }
    }

    private long statesLeft;

    private GridTrial(long states) {
        this.statesLeft = states;
    }

    /** Returns the outcome, or empty if the map does not call for a try or the try ran out. */
    static Optional<Outcome> run(Passages passages, Search search) {
        long crossings = search.space().grid().size() < MANY_CROSSINGS ? 0 : passages.countCrossings();
        if (crossings < MANY_CROSSINGS) {
            return Optional.empty();
        }
        int sweeps = Math.min(MOST_SWEEPS, Long.bitCount(passages.usefulFlags()) + 2);
        long bytesLeft = search.bytesLeft();
        try {
            return Optional.of(
                    new AStarSolver("trial", new GridTrial(crossings * sweeps / CELLS_PER_STATE)).search(search));
        } catch (GaveUp e) {
            search.charge(search.bytesLeft() - bytesLeft);
            return Optional.empty();
        }
    }

    @Override
    public Estimator prepare(Search search) {
        Estimator manhattan = new ManhattanHeuristic().prepare(search);
        // A table that doubles takes three times its size for a moment, which must not end the whole search.
        long bytesToSpare = search.bytesLeft() / 4 * 3;
        return (cell, flags) -> {
            if (--statesLeft < 0 || search.bytesLeft() < bytesToSpare) {
                throw new GaveUp();
            }
            return manhattan.estimate(cell, flags);
        };
    }
}
