package dev.keymaze.solvers.astar.keygraph.legs;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.graph.ShortestPaths;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import dev.keymaze.solvers.astar.keygraph.reduce.PendantTrees;
import java.util.Arrays;

/**
 * Works out {@link DistanceField}s, by Dijkstra's algorithm backwards from the target. What comes after a key stays shut on the
 * way to that key, as it does in every play.
 */
final class DistanceFieldFinder {
    private final KeyGraph map;
    private final ShortestPaths paths;
    private final long[] traits;
    private final int[] traitsOf;
    private final boolean[] holdsTarget;
    private long doors;

    DistanceFieldFinder(KeyGraph map, Memory memory) {
        this.map = map;
        this.paths = new ShortestPaths(map.backwards, memory);
        this.traits = memory.longs(DistanceField.TRAITS_OF_A_STOP * map.graph.nodes());
        this.traitsOf = memory.ints(map.graph.nodes());
        memory.charge(map.trees.size());
        this.holdsTarget = new boolean[map.trees.size()];
    }

    /**
     * With no key banned, the field has a cost for every node, to guide other searches. Those go far from the stops only
     * on the way to a required key or the end, so any other field ends with the last stop that a leg can begin at.
     */
    DistanceField find(int target, long banned, Memory memory) {
        long shut = banned | (target == KeyGraph.END ? 0 : 1L << target);
        long[] costs = memory.longs(banned == 0 ? map.graph.nodes() : map.stops);
        Arrays.fill(costs, Digraph.FAR);
        doors = 0;
        paths.begin(map.stopsOf(target));
        if (banned == 0 && (target == KeyGraph.END || Bits.has(map.keys.required, target))) {
            searchAll(target, shut, costs);
            memory.work(map.trees.size());
        } else {
            searchToTheStops(shut, costs);
        }
        long[] traitsOfStops = memory.longs(DistanceField.TRAITS_OF_A_STOP * map.stops);
        System.arraycopy(traits, 0, traitsOfStops, 0, traitsOfStops.length);
        return new DistanceField(costs, traitsOfStops, doors, banned);
    }

    /** From a subtree that does not hold the target the only way is up, so its costs take no search. */
    private void searchAll(int target, long shut, long[] costs) {
        PendantTrees trees = map.trees;
        Arrays.fill(holdsTarget, false);
        for (int stop : map.stopsOf(target)) {
            int rank = trees.rankOf(stop);
            for (; rank != PendantTrees.NONE && !holdsTarget[rank]; rank = trees.rankOf(trees.parent(rank))) {
                holdsTarget[rank] = true;
            }
        }
        for (int rank = 0; rank < trees.size(); rank++) {
            if (!holdsTarget[rank]) {
                paths.shut(trees.node(rank));
            }
        }
        for (int node = paths.next(); node != ShortestPaths.DONE; node = paths.next()) {
            settle(node, shut, costs);
        }
        for (int rank = trees.size() - 1; rank >= 0; rank--) {
            int node = trees.node(rank);
            int parent = trees.parent(rank);
            if (!holdsTarget[rank] && costs[parent] != Digraph.FAR && (map.needs(node) & shut) == 0) {
                costs[node] = costs[parent] + map.graph.weight(trees.edgeUp(rank));
                record(node, parent);
            }
        }
    }

    private void searchToTheStops(long shut, long[] costs) {
        for (int node = 0; node < map.graph.nodes(); node++) {
            if ((map.needs(node) & shut) != 0) {
                paths.shut(node);
            }
        }
        int wanted = origins(shut);
        for (int node = paths.next(); node != ShortestPaths.DONE; node = paths.next()) {
            if (wanted == 0) {
                boundTheRest(costs, paths.cost(node), shut);
                return;
            }
            wanted -= node < map.stops && isOrigin(node, shut) ? 1 : 0;
            settle(node, shut, costs);
        }
    }

    private void settle(int node, long shut, long[] costs) {
        if ((map.needs(node) & shut) == 0) {
            record(node, paths.parent(node));
            if (node < costs.length) {
                costs[node] = paths.cost(node);
            }
            paths.expand(node);
        }
    }

    /** No node that is left is nearer than the next, and the least of a distance and a constant is a consistent guide. */
    private void boundTheRest(long[] costs, long next, long shut) {
        for (int node = LegGraph.END + 1; node < costs.length; node++) {
            if ((map.needs(node) & shut) == 0) {
                costs[node] = Math.min(costs[node], next);
            }
        }
    }

    private int origins(long shut) {
        int count = 0;
        for (int stop = 0; stop < map.stops; stop++) {
            count += isOrigin(stop, shut) ? 1 : 0;
        }
        return count;
    }

    private boolean isOrigin(int stop, long shut) {
        return (map.needs(stop) & shut) == 0 && (map.gives(stop) != 0 || Arrays.binarySearch(map.sources, stop) >= 0);
    }

    private void record(int node, int next) {
        boolean isTarget = node == next;
        long junction = map.branches.junctionAt(node);
        if (node >= map.stops && (junction | map.needs(node)) == 0) {
            // A plain fork adds nothing, so it shares the traits of the node after it.
            traitsOf[node] = traitsOf[next];
            return;
        }
        int own = DistanceField.TRAITS_OF_A_STOP * node;
        int onward = traitsOf[next];
        traitsOf[node] = own;
        traits[own] = map.needs(node) | (isTarget ? 0 : traits[onward]);
        traits[own + 1] = isTarget ? 0 : map.keysPassedAt(node) | traits[onward + 1];
        traits[own + 2] = isTarget ? 0 : junction | traits[onward + 2];
        doors |= node < map.stops ? traits[own] : 0;
    }
}
