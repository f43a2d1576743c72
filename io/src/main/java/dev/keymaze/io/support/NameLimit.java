package dev.keymaze.io.support;

import static dev.keymaze.core.cell.StandardType.ITEM;
import static dev.keymaze.core.cell.StandardType.KEY;
import static dev.keymaze.core.cell.StandardType.SWITCH;
import static dev.keymaze.core.cell.StandardType.TIMER;

import dev.keymaze.core.Maze;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Stops a reader at a flood of names. The maze holds the true limits, but only once it is built, and so many names
 * would fill the memory before then. Doors are not counted, since a maze may have any number that never open.
 */
public final class NameLimit {
    /** This is well above any map's limit, since a legend may have names that its map does not use. */
    private static final int MOST_NAMES = 4096;

    private static final Map<CellType, Integer> LIMITS =
            Map.of(KEY, Maze.MAX_FLAGS, SWITCH, Maze.MAX_FLAGS, ITEM, Maze.MAX_ITEM_NAMES, TIMER, Maze.MAX_TIMERS);

    private final Set<String> names = new HashSet<>();

    /** Counts a feature's name, and refuses it at a place if it is one too many. */
    public void count(Feature feature, Place place) {
        Integer limit = LIMITS.get(feature.type());
        String name = feature.label().orElse("");
        if (limit != null && names.add(name) && names.size() > MOST_NAMES) {
            throw place.error("there are thousands of " + feature.type().name() + " names, over the limit of " + limit);
        }
    }
}
