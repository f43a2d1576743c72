package dev.keymaze.core.terrain;

import com.google.common.math.LongMath;
import dev.keymaze.core.Grid;
import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Position;
import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The cells that guards, hazards and other watchers make unsafe. Those that a watcher who never changes sees are as
 * good as walls. For the rest there is a <em>frame</em> for each tick, which is worked out when it is first asked for.
 */
public final class Dangers {
    /** The frames that are kept take at most about this many bits. Ticks that are far apart then share a slot. */
    private static final long MOST_BITS = 1L << 28;

    private static final int CELLS_IN_A_PAGE = 1 << 12;

    /**
     * Threads share the frames with no lock. A record's fields are final, so a thread that finds one sees it whole.
     *
     * @param pages a bit for each cell. A page with no unsafe cell is null, so one guard on a large map takes little time.
     */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    private record Frame(int tick, long[] @Nullable [] pages) {}

    private final Grid grid;
    private final IntFunction<StatedRules> rulesAt;
    private final int[] watchers;
    private final BitSet alwaysUnsafe = new BitSet();
    private final List<Beat> timed = new ArrayList<>();
    private final @Nullable Frame[] frames;
    private int period = 1;

    /** @param watchers the cells that state a watch, in ascending order */
    Dangers(Grid grid, IntFunction<StatedRules> rulesAt, int[] watchers) {
        this.grid = grid;
        this.rulesAt = rulesAt;
        this.watchers = watchers;
        BeatTracer tracer = new BeatTracer(grid, rulesAt);
        for (int cell : watchers) {
            for (Watch watch : rulesAt.apply(cell).watches) {
                add(tracer.trace(watch, cell));
            }
        }
        this.frames = new Frame[(int) Math.min(period, 1 + MOST_BITS / grid.size())];
    }

    private void add(Beat beat) {
        if (!beat.watch().isTimed()) {
            visitSeen(beat, 0, alwaysUnsafe::set);
            return;
        }
        long together = lcm(period, beat.period());
        if (together > Maze.MAX_PERIOD) {
            Position at = grid.position(beat.home());
            throw new InvalidMazeException(
                    String.format(
                            Locale.ROOT,
                            "with the %s at %s, whose period is %,d, the map would repeat only after %,d ticks, and the limit is %,d",
                            beat.type().name(),
                            grid.describe(beat.home()),
                            beat.period(),
                            together,
                            Maze.MAX_PERIOD),
                    at);
        }
        period = (int) together;
        timed.add(beat);
    }

    /** Returns the least common multiple of two periods. */
    public static long lcm(long one, long other) {
        return one / LongMath.gcd(one, other) * other;
    }

    /** Returns after how many ticks everything repeats. */
    public int period() {
        return period;
    }

    /** Returns the watchers that move or change. Do not change the list. */
    public List<Beat> timed() {
        return timed;
    }

    /** Returns the cells that a watcher who never changes sees. Do not change the set. */
    public BitSet alwaysUnsafe() {
        return alwaysUnsafe;
    }

    /** Returns whether a {@link #timed} watcher sees a cell at a tick within the period. */
    public boolean isUnsafe(int cell, int tick) {
        int slot = tick < frames.length ? tick : tick % frames.length;
        Frame frame = frames[slot];
        if (frame == null || frame.tick != tick) {
            frame = frameAt(tick);
            frames[slot] = frame;
        }
        long[] page = frame.pages[cell / CELLS_IN_A_PAGE];
        return page != null && (page[cell % CELLS_IN_A_PAGE / Long.SIZE] >>> cell & 1) != 0;
    }

    private Frame frameAt(int tick) {
        long[] @Nullable [] pages = new long[1 + grid.size() / CELLS_IN_A_PAGE][];
        IntConsumer add = cell -> {
            int page = cell / CELLS_IN_A_PAGE;
            pages[page] = pages[page] == null ? new long[CELLS_IN_A_PAGE / Long.SIZE] : pages[page];
            pages[page][cell % CELLS_IN_A_PAGE / Long.SIZE] |= 1L << cell;
        };
        timed.forEach(beat -> visitSeen(beat, tick, add));
        return new Frame(tick, pages);
    }

    /** Returns the cells that the {@link #timed} watchers see at some tick. */
    public BitSet everUnsafe(Memory memory) {
        BitSet unsafe = new BitSet();
        timed.forEach(beat -> visitEverSeen(beat, unsafe::set, memory));
        return unsafe;
    }

    /** Visits the cells that a watcher sees at some tick, perhaps more than once. */
    public void visitEverSeen(Beat beat, IntConsumer seen, Memory memory) {
        for (int tick = (int) beat.period() - 1; tick >= 0; tick--) {
            memory.work(visitSeen(beat, tick, seen));
        }
    }

    /** Visits the cells that a watcher sees at a tick, and returns about how many those are. None of them blocks itself. */
    public int visitSeen(Beat beat, int tick, IntConsumer seen) {
        Watch watch = beat.watch();
        char look = watch.looks().charAt(tick % watch.looks().length());
        int from = beat.cellAt(tick);
        int count = 1;
        if (look != Watch.ABSENT && watch.range() != Watch.BEAM && isClear(from)) {
            seen.accept(from);
        }
        for (int heading = 0; heading < Watch.DIRECTIONS.length() && watch.range() > 0; heading++) {
            boolean goesOn = look == Watch.ALL_WAYS || look == Watch.DIRECTIONS.charAt(heading);
            for (int cell = from, left = watch.range(); goesOn && left > 0; left--, count++) {
                cell = grid.shifted(cell, Neighbourhood.rows(heading), Neighbourhood.columns(heading));
                if (!isClear(cell)) {
                    break;
                }
                seen.accept(cell);
                // The next beam along the same line sees the rest, so a row of them takes linear time.
                goesOn = watch.range() != Watch.BEAM
                        || !rulesAt.apply(cell).watches.contains(watch);
            }
        }
        return count;
    }

    private boolean isClear(int cell) {
        return cell != 0 && rulesAt.apply(cell).blocker == null;
    }

    /** Returns the first watcher that sees a cell at a tick, if any does. */
    public Optional<Beat> watcherOf(int cell, int tick) {
        return firstToSee(cell, (beat, seen) -> visitSeen(beat, tick, seen));
    }

    /** Returns a watcher that sees a cell, if any does: the first that always sees it, or else the first that ever does. */
    public Optional<Beat> watcherOf(int cell) {
        return firstToSee(cell, (beat, seen) -> {
            if (beat.watch().isTimed() != alwaysUnsafe.get(cell)) {
                visitEverSeen(beat, seen, Memory.UNMETERED);
            }
        });
    }

    private Optional<Beat> firstToSee(int cell, BiConsumer<Beat, IntConsumer> sight) {
        BeatTracer tracer = new BeatTracer(grid, rulesAt);
        BitSet seen = new BitSet();
        for (int watcher : watchers) {
            for (Watch watch : rulesAt.apply(watcher).watches) {
                Beat beat = tracer.trace(watch, watcher);
                sight.accept(beat, seen::set);
                if (seen.get(cell)) {
                    return Optional.of(beat);
                }
            }
        }
        return Optional.empty();
    }
}
