package dev.keymaze.core;

import java.util.List;

/** Reads and changes what the 64 bits of a state stand for: flags, items, marks and the walkers who wait. */
sealed interface StateCodec permits PackedStates, InternedStates {
    /** Returns the state that the codec was made for. */
    long first();

    long flags(long state);

    long withFlags(long state, long flags);

    long held(long state, int item);

    /** Returns a bit for each of 64 marks, from {@code 64 * word} on. */
    long marks(long state, int word);

    /** Returns the state after a trade that has not happened yet. */
    long after(long state, Trade trade);

    /** Returns the state in which none of these gains has happened. */
    long undoing(long state, List<Trade> gains);

    /** Returns the cell of a walker who waits. They are in ascending order. */
    int waiting(long state, int index);

    /** Returns the state in which a walker waits at {@code from}, and the one who waited at {@code to} no longer does. */
    long handOver(long state, int from, int to);
}
