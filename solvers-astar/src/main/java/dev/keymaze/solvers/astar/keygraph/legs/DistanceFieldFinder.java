package dev.keymaze.solvers.astar.keygraph.legs;

import dev.keymaze.core.analysis.Bits;
import dev.keymaze.core.analysis.Digraph;
import dev.keymaze.core.analysis.LegGraph;
import dev.keymaze.core.analysis.ShortestPaths;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.Arrays;

/**
 * Works out {@link DistanceField}s, by Dijkstra's algorithm backwards from the target. What comes after a key stays shut on the
 * way to that key, as it does in every play.
 */
final class DistanceFieldFinder {
    private final KeyGraph map;
    private final ShortestPaths paths;
    private final long[] notes;
    private final int[] notesOf;

    DistanceFieldFinder(KeyGraph map, Memory memory) {
        this.map = map;
        this.paths = new ShortestPaths(map.backwards, memory);
        this.notes = memory.longs(DistanceField.NOTES_OF_A_STOP * map.graph.nodes());
        this.notesOf = memory.ints(map.graph.nodes());
    }

    /**
     * With no key banned, the field has a cost for every node, to guide other searches. Those go far from the stops only
     * on the way to a required key or the end, so any other field ends with the last stop that a leg can begin at.
     */
    DistanceField find(int target, long banned, Memory memory) {
        long shut = banned | (target == KeyGraph.END ? 0 : 1L << target);
        boolean isWhole = banned == 0 && (target == KeyGraph.END || Bits.has(map.keys.required, target));
        long[] costs = memory.longs(banned == 0 ? map.graph.nodes() : map.stops);
        Arrays.fill(costs, Digraph.FAR);
        long doors = 0;
        paths.begin(map.stopsOf(target));
        for (int node = 0; banned != 0 && node < map.graph.nodes(); node++) {
            if ((map.takes(node) & shut) != 0) {
                paths.shut(node);
            }
        }
        int wanted = isWhole ? Integer.MAX_VALUE : origins(shut);
        for (int node = paths.next(); node != ShortestPaths.DONE; node = paths.next()) {
            if (wanted == 0) {
                boundTheRest(costs, paths.cost(node), shut);
                break;
            }
            if ((map.takes(node) & shut) == 0) {
                note(node, paths.parent(node));
                if (node < map.stops) {
                    doors |= notes[DistanceField.NOTES_OF_A_STOP * node];
                    wanted -= !isWhole && isOrigin(node, shut) ? 1 : 0;
                }
                if (node < costs.length) {
                    costs[node] = paths.cost(node);
                }
                paths.expand(node);
            }
        }
        long[] notesOfStops = memory.longs(DistanceField.NOTES_OF_A_STOP * map.stops);
        System.arraycopy(notes, 0, notesOfStops, 0, notesOfStops.length);
        return new DistanceField(costs, notesOfStops, doors);
    }

    /** No node that is left is nearer than the next, and the least of a distance and a constant is a consistent guide. */
    private void boundTheRest(long[] costs, long next, long shut) {
        for (int node = LegGraph.END + 1; node < costs.length; node++) {
            if ((map.takes(node) & shut) == 0) {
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
        return (map.takes(stop) & shut) == 0 && (map.gives(stop) != 0 || Arrays.binarySearch(map.sources, stop) >= 0);
    }

    private void note(int node, int next) {
        boolean isTarget = node == next;
        long junction = map.branches.junctionAt(node);
        if (node >= map.stops && (junction | map.takes(node)) == 0) {
            // A plain fork adds nothing, so it shares the notes of the node after it.
            notesOf[node] = notesOf[next];
            return;
        }
        int own = DistanceField.NOTES_OF_A_STOP * node;
        int onward = notesOf[next];
        notesOf[node] = own;
        notes[own] = map.takes(node) | (isTarget ? 0 : notes[onward]);
        notes[own + 1] = isTarget ? 0 : map.keysPassedAt(node) | notes[onward + 1];
        notes[own + 2] = isTarget ? 0 : junction | notes[onward + 2];
    }
}
