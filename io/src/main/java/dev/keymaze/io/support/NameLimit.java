package dev.keymaze.io.support;

import dev.keymaze.core.Maze;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.MapFileException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Stops a reader at a flood of key, switch or item names. The maze holds the true limits, but only once it is built,
 * and so many names would fill the memory before then.
 */
public final class NameLimit {
    /** This is well above any map's limit, since a legend may have names that its map does not use. */
    private static final int MOST_NAMES = 4096;

    private static final Map<CellType, Integer> LIMITS = Map.of(
            StandardType.KEY,
            Maze.MAX_FLAGS,
            StandardType.SWITCH,
            Maze.MAX_FLAGS,
            StandardType.ITEM,
            Maze.MAX_ITEM_NAMES);

    private final Set<String> names = new HashSet<>();

    /** Counts a feature's name, and throws the error that {@code error} makes of a reason if it is one too many. */
    public void count(Feature feature, Function<String, MapFileException> error) {
        Integer limit = LIMITS.get(feature.type());
        if (limit != null && names.add(feature.label().orElse("")) && names.size() > MOST_NAMES) {
            throw error.apply("there are thousands of " + feature.type().name() + " names, over the limit of " + limit);
        }
    }
}
