package dev.keymaze.solvers.astar.keygraph.legs;

import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import dev.keymaze.solvers.astar.keygraph.reduce.SideBranches;
import org.jspecify.annotations.Nullable;

/**
 * A cheapest way from one stop to another, or to the end.
 *
 * @param from the node where it begins
 * @param target the key that it is for, or {@link KeyGraph#END}
 * @param stop the node that it leads to
 * @param cost what it costs
 * @param doors the keys that it needs
 * @param keysPassed the keys that it walks over, strictly before its end
 * @param junctions the junctions of {@link SideBranches} that it passes, its beginning included
 * @param next the leg to another place where the same key lies, if there is one
 */
public record Leg(
        int from,
        int target,
        int stop,
        long cost,
        long doors,
        long keysPassed,
        long junctions,
        @Nullable Leg next) {}
