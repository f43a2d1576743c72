package dev.keymaze.solvers.astar.keygraph.legs;

import dev.keymaze.solvers.astar.keygraph.reduce.SideBranches;
import org.jspecify.annotations.Nullable;

/**
 * A cheapest way from one node to a stop, or to the end.
 *
 * @param stop the node that it leads to
 * @param cost what it costs
 * @param doors the keys that it takes
 * @param keysPassed the keys that it walks over, strictly before its end
 * @param junctions the junctions of {@link SideBranches} that it passes, its beginning included
 * @param next the way to another place where the same key lies, if there is one
 */
public record Leg(
        int stop,
        long cost,
        long doors,
        long keysPassed,
        long junctions,
        @Nullable Leg next) {}
