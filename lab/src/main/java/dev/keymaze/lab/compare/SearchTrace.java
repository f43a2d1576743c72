package dev.keymaze.lab.compare;

import com.google.common.math.IntMath;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.SearchListener;
import dev.keymaze.core.Solver;
import dev.keymaze.lab.batch.Watchdog;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;

/**
 * Where a solver searched, and in what order, in bounded room.
 *
 * <p>Space is cut into square blocks of cells, and time into ticks. A tick is at first one expansion, and then grows
 * with the search, so a billion states take under 8,000 ticks. All searches have the same ticks. The trace holds the
 * last state of each tick and, for each block, the tick in which it was reached and the states expanded in it.
 */
public final class SearchTrace {
    /** A tick holds one expansion, and one more for each this many that came before it. */
    public static final int TICK_GROWTH = 512;

    /**
     * The state that ended a tick.
     *
     * @param block the block that it is in, counted row by row from 0
     * @param flags its flags
     */
    public record Sample(int block, long flags) {}

    private final int blockSide;
    private final int columns;
    private final long[] counts;
    private final long[] firstTicks;
    private final List<Sample> samples = new ArrayList<>();

    private SearchTrace(Maze maze, int mostBlocksAcross) {
        blockSide = divideUp(Math.max(maze.rows(), maze.columns()), mostBlocksAcross);
        columns = divideUp(maze.columns(), blockSide);
        counts = new long[divideUp(maze.rows(), blockSide) * columns];
        firstTicks = new long[counts.length];
    }

    /**
     * Runs a solver with a listener, and returns what it heard, or nothing if the solver threw or hung. Trace only
     * after all timing: once the compiler has seen a listener, it compiles the search differently.
     */
    public static Optional<SearchTrace> of(Solver solver, Maze maze, Limits limits, int mostBlocksAcross)
            throws InterruptedException {
        SearchTrace trace = new SearchTrace(maze, mostBlocksAcross);
        Recorder recorder = trace.new Recorder();
        try (Watchdog watchdog = new Watchdog(solver.name())) {
            watchdog.run(limits.timeout(), () -> solver.solve(maze, limits, recorder));
            recorder.endTick();
            return Optional.of(trace);
        } catch (ExecutionException | TimeoutException e) {
            return Optional.empty();
        }
    }

    /** Returns how many cells make a side of a block. */
    public int blockSide() {
        return blockSide;
    }

    /** Returns how many blocks make a row. */
    public int columns() {
        return columns;
    }

    /** Returns the states expanded in each block. */
    public long[] counts() {
        return counts.clone();
    }

    /** Returns the tick in which each block was reached, counted from 1, or 0 if it never was. */
    public long[] firstTicks() {
        return firstTicks.clone();
    }

    /** Returns a state for each tick. */
    public List<Sample> samples() {
        return List.copyOf(samples);
    }

    /** Returns the states expanded in all. */
    public long total() {
        return Arrays.stream(counts).sum();
    }

    private static int divideUp(int dividend, int divisor) {
        return IntMath.divide(dividend, divisor, RoundingMode.CEILING);
    }

    private final class Recorder implements SearchListener {
        private long expanded;
        private long tickStart;
        private int lastBlock;
        private long lastFlags;

        @Override
        public void expanded(Position position, long flags) {
            lastBlock = position.y() / blockSide * columns + position.x() / blockSide;
            lastFlags = flags;
            if (counts[lastBlock]++ == 0) {
                firstTicks[lastBlock] = samples.size() + 1L;
            }
            if (++expanded > tickStart + tickStart / TICK_GROWTH) {
                endTick();
            }
        }

        void endTick() {
            if (expanded > tickStart) {
                samples.add(new Sample(lastBlock, lastFlags));
                tickStart = expanded;
            }
        }
    }
}
