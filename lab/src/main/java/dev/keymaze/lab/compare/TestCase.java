package dev.keymaze.lab.compare;

import dev.keymaze.core.Maze;
import dev.keymaze.io.MapSource;
import java.math.BigDecimal;
import java.util.Optional;

/**
 * A map to compare on, and what its file adds.
 *
 * @param name what reports call it
 * @param maze the map
 * @param file a file that holds this map and no other, which is what a {@link Program} reads
 * @param publishedCost the least cost as someone has printed it, taken to be right to one unit of its last digit
 * @param hint a sentence to add to the reason of each {@linkplain Result#isFailure failure}, or the empty string
 */
public record TestCase(
        String name, Maze maze, Optional<MapSource> file, Optional<BigDecimal> publishedCost, String hint) {
    /** Returns one with no file, which programs therefore do not take. */
    public static TestCase of(String name, Maze maze) {
        return new TestCase(name, maze, Optional.empty(), Optional.empty(), "");
    }

    /** Returns this one with a file. */
    public TestCase withFile(MapSource file) {
        return new TestCase(name, maze, Optional.of(file), publishedCost, hint);
    }

    /** Returns this one with a published cost. */
    public TestCase withPublishedCost(BigDecimal cost) {
        return new TestCase(name, maze, file, Optional.of(cost), hint);
    }
}
