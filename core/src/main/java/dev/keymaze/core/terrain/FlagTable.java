package dev.keymaze.core.terrain;

import static com.google.common.base.Preconditions.checkArgument;

import dev.keymaze.core.Grid;
import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Maze;
import dev.keymaze.core.cell.Flag;
import dev.keymaze.core.cell.Flags;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Gives a bit to each flag that something on the map turns on. Filled while compiling, and only read afterwards. */
public final class FlagTable {
    /** The cell that named flags belong to: none. */
    private static final int SHARED = -1;

    private static final int BUCKETS = 64;

    private final List<Flag> flags = new ArrayList<>();
    private final int[] owners = new int[Maze.MAX_FLAGS];
    private final List<String> groups = new ArrayList<>();
    private final long[] bitsOfGroup = new long[Maze.MAX_FLAGS];
    private long keys;
    private long keysOnTheMap;
    private long timed;
    private long untimed;

    /** A hash table with no boxing: each bucket holds the bits of the flags that hash to it. */
    private final long[] buckets = new long[BUCKETS];

    /** Notes that a cell turns a flag on, for a while or else until further notice. */
    void declare(Flag flag, boolean isTimed, int cell, Grid grid) {
        declare(flag, cell, grid);
        timed |= isTimed ? bit(flag, cell) : 0;
        untimed |= isTimed ? 0 : bit(flag, cell);
        keys &= ~timed;
        if ((timed & untimed) != 0 || Long.bitCount(timed) > Maze.MAX_TIMERS) {
            throw new InvalidMazeException(
                    "the " + flag + " at " + grid.describe(cell)
                            + ((timed & untimed) != 0
                                    ? " has both a timer and a switch, or another rule that turns it on; it may have only one kind"
                                    : " is over the limit of " + Maze.MAX_TIMERS + " names of timers"),
                    grid.position(cell));
        }
    }

    /** Gives a flag, as seen from a cell, a bit if it has none. */
    private void declare(Flag flag, int cell, Grid grid) {
        if (bit(flag, cell) != 0) {
            return;
        }
        if (flags.size() == Maze.MAX_FLAGS) {
            throw new InvalidMazeException(
                    "the " + flag + " at " + grid.describe(cell) + " is over the limit of " + Maze.MAX_FLAGS
                            + " flags; each key name and switch name takes one",
                    grid.position(cell));
        }
        long bit = 1L << flags.size();
        owners[flags.size()] = flag.name() == null ? cell : SHARED;
        flags.add(flag);
        buckets[bucketOf(flag)] |= bit;
        if (!groups.contains(flag.group())) {
            groups.add(flag.group());
        }
        bitsOfGroup[groups.indexOf(flag.group())] |= bit;
        keys |= flag.isKey() ? bit : 0;
    }

    /** Once every cell has declared its flags, gives bits to those that only a walker can bring. */
    void declareBrought(List<Flag> brought, Grid grid) {
        keysOnTheMap = keys;
        for (Flag flag : brought) {
            declare(flag, grid.cell(1, 1), grid);
        }
    }

    /** Returns the bit of a flag as seen from a cell, or 0 if nothing turns it on. */
    public long bit(Flag flag, int cell) {
        for (long rest = buckets[bucketOf(flag)]; rest != 0; rest &= rest - 1) {
            int index = Long.numberOfTrailingZeros(rest);
            if ((owners[index] == SHARED || owners[index] == cell)
                    && flags.get(index).equals(flag)) {
                return Long.lowestOneBit(rest);
            }
        }
        return 0;
    }

    private static int bucketOf(Flag flag) {
        return flag.hashCode() & (BUCKETS - 1);
    }

    /** Returns the bits of the flags that timers turn on. */
    public long timed() {
        return timed;
    }

    long bitsOf(String group) {
        return groups.contains(group) ? bitsOfGroup[groups.indexOf(group)] : 0;
    }

    /** Returns the number of flags. */
    public int count() {
        return flags.size();
    }

    List<Flag> flags() {
        return List.copyOf(flags);
    }

    List<String> keyNames(long bits) {
        List<String> names = new ArrayList<>();
        for (long rest = bits & keys; rest != 0; rest &= rest - 1) {
            names.add(Objects.requireNonNull(
                    flags.get(Long.numberOfTrailingZeros(rest)).name()));
        }
        return names;
    }

    long keys() {
        return keys;
    }

    /** Returns the bits of the keys that lie on the map, as against those that only a walker brings. */
    public long keysOnTheMap() {
        return keysOnTheMap;
    }

    /** Flag bits as a cell type's function sees them from one cell. */
    record View(FlagTable table, int cell, long bits) implements Flags {
        @Override
        public boolean has(Flag flag) {
            return (bits & table.bit(flag, cell)) != 0;
        }

        @Override
        public int count(String group) {
            return Long.bitCount(bits & table.bitsOf(group));
        }

        @Override
        public Flags with(Flag flag) {
            long bit = table.bit(flag, cell);
            checkArgument(bit != 0, "%s was not named to Rules.change", flag);
            return new View(table, cell, bits | bit);
        }

        @Override
        public Flags without(Flag flag) {
            return new View(table, cell, bits & ~table.bit(flag, cell));
        }
    }
}
