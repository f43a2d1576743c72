package dev.keymaze.solvers.astar.jps;

import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.cell.Cell;
import java.util.SplittableRandom;

/** Open floor with blocks of wall, whose rows end on, just before and just after the edges of 64-bit words. */
final class OpenFields {
    private static final int[] SIDES = {1, 2, 3, 7, 30, 31, 32, 62, 63, 64, 65, 127, 128, 150};
    private static final double[] WALL_SHARES = {0, 0.001, 0.01, 0.1, 0.3};

    private OpenFields() {}

    static Maze draw(SplittableRandom random) {
        return draw(
                SIDES[random.nextInt(SIDES.length)],
                SIDES[random.nextInt(SIDES.length)],
                WALL_SHARES[random.nextInt(WALL_SHARES.length)],
                random.nextBoolean() ? 1 : 12,
                random);
    }

    /** The start is at the top left and the exit at the bottom right. */
    static Maze draw(int rows, int columns, double wallShare, int longestBlock, SplittableRandom random) {
        MazeBuilder builder = Maze.builder(rows, columns).moves(Neighbourhood.OCTILE);
        for (double left = wallShare * rows * columns; left > 0; ) {
            Position corner = new Position(random.nextInt(1, rows + 1), random.nextInt(1, columns + 1));
            int down = Math.min(rows - corner.row(), random.nextInt(longestBlock));
            int right = Math.min(columns - corner.column(), random.nextInt(longestBlock));
            builder.fill(corner, new Position(corner.row() + down, corner.column() + right), Cell.WALL);
            left -= (down + 1) * (right + 1);
        }
        return builder.set(1, 1, Cell.START).exits(new Position(rows, columns)).build();
    }
}
