package dev.keymaze.lab.compare;

import dev.keymaze.core.Maze;

/**
 * A map on which a solver or a program is wrong or fails, made as small as it can be while it still does so.
 *
 * @param text the content of its file
 * @param maze what that holds
 * @param result the row of the one at fault, on this map
 * @param isShrunk false if the fault did not show again once keymaze had written the map, so that it is as it was given
 */
public record ShrunkMap(String text, Maze maze, Result result, boolean isShrunk) {}
