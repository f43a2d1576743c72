package dev.keymaze.solvers.astar;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Search;
import java.util.Arrays;

/** The Manhattan distance to the nearest of some cells, in constant time however many they are; 0 if there are none. */
final class Nearest {
    /** Up to this many targets are measured one by one, which saves a table as large as the map. */
    private static final int FEW = 8;

    private final Grid grid;
    private final int[] rows;
    private final int[] columns;
    private final int[] table;

    Nearest(Search search, int[] targets) {
        this.grid = search.space().grid();
        boolean few = targets.length <= FEW;
        this.rows = new int[few ? targets.length : 0];
        this.columns = new int[rows.length];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = grid.row(targets[i]);
            columns[i] = grid.column(targets[i]);
        }
        this.table = few ? new int[0] : tabulate(search, targets);
    }

    int steps(int cell) {
        if (rows.length == 0) {
            return table.length == 0 ? 0 : table[cell];
        }
        int row = grid.row(cell);
        int column = cell - row * grid.stride();
        int fewest = Math.abs(row - rows[0]) + Math.abs(column - columns[0]);
        for (int i = 1; i < rows.length; i++) {
            fewest = Math.min(fewest, Math.abs(row - rows[i]) + Math.abs(column - columns[i]));
        }
        return fewest;
    }

    /** With no walls, a shortest way can make its steps down and right first, so two sweeps find every distance. */
    private static int[] tabulate(Search search, int[] targets) {
        Grid grid = search.space().grid();
        int stride = grid.stride();
        int[] steps = search.ints(grid.size());
        Arrays.fill(steps, grid.rows() + grid.columns());
        for (int target : targets) {
            steps[target] = 0;
        }
        for (int row = 1; row <= grid.rows(); row++) {
            search.work(stride);
            for (int cell = row * stride + 1; cell < (row + 1) * stride; cell++) {
                steps[cell] = Math.min(steps[cell], 1 + Math.min(steps[cell - 1], steps[cell - stride]));
            }
        }
        for (int row = grid.rows(); row >= 1; row--) {
            search.work(stride);
            for (int cell = (row + 1) * stride - 1; cell > row * stride; cell--) {
                steps[cell] = Math.min(steps[cell], 1 + Math.min(steps[cell + 1], steps[cell + stride]));
            }
        }
        return steps;
    }
}
