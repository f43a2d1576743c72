package dev.keymaze.core;

import org.jspecify.annotations.Nullable;

/**
 * Where the walker stands and what it holds.
 *
 * @param cell the cell, as the {@link Grid} numbers it
 * @param flags all else: the flags that are on, as {@link Terrain#flags()} numbers them, and on some maps opaque bits
 *     for items and other walkers, which the {@link StateSpace} can read
 */
public record State(int cell, long flags) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof State state && cell == state.cell && flags == state.flags;
    }

    // A record's own hash is 31 * cell + flags, which crowds millions of states into a few thousand values.
    @Override
    public int hashCode() {
        return Long.hashCode(flags * 0x9E3779B97F4A7C15L) + cell;
    }
}
