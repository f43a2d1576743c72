package dev.keymaze.solvers.astar;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Search;
import java.util.Arrays;

/** The distance over open floor to the nearest of some cells, in constant time however many they are; 0 if there are none. */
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
        this.rows = new int[few ? targets.length : 0];
        this.columns = new int[rows.length];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = grid.row(targets[i]);
            columns[i] = grid.column(targets[i]);
        }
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

    /** With no walls, a shortest way can make all its steps to later cells first, so two sweeps find every distance. */
    private long[] tabulate(Search search, int[] targets) {
        long[] distances = search.longs(grid.size() + 1);
        Arrays.fill(distances, moves.distance(grid.rows(), grid.columns()));
        for (int target : targets) {
            distances[target] = 0;
        }
        int stride = grid.stride();
        for (int row = 1; row <= grid.rows(); row++) {
            search.work(stride);
            sweep(distances, row * stride + 1, 1);
        }
        for (int row = grid.rows(); row >= 1; row--) {
            search.work(stride);
            sweep(distances, (row + 1) * stride - 1, -1);
        }
        return distances;
    }

    /** Goes along one row, forwards or backwards, and lowers each distance by those of the neighbours already swept. */
    private void sweep(long[] distances, int first, int forwards) {
        long straight = moves.distance(0, 1);
        long diagonal = moves.distance(1, 1);
        for (int i = 0, cell = first; i < grid.columns(); i++, cell += forwards) {
            int behind = cell - forwards * grid.stride();
            long byStraight = straight + Math.min(distances[cell - forwards], distances[behind]);
            long byDiagonal = diagonal + Math.min(distances[behind - 1], distances[behind + 1]);
            distances[cell] = Math.min(distances[cell], Math.min(byStraight, byDiagonal));
        }
    }
}
