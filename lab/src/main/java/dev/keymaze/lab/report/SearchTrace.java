package dev.keymaze.lab.report;

import com.google.common.math.IntMath;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.SearchListener;
import dev.keymaze.core.Solver;
import dev.keymaze.io.terminal.JsonLine;
import dev.keymaze.lab.batch.Watchdog;
import java.io.ByteArrayOutputStream;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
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
final class SearchTrace implements SearchListener {
    /** A tick holds one expansion, and one more for each this many that came before it. */
    static final int TICK_GROWTH = 512;

    /** The state that ended a tick. Blocks are counted row by row from 0. */
    record Sample(int block, long flags) {}

    /** How many cells make a side of a block. */
    final int blockSide;

    /** How many blocks make a row. */
    final int columns;

    /** The states expanded in each block. */
    final long[] counts;

    /** The tick in which each block was reached, counted from 1, or 0 if it never was. */
    final long[] firstTicks;

    final List<Sample> samples = new ArrayList<>();
    long total;

    private final Maze maze;
    private long tickStart;
    private Sample last = new Sample(0, 0);

    private SearchTrace(Maze maze, int mostBlocksAcross) {
        this.maze = maze;
        blockSide = IntMath.divide(Math.max(maze.rows(), maze.columns()), mostBlocksAcross, RoundingMode.CEILING);
        columns = IntMath.divide(maze.columns(), blockSide, RoundingMode.CEILING);
        counts = new long[IntMath.divide(maze.rows(), blockSide, RoundingMode.CEILING) * columns];
        firstTicks = new long[counts.length];
    }

    /**
     * Runs a solver with a listener, and returns what it heard, or nothing if the solver threw or hung. Trace only
     * after all timing: once the compiler has seen a listener, it compiles the search differently.
     */
    static Optional<SearchTrace> of(Solver solver, Maze maze, Limits limits, int mostBlocksAcross) {
        SearchTrace trace = new SearchTrace(maze, mostBlocksAcross);
        try (Watchdog watchdog = new Watchdog(solver.name())) {
            watchdog.run(limits.timeout(), () -> solver.solve(maze, limits, trace));
            trace.endTick();
            return Optional.of(trace);
        } catch (ExecutionException | TimeoutException e) {
            return Optional.empty();
        }
    }

    @Override
    public void expanded(Position position, long flags) {
        last = new Sample(position.y() / blockSide * columns + position.x() / blockSide, flags);
        if (counts[last.block]++ == 0) {
            firstTicks[last.block] = samples.size() + 1L;
        }
        if (++total > tickStart + tickStart / TICK_GROWTH) {
            endTick();
        }
    }

    private void endTick() {
        if (total > tickStart) {
            samples.add(last);
            tickStart = total;
        }
    }

    /** Packs it for {@code trace.js}. As arrays of numbers, it would take twice the room. */
    JsonLine toJson() {
        return new JsonLine()
                .put("blockSide", blockSide)
                .put("columns", columns)
                .put("total", total)
                .put("counts", packed(counts))
                .put("firstTicks", packed(firstTicks))
                .put("blocks", packed(samples.stream().mapToLong(Sample::block).toArray()))
                .put("keys", keysInHand());
    }

    /** Writes a bit for each key of the maze in each sample. */
    private String keysInHand() {
        List<String> keys = maze.keys();
        BitSet bits = new BitSet();
        for (int i = 0; i < samples.size(); i++) {
            for (String key : maze.space().terrain().keyNames(samples.get(i).flags)) {
                bits.set(i * keys.size() + keys.indexOf(key));
            }
        }
        return Base64.getEncoder().encodeToString(bits.toByteArray());
    }

    /** Writes seven bits a byte, the lowest first. The eighth says that more follow. */
    private static String packed(long[] numbers) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (long number : numbers) {
            long rest = number;
            for (; rest >= 0x80; rest >>= 7) {
                bytes.write((int) (rest & 0x7f) | 0x80);
            }
            bytes.write((int) rest);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
