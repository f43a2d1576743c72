package dev.keymaze.lab.report;

import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Move;
import dev.keymaze.core.Position;
import dev.keymaze.core.SearchListener;
import dev.keymaze.core.Solver;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.io.terminal.JsonLine;
import dev.keymaze.lab.batch.Watchdog;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Where a solver searched, and in what order, in bounded room.
 *
 * <p>Space is cut into square blocks of cells, and time into ticks. A tick is at first one expansion, and then grows
 * with the search, so a billion states take under 8,000 ticks. All searches have the same ticks. The trace holds the
 * last state of each tick, the states expanded in each block, the {@link Layers} and the {@link Frontier}.
 */
final class SearchTrace implements SearchListener {
    /** A tick holds one expansion, and one more for each this many that came before it. */
    static final int TICK_GROWTH = 512;

    /** Where a state is drawn: its block, counted row by row from 0, and its keys, which are its layer. */
    record Spot(int block, long keys) {}

    /** The state that ended a tick, with its cost so far and its estimate if they are known. */
    record Sample(Spot spot, @Nullable Long cost, @Nullable Long estimate) {}

    /** How many cells make a side of a block. */
    final int blockSide;

    /** The states expanded in each block. */
    final long[] counts;

    /** The tick in which each block was first expanded, counted from 1, or 0 if it never was. */
    final int[] firstTicks;

    final List<Sample> samples = new ArrayList<>();
    final Layers layers;
    final Frontier frontier;
    long total;

    private final Maze maze;
    private final int columns;
    private StateSpace space;
    private int tick;
    private long tickEnd;
    private @Nullable Long nextEstimate;

    /** Creates a trace that is at most so many blocks across, and follows the frontier for so many states. */
    SearchTrace(Maze maze, int blocksAcross, int statesFollowed) {
        this.maze = maze;
        space = maze.space();
        blockSide = IntMath.divide(Math.max(maze.rows(), maze.columns()), blocksAcross, RoundingMode.CEILING);
        columns = IntMath.divide(maze.columns(), blockSide, RoundingMode.CEILING);
        counts = new long[IntMath.divide(maze.rows(), blockSide, RoundingMode.CEILING) * columns];
        firstTicks = new int[counts.length];
        layers = new Layers(counts.length);
        frontier = new Frontier(statesFollowed, this::spotOf);
    }

    /**
     * Runs a solver and returns this, or nothing if the solver threw or hung. Trace only after all timing: once the
     * compiler has seen a listener, it compiles the search differently.
     */
    Optional<SearchTrace> record(Solver solver, Limits limits) {
        try (Watchdog watchdog = new Watchdog(solver.name())) {
            watchdog.run(limits.timeout(), () -> solver.solve(maze, limits, this));
            return Optional.of(this);
        } catch (ExecutionException | TimeoutException e) {
            return Optional.empty();
        }
    }

    @Override
    public boolean followsMoves() {
        return true;
    }

    /** The layers need only the moves between them. */
    @Override
    public boolean followsEveryMove() {
        return !frontier.hasGivenUp();
    }

    @Override
    public void estimated(long estimate) {
        nextEstimate = estimate;
    }

    @Override
    public void expanded(StateSpace space, State state) {
        this.space = space;
        if (total++ == tickEnd) {
            tickEnd = total + tickEnd / TICK_GROWTH;
            tick++;
        }
        Spot spot = spotOf(state);
        Long cost = frontier.hasGivenUp() ? null : frontier.close(state, space.start(), tick);
        // Each state takes the place of the one before it in its tick.
        if (samples.size() == tick) {
            samples.remove(tick - 1);
        }
        samples.add(new Sample(spot, cost, nextEstimate));
        nextEstimate = null;
        layers.expand(spot, tick);
        if (counts[spot.block]++ == 0) {
            firstTicks[spot.block] = tick;
        }
    }

    @Override
    public void generated(State from, Move move) {
        frontier.open(from, move, tick);
        if (from.flags() != move.to().flags()) {
            layers.enter(spotOf(move.to()), spotOf(from).keys, tick);
        }
    }

    private Spot spotOf(State state) {
        Position at = space.grid().position(state.cell());
        long keys = space.flagsOn(state.flags()) & space.terrain().keyFlags();
        return new Spot(at.y() / blockSide * columns + at.x() / blockSide, keys);
    }

    /** Writes it for {@code trace.js}. */
    JsonLine toJson() {
        return new JsonLine()
                .put("blockSide", blockSide)
                .put("columns", columns)
                .put("total", total)
                .put("counts", Longs.asList(counts))
                .put("firstTicks", Ints.asList(firstTicks))
                .put("samples", Lists.transform(samples, this::row))
                .put("frontier", frontier.toJson(this::digits))
                .put("layers", layers.toJson(this::digits));
    }

    private List<Object> row(Sample sample) {
        Optional<BigDecimal> cost = Optional.ofNullable(sample.cost).map(maze::length);
        Optional<BigDecimal> rest = Optional.ofNullable(sample.estimate).map(maze::length);
        return List.of(sample.spot.block, digits(sample.spot.keys), cost, rest);
    }

    /** Writes a 1 or a 0 for each key of the maze. */
    private String digits(long keys) {
        Set<String> held = Set.copyOf(space.terrain().keyNames(keys));
        return String.join("", Lists.transform(maze.keys(), key -> held.contains(key) ? "1" : "0"));
    }
}
