package dev.keymaze.solvers.astar;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Search;
import java.util.Arrays;

/** The distance to the nearest of some cells, as if there were no walls, in constant time. It is 0 if there are none. */
final class Nearest {
    /** Up to this many targets are measured one by one, which saves a table as large as the map. */
    private static final int FEW = 8;

    private final Grid grid;
    private final Neighbourhood moves;
    private final int[] rows;
    private final int[] columns;
    private final long[] table;

    Nearest(Search search, int[] targets) {
        this.grid = search.space().grid();
        this.moves = search.maze().moves();
        boolean few = targets.length <= FEW;
        this.rows = few ? Arrays.stream(targets).map(grid::row).toArray() : new int[0];
        this.columns = few ? Arrays.stream(targets).map(grid::column).toArray() : new int[0];
        this.table = few ? new long[0] : tabulate(search, targets);
    }

    long distance(int cell) {
        if (rows.length == 0) {
            return table.length == 0 ? 0 : table[cell];
        }
        int row = grid.row(cell);
        int column = cell - row * grid.stride();
        long least = moves.distance(Math.abs(row - rows[0]), Math.abs(column - columns[0]));
        for (int i = 1; i < rows.length; i++) {
            least = Math.min(least, moves.distance(Math.abs(row - rows[i]), Math.abs(column - columns[i])));
        }
        return least;
    }

    /**
     * A distance transform. With no walls, a shortest way can make all its steps to later cells first and all those to
     * earlier ones last, so one sweep forwards and one backwards find every distance.
     */
    private long[] tabulate(Search search, int[] targets) {
        long[] distances = search.longs(grid.size() + 1);
        Arrays.fill(distances, moves.distance(grid.rows(), grid.columns()));
        Arrays.stream(targets).forEach(target -> distances[target] = 0);
        for (int row = 1; row <= grid.rows(); row++) {
            sweepRow(distances, grid.cell(row, 1), 1, search);
        }
        for (int row = grid.rows(); row >= 1; row--) {
            sweepRow(distances, grid.cell(row, grid.columns()), -1, search);
        }
        return distances;
    }

    /** Goes along a row, forwards or backwards, and lowers each distance by those of the neighbours already swept. */
    private void sweepRow(long[] distances, int first, int forwards, Search search) {
        search.work(grid.columns());
        for (int i = 0, cell = first; i < grid.columns(); i++, cell += forwards) {
            int behind = cell - forwards * grid.stride();
            long byStraight = moves.distance(0, 1) + Math.min(distances[cell - forwards], distances[behind]);
            long byDiagonal = moves.distance(1, 1) + Math.min(distances[behind - 1], distances[behind + 1]);
            distances[cell] = Math.min(distances[cell], Math.min(byStraight, byDiagonal));
        }
    }
}
