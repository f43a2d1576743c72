package dev.keymaze.solvers.astar.jps;

import static dev.keymaze.core.Neighbourhood.FIRST_DIAGONAL;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Search;
import dev.keymaze.core.Terrain;

/**
 * Tests whether one leg leads from a cell to an exit. The paper tests for the goal within each jump, but here jumps are
 * shared by searches with different exits.
 */
final class ExitApproach {
    final int row;
    final int column;

    private final Search search;
    private final Terrain terrain;

    /** For each straight heading, the length of the longest run that ends at the exit. */
    private final int[] longestRuns = new int[FIRST_DIAGONAL];

    ExitApproach(Search search, int cell) {
        Grid grid = search.space().grid();
        this.search = search;
        this.terrain = search.space().terrain();
        this.row = grid.row(cell);
        this.column = grid.column(cell);
        int[] offsets = grid.offsets();
        for (int heading = 0; heading < FIRST_DIAGONAL; heading++) {
            int steps = -1;
            for (int from = cell; isFloor(from); from -= offsets[heading]) {
                steps++;
            }
            longestRuns[heading] = steps;
            search.work(1 + steps);
        }
    }

    /** Returns whether the leg from a cell to the exit, which is so many rows down and columns right of it, is clear. */
    boolean isClearFrom(int from, int down, int right) {
        if (Math.abs(Math.abs(down) - Math.abs(right)) > longestRuns[Headings.last(down, right)]) {
            return false;
        }
        int diagonals = Math.min(Math.abs(down), Math.abs(right));
        int vertical = Integer.signum(down) * terrain.grid().stride();
        int horizontal = Integer.signum(right);
        search.work(diagonals);
        for (int i = 0, at = from; i < diagonals; i++, at += vertical + horizontal) {
            if (!isFloor(at + vertical) || !isFloor(at + horizontal) || !isFloor(at + vertical + horizontal)) {
                return false;
            }
        }
        return true;
    }

    private boolean isFloor(int at) {
        return terrain.trait(at) == Terrain.PLAIN;
    }
}
