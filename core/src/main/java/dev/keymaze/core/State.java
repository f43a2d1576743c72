package dev.keymaze.core;

/**
 * Where the walker stands and what it holds.
 *
 * @param cell the cell, as the {@link Grid} numbers it
 * @param flags the flags that are on, as {@link Terrain#flags()} numbers them
 */
public record State(int cell, long flags) {}
