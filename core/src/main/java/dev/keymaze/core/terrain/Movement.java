package dev.keymaze.core.terrain;

import dev.keymaze.core.Neighbourhood;

/**
 * The rules of play that belong to the whole map and to no cell.
 *
 * @param turnCost what each quarter turn adds to a step
 * @param allowsWaiting whether the walker may wait, if the map is timed
 */
public record Movement(Neighbourhood neighbourhood, int walkers, int turnCost, boolean allowsWaiting) {}
