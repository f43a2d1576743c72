package dev.keymaze.solvers.astar.keygraph.legs;

import dev.keymaze.core.Budget;
import dev.keymaze.core.analysis.ShortestPaths;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import org.jspecify.annotations.Nullable;

/** Finds the cheapest ways from a stop to a target with given keys in hand: A*, guided by {@link OpenDoorDistances}. */
public final class LegFinder {
    private final Budget budget;
    private final KeyGraph map;
    private final OpenDoorDistances distances;
    private final ShortestPaths paths;
    private long shutDoors;

    public LegFinder(KeyGraph map, OpenDoorDistances distances, Budget budget) {
        this.budget = budget;
        this.map = map;
        this.distances = distances;
        this.paths = new ShortestPaths(map.graph, budget);
    }

    /** Returns a leg to each stop of the target that can be reached before any other of its stops. */
    public @Nullable Leg find(int from, int target, long held) {
        paths.beginGuided(from, distances.to(target).costs());
        shutDoors = 0;
        Leg legs = null;
        int wanted = map.stopsOf(target).length;
        for (int node = paths.next(); node != ShortestPaths.DONE && wanted > 0; node = paths.next()) {
            long missing = map.takes(node) & ~held;
            if (missing != 0) {
                shutDoors |= (missing & shutDoors) == 0 ? Long.lowestOneBit(missing) : 0;
            } else if (map.isStopOf(target, node)) {
                legs = trace(from, node, legs);
                wanted--;
            } else {
                paths.expand(node);
            }
        }
        return legs;
    }

    private Leg trace(int from, int stop, @Nullable Leg others) {
        long doors = map.takes(stop);
        long keysPassed = 0;
        long junctions = 0;
        int length = 0;
        for (int node = stop; node != from; length++) {
            node = paths.parent(node);
            doors |= map.takes(node);
            keysPassed |= map.keysPassedAt(node);
            junctions |= map.branches.junctionAt(node);
        }
        // The search has counted one way's worth, but a key in many places has a way to each.
        budget.work(others == null ? 0 : length / 8);
        return new Leg(stop, paths.cost(stop), doors, keysPassed, junctions, others);
    }

    /** Returns keys for want of which the last search was turned back. Without any of them, no way is cheaper. */
    long shutDoors() {
        return shutDoors;
    }

    /** Adds the edges of a leg that was found before. */
    public void addEdges(int from, int target, Leg leg, IntList edges) {
        find(from, target, leg.doors());
        paths.addEdges(leg.stop(), edges);
    }
}
