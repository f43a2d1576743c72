package dev.keymaze.solvers.astar.keygraph.legs;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.ShortestPaths;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import dev.keymaze.solvers.astar.keygraph.reduce.PendantTrees;
import java.util.Arrays;

/**
 * Works out {@link DistanceField}s, by Dijkstra's algorithm backwards from the target. A node that no play enters
 * without a key stays shut on the way to that key.
 */
final class DistanceFieldFinder {
    private final KeyGraph map;
    private final ShortestPaths paths;
    private final long[] costs;

    // The sets that a DistanceField keeps for a stop, here for every node, and where each node's sets begin.
    private final long[] traits;
    private final int[] traitsOf;
    private final boolean[] holdsTarget;
    private long doors;

    DistanceFieldFinder(KeyGraph map, Memory memory) {
        this.map = map;
        this.paths = new ShortestPaths(map.backwards, memory);
        this.costs = memory.longs(map.graph.nodes());
        this.traits = memory.longs(DistanceField.TRAITS_OF_A_STOP * map.graph.nodes());
        this.traitsOf = memory.ints(map.graph.nodes());
        memory.charge(map.trees.size());
        this.holdsTarget = new boolean[map.trees.size()];
    }

    /** With no key banned, the field has a cost for every node, as a heuristic for other searches. */
    DistanceField find(int target, long banned, Memory memory) {
        long shut = banned | (target == KeyGraph.END ? 0 : 1L << target);
        Arrays.fill(costs, Digraph.FAR);
        doors = 0;
        paths.begin(map.stopsOf(target));
        shutDeadEnds(target);
        for (int node = paths.next(); node != ShortestPaths.DONE; node = paths.next()) {
            if ((map.needs(node) & shut) == 0) {
                settle(node, paths.cost(node), paths.parent(node));
                paths.expand(node);
            }
        }
        // From a dead end that does not hold the target the only way is out, so its costs take no search.
        PendantTrees trees = map.trees;
        for (int rank = trees.size() - 1; rank >= 0; rank--) {
            int node = trees.node(rank);
            int parent = trees.parent(rank);
            if (!holdsTarget[rank] && costs[parent] != Digraph.FAR && (map.needs(node) & shut) == 0) {
                settle(node, costs[parent] + map.graph.weight(trees.edgeUp(rank)), parent);
            }
        }
        memory.work(trees.size());
        int kept = banned == 0 ? costs.length : map.stops;
        int keptTraits = DistanceField.TRAITS_OF_A_STOP * map.stops;
        memory.charge((long) Long.BYTES * (kept + keptTraits));
        return new DistanceField(Arrays.copyOf(costs, kept), Arrays.copyOf(traits, keptTraits), doors, banned);
    }

    /** Keeps the search out of the subtrees that do not hold the target. */
    private void shutDeadEnds(int target) {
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
    }

    /** Records a node's cost, and the traits of its way, which goes on by a node that is settled already. */
    private void settle(int node, long cost, int next) {
        costs[node] = cost;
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
