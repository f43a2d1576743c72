package dev.keymaze.core;

/**
 * A map's jumps and teleports. They are listed by channel, so that n portals take n entries and not n². A jump leaves
 * one cell for any <em>other</em> landing of its channel. Jumps are numbered from 0, in the order of the cells that they leave.
 */
public interface Jumps {
    /** Returns the number of jumps. */
    int count();

    /** Returns the first jump that leaves this cell or a later one, or {@link #count()} if none does. */
    int firstFrom(int cell);

    /** Returns whether {@code jump} is the number of a jump that leaves this cell. */
    default boolean leaves(int jump, int cell) {
        return jump < count() && origin(jump) == cell;
    }

    /** Returns the cell that a jump leaves. */
    int origin(int jump);

    /** Returns a jump's channel. */
    int channel(int jump);

    /** Returns what a jump costs, in the {@link Neighbourhood}'s unit. */
    long cost(int jump);

    /** Returns whether a jump is a teleport: no move of its own, but the end of any step onto its origin. */
    boolean isForced(int jump);

    /** Returns the number of channels, which are numbered from 0. */
    int channelCount();

    /** Returns how many cells a channel lands on. */
    int landingCount(int channel);

    /** Returns one of the cells that a channel lands on. They are in ascending order, and none is blocked. */
    int landing(int channel, int index);
}
