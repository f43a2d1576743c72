package dev.keymaze.core.terrain;

import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Flag;
import org.jspecify.annotations.Nullable;

/**
 * A flag that a cell requires, whichever cell type says so: a door's key, a gate's switch or a plugin's own flag.
 *
 * @param side the side that is crossed only with the flag, or null if entering the cell takes it
 */
public record Requirement(Flag flag, @Nullable Direction side) {}
