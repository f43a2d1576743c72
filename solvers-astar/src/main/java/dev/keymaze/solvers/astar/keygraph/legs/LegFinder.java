package dev.keymaze.solvers.astar.keygraph.legs;

import dev.keymaze.core.Budget;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.graph.ShortestPaths;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cheapest legs from a stop to a target with given keys in hand, by A* with the {@link OpenDoorDistances} as
 * its heuristic.
 */
final class LegFinder {

    private final Budget budget;
    private final KeyGraph map;
    private final OpenDoorDistances distances;
    private final ShortestPaths paths;

    private long shutDoors;

    LegFinder(KeyGraph map, OpenDoorDistances distances, Budget budget) {
        this.budget = budget;
        this.map = map;
        this.distances = distances;
        this.paths = new ShortestPaths(map.graph, budget);
    }

    /** Returns a leg to each stop of a target. It may leave out one that lies past another of its stops. */
    @Nullable
    Leg find(int from, int target, long held) {
        paths.beginGuided(from, distances.to(target));
        shutDoors = 0;
        Leg legs = null;
        int stopsLeft = map.stopsOf(target).length;
        for (int node = paths.next(); node != ShortestPaths.DONE && stopsLeft > 0; node = paths.next()) {
            long missing = map.needs(node) & ~held;
            if (missing != 0) {
                shutDoors |= (missing & shutDoors) == 0 ? Long.lowestOneBit(missing) : 0;
            } else if (map.isStopOf(target, node)) {
                legs = trace(target, node, legs);
                stopsLeft--;
            } else {
                paths.expand(node);
            }
        }
        return legs;
    }

    private Leg trace(int target, int stop, @Nullable Leg others) {
        long doors = map.needs(stop);
        long keysPassed = 0;
        long junctions = 0;
        int length = 0;
        int node = stop;
        for (; node != paths.parent(node); length++) {
            node = paths.parent(node);
            doors |= map.needs(node);
            keysPassed |= map.keysPassedAt(node);
            junctions |= map.branches.junctionAt(node);
        }
        // The search has counted one way's worth, but a key in many places has a way to each.
        budget.work(others == null ? 0 : length / 8);
        return new Leg(node, target, stop, paths.cost(stop), doors, keysPassed, junctions, others);
    }

    /** Returns keys for want of which the last search was turned back. Without any of them, no way is cheaper. */
    long shutDoors() {
        return shutDoors;
    }

    /** Adds the edges of a leg that was found before. */
    void addEdges(Leg leg, IntList edges) {
        find(leg.from(), leg.target(), leg.doors());
        paths.addEdges(leg.stop(), edges);
    }
}
