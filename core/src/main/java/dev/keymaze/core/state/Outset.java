package dev.keymaze.core.state;

import dev.keymaze.core.Grid;
import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Items;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Position;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.State;
import dev.keymaze.core.Trade;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.plugin.Spelling;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How play begins: where the walkers stand and what they bring, in a form that needs no {@link StateLayout} to read it.
 * It is filled in, then given to a space, and never changed after that.
 */
public final class Outset {
    /** Far more than a map can ask for or spend, and far from overflowing. */
    private static final long MOST_HELD = 1_000_000_000_000L;

    /** Holding a key that is nowhere on the map compiles the cells anew. */
    CompiledTerrain terrain;

    /** Where the walkers stand, in ascending order. The first has the move. */
    final int[] cells;

    /** Whether what lies under the walkers is still to be picked up. */
    final boolean picksUp;

    long flags;
    final long[] counts = new long[Maze.MAX_ITEM_NAMES];
    final BitSet marks = new BitSet();

    /** For each timer, in the order of their flags. */
    final int[] movesLeft = new int[Maze.MAX_TIMERS];

    /** Counted from the beginning of the game, and not within the period. */
    public long tick;

    public @Nullable Direction facing;

    /** Begins with walkers on these cells, in ascending order, who bring nothing. */
    public Outset(CompiledTerrain terrain, int... cells) {
        this(terrain, cells, true);
    }

    private Outset(CompiledTerrain terrain, int[] cells, boolean picksUp) {
        this.terrain = terrain;
        this.cells = cells;
        this.picksUp = picksUp;
    }

    /** Returns the outset of play that goes on from a state, which is so many moves after the start. */
    public static Outset from(CompiledSpace space, State state, int moves) {
        int[] cells = IntStream.range(0, space.terrain().walkers())
                .map(walker -> walker == 0 ? state.cell() : space.waiting(state.flags(), walker - 1))
                .sorted()
                .toArray();
        Outset outset = new Outset(space.terrain(), cells, false);
        Items items = space.terrain().items();
        outset.flags = space.flagsOn(state.flags());
        int facing = space.modes().facing(state.flags());
        outset.facing = facing < 0 ? null : List.of(Direction.values()).get(facing);
        outset.tick = space.facts().has(RuleKind.TIME) ? space.outset().tick + moves : 0;
        for (int timer = 0; timer < Long.bitCount(space.terrain().flagTable().timed()); timer++) {
            outset.movesLeft[timer] = space.modes().movesLeft(state.flags(), timer);
        }
        for (int item = 0; item < items.names().size(); item++) {
            outset.counts[item] = space.held(state.flags(), item);
        }
        for (int mark = 0; mark < items.markCount(); mark++) {
            outset.marks.set(mark, space.isMarked(state.flags(), mark));
        }
        return outset;
    }

    /** Returns a copy that can be added to. */
    public Outset copy() {
        return copyInto(new Outset(terrain, cells, picksUp));
    }

    /** Returns a copy whose one walker starts on another cell. */
    public Outset movedTo(int cell) {
        return copyInto(new Outset(terrain, cell));
    }

    Outset copyInto(Outset copy) {
        copy.flags = flags;
        copy.tick = tick;
        copy.facing = facing;
        System.arraycopy(movesLeft, 0, copy.movesLeft, 0, movesLeft.length);
        System.arraycopy(counts, 0, copy.counts, 0, counts.length);
        copy.marks.or(marks);
        return copy;
    }

    /** Returns whether the walkers of two outsets hold, have taken and have opened the same, at the same time. */
    public boolean bringsTheSameAs(Outset other) {
        return flags == other.flags
                && Arrays.equals(counts, other.counts)
                && marks.equals(other.marks)
                && tick == other.tick
                && Arrays.equals(movesLeft, other.movesLeft);
    }

    /** Returns whether a walker starts on a cell. */
    public boolean startsOn(int cell) {
        return Arrays.binarySearch(cells, cell) >= 0;
    }

    /** Adds a key, or so many of an item, to what is in hand. */
    public Outset hold(String typed, long count) {
        String name = Spelling.composed(typed);
        int item = terrain.items().names().indexOf(name);
        boolean isKey = terrain.mentions(Flag.key(name));
        if (item < 0 && !isKey) {
            List<String> known = Stream.concat(terrain.keyNames(-1L).stream(), terrain.items().names().stream())
                    .toList();
            throw new InvalidMazeException(
                    known.isEmpty()
                            ? "\"" + name + "\" cannot be held: the map has no key or item"
                            : Spelling.unknown("key or item", name, known));
        }
        long most = item < 0 ? 1 : MOST_HELD;
        if (count < 0 || count > most) {
            throw new InvalidMazeException(String.format(
                    Locale.ROOT,
                    "the count of the %s \"%s\" must be from 0 to %,d, not %,d",
                    item < 0 ? "key" : "item",
                    name,
                    most,
                    count));
        }
        if (item >= 0) {
            counts[item] = Math.addExact(counts[item], count);
        }
        if (isKey && count > 0) {
            turnOn(Flag.key(name));
        }
        return this;
    }

    /** Turns a named flag on. */
    public void turnOn(Flag flag) {
        if (!terrain.mentions(flag)) {
            throw new InvalidMazeException("the map has no " + flag);
        }
        if (terrain.flagTable().bit(flag, 0) == 0) {
            // A door whose key is not on the map was compiled as a wall.
            terrain = terrain.alsoHaving(flag);
        }
        if ((terrain.flagTable().bit(flag, 0) & terrain.flagTable().timed()) != 0) {
            throw new InvalidMazeException("the " + flag + " has a timer, so say for how many more moves it is on");
        }
        flags |= terrain.flagTable().bit(flag, 0);
    }

    /** Says for how many more moves a timer keeps a flag on. */
    public void runTimer(Flag flag, int moves) {
        long bit = terrain.flagTable().bit(flag, 0) & terrain.flagTable().timed();
        if (bit == 0) {
            throw new InvalidMazeException("the map has no timer for the " + flag);
        }
        movesLeft[Long.bitCount(terrain.flagTable().timed() & (bit - 1))] = moves;
        flags |= moves > 0 ? bit : 0;
    }

    /** Says that the items in a cell are gone or, if not {@code isItem}, that its locks are paid for. */
    public void mark(Position position, boolean isItem) {
        List<Trade> trades = terrain.trades(terrain.grid().cell(position)).stream()
                .filter(trade -> isItem == (trade.action() == Trade.Action.GAIN))
                .toList();
        if (trades.isEmpty()) {
            throw new InvalidMazeException(
                    "there is no " + (isItem ? "item" : "lock") + " at "
                            + terrain.grid().atlas().describe(position),
                    position);
        }
        trades.stream().filter(trade -> trade.mark() != Trade.NO_MARK).forEach(trade -> marks.set(trade.mark()));
    }

    /** @throws InvalidMazeException if there is not one cell for each walker, or one is blocked */
    void check() {
        Grid grid = terrain.grid();
        int walkers = terrain.walkers();
        if (cells.length == 0) {
            throw new InvalidMazeException("the map has no start");
        }
        if (walkers == 1 && cells.length > 1) {
            throw new InvalidMazeException(
                    "the map has more than one start: " + grid.describe(cells[0]) + " and " + grid.describe(cells[1])
                            + "; for a team, pass --walkers " + cells.length + " or set \"walkers\"",
                    grid.position(cells[1]));
        }
        if (cells.length != walkers) {
            Position last = grid.position(cells[Math.min(walkers, cells.length - 1)]);
            throw new InvalidMazeException(
                    walkers + " walkers need a start each, but the map has " + cells.length + ", which is "
                            + Math.abs(cells.length - walkers)
                            + (cells.length < walkers
                                    ? " too few; the last is at "
                                    : " too many; the first of those is at ")
                            + grid.atlas().describe(last),
                    last);
        }
        for (int walker = 0; walker < walkers; walker++) {
            Position position = grid.position(cells[walker]);
            Optional<String> obstacle = walker > 0 && cells[walker] == cells[walker - 1]
                    ? Optional.of("has two walkers on it")
                    : terrain.obstacle(cells[walker], tick);
            if (obstacle.isPresent()) {
                throw new InvalidMazeException(
                        "the start at " + grid.describe(cells[walker]) + " " + obstacle.get(), position);
            }
        }
    }
}
