package dev.keymaze.solvers.astar.jps;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;

/** Fills in each leg between two jump points: its diagonal steps, and then its straight ones. */
final class LegRoute {
    private LegRoute() {}

    static Route through(int[] points, Search search) {
        Grid grid = search.space().grid();
        int[] offsets = grid.offsets();
        int[] cells = search.ints(1 + steps(points, grid));
        int cell = points[0];
        int filled = 0;
        for (int point : points) {
            int down = grid.row(point) - grid.row(cell);
            int right = grid.column(point) - grid.column(cell);
            int diagonal = Integer.signum(down) * grid.stride() + Integer.signum(right);
            for (int left = Math.min(Math.abs(down), Math.abs(right)); left > 0; left--, cell += diagonal) {
                cells[filled++] = cell;
            }
            for (int straight = offsets[Headings.last(down, right)]; cell != point; cell += straight) {
                cells[filled++] = cell;
            }
        }
        cells[filled] = cell;
        return search.space().route(cells);
    }

    private static int steps(int[] points, Grid grid) {
        int steps = 0;
        for (int i = 1; i < points.length; i++) {
            int down = grid.row(points[i]) - grid.row(points[i - 1]);
            int right = grid.column(points[i]) - grid.column(points[i - 1]);
            steps += Math.max(Math.abs(down), Math.abs(right));
        }
        return steps;
    }
}
