package dev.keymaze.core;

import java.util.List;

/** States that fit in their bits: the flags, and above them a bit for each mark. Counts follow from the marks. */
final class PackedStates implements StateCodec {
    private final Items items;
    private final int firstMark;
    private final long markBits;
    private final long first;

    // For each item: the bits of its marks, and the count if none of them were on.
    private final long[] marksOfItem;
    private final long[] baseCounts;

    PackedStates(Terrain terrain, Holdings holdings) {
        this.items = terrain.items();
        this.firstMark = terrain.flagTable().count();
        this.markBits = terrain.opaqueBits();
        this.marksOfItem = new long[items.names().size()];
        this.baseCounts = new long[marksOfItem.length];
        long state = holdings.flags();
        for (int mark = 0; mark < items.markCount(); mark++) {
            marksOfItem[items.firstOf(mark).item()] |= bit(mark);
            state |= holdings.marks().get(mark) ? bit(mark) : 0;
        }
        for (int item = 0; item < baseCounts.length; item++) {
            baseCounts[item] = holdings.counts().get(item) - held(state, item);
        }
        this.first = state;
    }

    @Override
    public long first() {
        return first;
    }

    @Override
    public long flags(long state) {
        return state & ~markBits;
    }

    @Override
    public long withFlags(long state, long flags) {
        return (state & markBits) | flags;
    }

    @Override
    public long held(long state, int item) {
        long count = baseCounts[item];
        for (long rest = state & marksOfItem[item]; rest != 0; rest &= rest - 1) {
            count += items.firstOf(Long.numberOfTrailingZeros(rest) - firstMark).change();
        }
        return count;
    }

    @Override
    public long marks(long state, int word) {
        return (state & markBits) >>> firstMark;
    }

    @Override
    public long after(long state, Trade trade) {
        return state | bit(trade.mark());
    }

    @Override
    public long undoing(long state, List<Trade> gains) {
        long before = state;
        for (Trade gain : gains) {
            before &= ~bit(gain.mark());
        }
        return before;
    }

    @Override
    public int waiting(long state, int index) {
        throw new IndexOutOfBoundsException("no walker waits");
    }

    @Override
    public long handOver(long state, int from, int to) {
        throw new IndexOutOfBoundsException("no walker waits");
    }

    private long bit(int mark) {
        return 1L << (firstMark + mark);
    }
}
