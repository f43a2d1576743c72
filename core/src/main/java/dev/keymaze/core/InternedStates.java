package dev.keymaze.core;

import static com.google.common.base.Preconditions.checkState;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.RowTable;
import java.util.Arrays;
import java.util.List;

/**
 * States that do not fit in 64 bits. The low half of a state is its first 32 flags. The high half is the id of a row
 * that holds the rest, so equal states still have equal bits, and a solver that only compares them needs to know nothing.
 *
 * <pre>
 *   the other flags | a count for each item | a bit for each mark | a cell for each walker who waits
 * </pre>
 */
final class InternedStates implements StateCodec {
    static final long ID_BITS = -1L << Integer.SIZE;

    private static final int FIRST_COUNT = 1;

    private final boolean hasManyFlags;
    private final int firstMarks;
    private final int firstWaiting;
    private final RowTable rows;
    private final long first;

    /** The row being changed. */
    private final long[] row;

    private boolean frozen;

    InternedStates(Terrain terrain, Holdings holdings, int[] starts, Memory memory) {
        this.hasManyFlags = terrain.flagTable().count() > Integer.SIZE;
        this.firstMarks = FIRST_COUNT + terrain.items().names().size();
        this.firstWaiting = firstMarks + (terrain.items().markCount() + Long.SIZE - 1) / Long.SIZE;
        this.row = new long[firstWaiting + starts.length - 1];
        this.rows = new RowTable(row.length, memory);
        row[0] = holdings.flags() & ID_BITS;
        for (int item = 0; item < firstMarks - FIRST_COUNT; item++) {
            row[FIRST_COUNT + item] = holdings.counts().get(item);
        }
        long[] marks = holdings.marks().toLongArray();
        System.arraycopy(marks, 0, row, firstMarks, marks.length);
        for (int walker = 1; walker < starts.length; walker++) {
            row[firstWaiting + walker - 1] = starts[walker];
        }
        this.first = store(holdings.flags());
    }

    /** Lets threads share it: it still knows the states so far, and refuses to learn more. */
    void freeze() {
        frozen = true;
    }

    @Override
    public long first() {
        return first;
    }

    @Override
    public long flags(long state) {
        return (state & ~ID_BITS) | (hasManyFlags ? read(state, 0) : 0);
    }

    @Override
    public long withFlags(long state, long flags) {
        if (((flags ^ flags(state)) & ID_BITS) == 0) {
            return (state & ID_BITS) | (flags & ~ID_BITS);
        }
        load(state);
        row[0] = flags & ID_BITS;
        return store(flags);
    }

    @Override
    public long held(long state, int item) {
        return read(state, FIRST_COUNT + item);
    }

    @Override
    public long marks(long state, int word) {
        return read(state, firstMarks + word);
    }

    @Override
    public long after(long state, Trade trade) {
        load(state);
        row[FIRST_COUNT + trade.item()] += trade.change();
        if (trade.mark() != Trade.NO_MARK) {
            row[firstMarks + trade.mark() / Long.SIZE] |= 1L << trade.mark();
        }
        return store(state);
    }

    @Override
    public long undoing(long state, List<Trade> gains) {
        load(state);
        for (Trade gain : gains) {
            int word = firstMarks + gain.mark() / Long.SIZE;
            row[FIRST_COUNT + gain.item()] -= (row[word] >>> gain.mark() & 1) * gain.count();
            row[word] &= ~(1L << gain.mark());
        }
        return store(state);
    }

    @Override
    public int waiting(long state, int index) {
        return (int) read(state, firstWaiting + index);
    }

    @Override
    public long handOver(long state, int from, int to) {
        load(state);
        row[Arrays.binarySearch(row, firstWaiting, row.length, to)] = from;
        // Walkers are all alike, so one order stands for every other.
        Arrays.sort(row, firstWaiting, row.length);
        return store(state);
    }

    private long read(long state, int column) {
        return rows.get((int) (state >>> Integer.SIZE), column);
    }

    private void load(long state) {
        checkState(!frozen, "this maze's states do not fit in 64 bits: use the space of a search, or StateSpace.fork");
        rows.copy((int) (state >>> Integer.SIZE), row);
    }

    private long store(long lowFlags) {
        return (long) rows.intern(row) << Integer.SIZE | (lowFlags & ~ID_BITS);
    }
}
