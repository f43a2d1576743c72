package dev.keymaze.solvers.astar.keygraph.legs;

import dev.keymaze.core.Budget;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.ShortestPaths;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cheapest legs from a stop to a target with given keys in hand, by A* with the {@link OpenDoorDistances} as
 * its heuristic. The keys that lie in many places share one run of Dijkstra's algorithm instead.
 */
final class LegFinder {
    /** A search for a key in this many places covers most of the graph anyway. */
    private static final int MANY_PLACES = 6;

    private final Budget budget;
    private final KeyGraph map;
    private final OpenDoorDistances distances;
    private final ShortestPaths paths;
    private final long scatteredKeys;
    private final IntList stopsFound;
    private long shutDoors;

    LegFinder(KeyGraph map, OpenDoorDistances distances, Budget budget) {
        this.budget = budget;
        this.map = map;
        this.distances = distances;
        this.paths = new ShortestPaths(map.graph, budget);
        this.scatteredKeys = scattered(map);
        this.stopsFound = new IntList(budget);
    }

    private static long scattered(KeyGraph map) {
        long keys = 0;
        for (int key : Bits.indices(map.keys.all)) {
            keys |= map.stopsOf(key).length >= MANY_PLACES ? 1L << key : 0;
        }
        return keys;
    }

    /** Returns the targets whose legs one search for this target finds. */
    int[] foundWith(int target) {
        return isScattered(target) ? Bits.indices(scatteredKeys) : new int[] {target};
    }

    private boolean isScattered(int target) {
        return target != KeyGraph.END && Bits.has(scatteredKeys, target);
    }

    /** Searches from a stop, so that {@link #legsTo} can answer for each target {@linkplain #foundWith found with} this one. */
    void search(int from, int target, long held) {
        boolean sweepsAll = isScattered(target);
        if (sweepsAll) {
            paths.begin(from);
        } else {
            paths.beginGuided(from, distances.to(target));
        }
        shutDoors = 0;
        stopsFound.clear();
        int wanted = sweepsAll ? map.stops : map.stopsOf(target).length;
        for (int node = paths.next(); node != ShortestPaths.DONE && stopsFound.size() < wanted; node = paths.next()) {
            long missing = map.needs(node) & ~held;
            if (missing != 0) {
                shutDoors |= (missing & shutDoors) == 0 ? Long.lowestOneBit(missing) : 0;
                continue;
            }
            boolean isWanted = sweepsAll ? map.gives(node) != 0 : map.isStopOf(target, node);
            if (isWanted) {
                stopsFound.add(node);
            }
            if (sweepsAll || !isWanted) {
                paths.expand(node);
            }
        }
    }

    /** Returns a leg to each stop of a target. It may leave out one that lies past another of its stops. */
    @Nullable
    Leg legsTo(int target) {
        Leg legs = null;
        for (int i = 0; i < stopsFound.size(); i++) {
            legs = map.isStopOf(target, stopsFound.get(i)) ? trace(target, stopsFound.get(i), legs) : legs;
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
        search(leg.from(), leg.target(), leg.doors());
        paths.addEdges(leg.stop(), edges);
    }
}
