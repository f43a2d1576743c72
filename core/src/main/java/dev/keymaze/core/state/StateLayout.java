package dev.keymaze.core.state;

import static com.google.common.base.Preconditions.checkState;

import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.cell.Rules;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.RowTable;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How the variables of a state are packed into its 64 bits. Each is a field in a row of words:
 *
 * <pre>
 *   the flags | tick | facing | timers | a bit for each mark | a count for each item | a cell for each other walker
 * </pre>
 *
 * <p>If the row is one word, that word is the state. Otherwise the low half of a state is that of the first word, and
 * the high half is the id under which the rest is interned. Either way equal states have equal bits, so a solver that
 * only compares them needs to know nothing.
 */
final class StateLayout {
    /** A field of at most 64 bits within one word. */
    record Variable(int word, int shift, long mask) {
        long in(long[] row) {
            return row[word] >>> shift & mask;
        }

        void set(long[] row, long value) {
            row[word] = (row[word] & ~(mask << shift)) | value << shift;
        }
    }

    private static final long ID_BITS = -1L << Integer.SIZE;

    final Variable flags;
    final Variable tick;
    final Variable facing;
    final Variable[] timers;
    final Variable[] marks;
    final Variable[] counts;
    final Variable[] waiting;

    private final @Nullable RowTable rows;

    /** The bits that are the same in a state as in its first word. */
    private final long directBits;

    private int words = 1;
    private int bitsInLastWord;

    /** Whether threads may share it, so that its table of rows must not grow. */
    boolean isShared;

    /** @param mostCounted for each item, the highest value that its variable must hold */
    StateLayout(CompiledTerrain terrain, long[] mostCounted, Memory memory) {
        int markCount = terrain.items().markCount();
        this.flags = allocate(terrain.flagTable().count());
        this.tick = allocateUpTo(terrain.dangers().period() - 1L);
        this.facing = allocateUpTo(terrain.movement().turnCost() > 0 ? Neighbourhood.FIRST_DIAGONAL : 0);
        this.timers = new Variable[Long.bitCount(terrain.flagTable().timed())];
        for (int timer = 0; timer < timers.length; timer++) {
            timers[timer] = allocateUpTo(Rules.MAX_MOVES + 1);
        }
        this.marks = new Variable[(markCount + Long.SIZE - 1) / Long.SIZE];
        this.counts = new Variable[mostCounted.length];
        this.waiting = new Variable[terrain.walkers() - 1];
        for (int word = 0; word < marks.length; word++) {
            marks[word] = allocate(Math.min(Long.SIZE, markCount - word * Long.SIZE));
        }
        for (int item = 0; item < counts.length; item++) {
            counts[item] = allocateUpTo(mostCounted[item]);
        }
        for (int walker = 0; walker < waiting.length; walker++) {
            waiting[walker] = allocateUpTo(terrain.grid().size());
        }
        this.rows = words == 1 ? null : new RowTable(words, memory);
        this.directBits = words == 1 ? -1L : ~ID_BITS;
    }

    private Variable allocateUpTo(long most) {
        return allocate(Long.SIZE - Long.numberOfLeadingZeros(most));
    }

    private Variable allocate(int bits) {
        if (bitsInLastWord + bits > Long.SIZE) {
            words++;
            bitsInLastWord = 0;
        }
        bitsInLastWord += bits;
        return new Variable(words - 1, bitsInLastWord - bits, lowestBits(bits));
    }

    private static long lowestBits(int count) {
        return count == 0 ? 0 : -1L >>> -count;
    }

    /** Returns whether a state is its own row, and so needs no table. */
    boolean fitsInOneWord() {
        return rows == null;
    }

    /** Returns the bits of a state that stand for something other than a flag. */
    long opaqueBits() {
        long used = words == 1 ? lowestBits(bitsInLastWord) : -1L;
        return used & ~(flags.mask & directBits);
    }

    /** Returns the value of a variable in a state. */
    long get(long state, Variable variable) {
        long word = variable.word == 0 ? state & directBits : 0;
        if (rows != null) {
            word |= rows.get((int) (state >>> Integer.SIZE), variable.word);
        }
        return word >>> variable.shift & variable.mask;
    }

    /** Returns a state with another value for one variable. */
    long with(long state, Variable variable, long value) {
        long change = (get(state, variable) ^ value) << variable.shift;
        if (change == 0 || (variable.word == 0 && (change & ~directBits) == 0)) {
            return state ^ change;
        }
        long[] row = unpack(state);
        variable.set(row, value);
        return pack(row);
    }

    /** Returns a state that has the bits of one state where a row has bits, and those of another elsewhere. */
    long mixed(long[] mask, long where, long elsewhere) {
        if (rows == null) {
            return (where & mask[0]) | (elsewhere & ~mask[0]);
        }
        long[] row = unpack(where);
        long[] other = unpack(elsewhere);
        Arrays.setAll(row, word -> (row[word] & mask[word]) | (other[word] & ~mask[word]));
        return pack(row);
    }

    /** Returns a row in which every variable is 0. */
    long[] newRow() {
        return new long[words];
    }

    /** Returns the row of a state, to change several variables at once. */
    long[] unpack(long state) {
        long[] row = newRow();
        if (rows != null) {
            rows.copy((int) (state >>> Integer.SIZE), row);
        }
        row[0] |= state & directBits;
        return row;
    }

    /** Returns the state that a row stands for. The row is used up. */
    long pack(long[] row) {
        checkState(
                rows == null || !isShared,
                "this maze's states do not fit in 64 bits: use the space of a search, or StateSpace.fork");
        long direct = row[0] & directBits;
        row[0] -= direct;
        return rows == null ? direct : (long) rows.intern(row) << Integer.SIZE | direct;
    }
}
