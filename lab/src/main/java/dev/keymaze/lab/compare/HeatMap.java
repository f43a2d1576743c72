package dev.keymaze.lab.compare;

import com.google.common.math.IntMath;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.SearchListener;
import dev.keymaze.core.Solver;
import dev.keymaze.lab.batch.Watchdog;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;

/** Where a solver searched: the states that it expanded in each square block of cells. Its size is bounded. */
public final class HeatMap {
    private static final int MOST_BLOCKS_ACROSS = 128;

    private final int blockSide;
    private final int columns;
    private final long[] counts;

    private HeatMap(Maze maze) {
        blockSide = divideUp(Math.max(maze.rows(), maze.columns()), MOST_BLOCKS_ACROSS);
        columns = divideUp(maze.columns(), blockSide);
        counts = new long[divideUp(maze.rows(), blockSide) * columns];
    }

    /**
     * Runs a solver with a listener, and returns what it heard, or nothing if the solver threw or hung. Trace only
     * after all timing: once the compiler has seen a listener, it compiles the search differently.
     */
    public static Optional<HeatMap> trace(Solver solver, Maze maze, Limits limits) throws InterruptedException {
        HeatMap heat = new HeatMap(maze);
        SearchListener listener = new SearchListener() {
            @Override
            public void expanded(Position position, long flags) {
                heat.counts[position.y() / heat.blockSide * heat.columns + position.x() / heat.blockSide]++;
            }
        };
        try (Watchdog watchdog = new Watchdog(solver.name())) {
            watchdog.run(limits.timeout(), () -> solver.solve(maze, limits, listener));
            return Optional.of(heat);
        } catch (ExecutionException | TimeoutException e) {
            return Optional.empty();
        }
    }

    /** Returns how many cells make a side of a block: 1 for a map of up to 128 × 128. */
    public int blockSide() {
        return blockSide;
    }

    /** Returns how many blocks make a row. */
    public int columns() {
        return columns;
    }

    /** Returns the count for each block, row by row. */
    public long[] counts() {
        return counts.clone();
    }

    /** Returns the sum of the counts. */
    public long total() {
        return Arrays.stream(counts).sum();
    }

    private static int divideUp(int dividend, int divisor) {
        return IntMath.divide(dividend, divisor, RoundingMode.CEILING);
    }
}
