package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.collect.Memory;
import java.util.Arrays;

/**
 * Works out {@link Field}s, by Dijkstra's algorithm backwards from the target. What comes after a key stays shut on the
 * way to that key, as it does in every play.
 */
final class FieldFinder {
    private final Effort effort;
    private final KeyGraph map;
    private final Graph backwards;
    private final Frontier frontier;
    private final long[] costs;
    private final long[] notes;
    private final int[] notesOf;
    private final int[] towards;

    FieldFinder(KeyGraph map, Effort effort) {
        this.effort = effort;
        this.map = map;
        this.backwards = map.graph.reversed(effort);
        this.frontier = new Frontier(1, effort);
        this.costs = effort.longs(backwards.nodes);
        this.notes = effort.longs(Field.NOTES_OF_A_STOP * backwards.nodes);
        this.notesOf = effort.ints(backwards.nodes);
        this.towards = effort.ints(backwards.nodes);
    }

    /** With no key banned, the field has the cost from every node, to guide other searches. */
    Field find(int target, long banned, Memory memory) {
        long shut = banned | (target == KeyGraph.END ? 0 : 1L << target);
        Arrays.fill(costs, Graph.FAR);
        frontier.reset(0);
        for (int stop : map.stopsOf(target)) {
            reach(stop, 0, stop, shut);
        }
        long doors = 0;
        for (int node = frontier.pop(); node != Frontier.EMPTY; node = frontier.pop()) {
            long here = frontier.priority();
            if (here > costs[node]) {
                continue;
            }
            note(node, towards[node]);
            doors |= node < map.stops ? notes[Field.NOTES_OF_A_STOP * node] : 0;
            for (int edge = backwards.first[node], end = backwards.first[node + 1]; edge < end; edge++) {
                reach(backwards.to[edge], here + backwards.weight[edge], node, shut);
            }
            effort.work(1 + backwards.degree(node) / 8);
        }
        return new Field(
                head(costs, banned == 0 ? costs.length : map.stops, memory),
                head(notes, Field.NOTES_OF_A_STOP * map.stops, memory),
                doors);
    }

    private void reach(int node, long cost, int next, long shut) {
        if (cost < costs[node] && (map.takes(node) & shut) == 0) {
            costs[node] = cost;
            towards[node] = next;
            frontier.push(cost, node);
        }
    }

    private void note(int node, int next) {
        boolean isTarget = node == next;
        long junction = map.junctionAt(node);
        if (node >= map.keys.heldAt.length && junction == 0) {
            // A plain fork adds nothing, so it shares the notes of the node after it.
            notesOf[node] = notesOf[next];
            return;
        }
        int own = Field.NOTES_OF_A_STOP * node;
        int onward = notesOf[next];
        notesOf[node] = own;
        notes[own] = map.takes(node) | (isTarget ? 0 : notes[onward]);
        notes[own + 1] = isTarget ? 0 : map.keysPassedAt(node) | notes[onward + 1];
        notes[own + 2] = isTarget ? 0 : junction | notes[onward + 2];
    }

    private static long[] head(long[] values, int length, Memory memory) {
        memory.charge((long) Long.BYTES * length);
        return Arrays.copyOf(values, length);
    }
}
