package dev.keymaze.lab.compare;

import dev.keymaze.core.Maze;
import java.util.List;
import java.util.Optional;

/**
 * Every solver's result on one map.
 *
 * @param name what the caller called the map
 * @param maze the map; empty if it is invalid
 * @param results one for each of the set-up's {@linkplain Setup#names() names}; for an invalid map, just one that says why
 */
public record MapResult(String name, Optional<Maze> maze, List<Result> results) {
    /** Copies the results. */
    public MapResult {
        results = List.copyOf(results);
    }

    /** Returns whether some result has this status. */
    public boolean has(Status status) {
        return results.stream().anyMatch(result -> result.status() == status);
    }
}
