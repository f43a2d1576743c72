package dev.keymaze.solvers.astar.keygraph;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How far each node is from each target with the doors open: a lower bound on any leg. Only what comes after a key
 * stays shut on the way to that key, as it does in every play. Each target is worked out when first asked for.
 */
final class Distances {
    private final Effort effort;
    private final KeyGraph map;
    private final Graph backwards;
    private final Frontier frontier;
    private final long[] @Nullable [] fields = new long[KeyGraph.TARGETS][];

    /** For each target, the doors, keys passed and junctions of the cheapest way from each stop, in threes. */
    private final long[][] notes = new long[KeyGraph.TARGETS][];

    private final long[] scratch;
    private final int[] towards;

    Distances(KeyGraph map, Effort effort) {
        this.effort = effort;
        this.map = map;
        this.backwards = map.graph.reversed(effort);
        this.frontier = new Frontier(1, effort);
        this.scratch = effort.longs(3 * backwards.nodes);
        this.towards = effort.ints(backwards.nodes);
    }

    /** Returns the distance from each node to the nearest stop of a target, or {@link Graph#FAR}. */
    long[] to(int target) {
        long[] field = fields[target];
        if (field == null) {
            field = sweep(target);
            fields[target] = field;
        }
        return field;
    }

    /** Returns the least distance from any place where a key lies to a target. */
    long between(int key, int target) {
        long[] field = to(target);
        long least = Graph.FAR;
        for (int stop : map.stopsOf(key)) {
            least = Math.min(least, field[stop]);
        }
        return least;
    }

    /** Returns whether one of these keys can no longer be reached from a stop, as past a one-way. */
    boolean strands(int stop, long keys) {
        for (long rest = map.hasOneWays ? keys : 0; rest != 0; rest &= rest - 1) {
            if (to(Bits.first(rest))[stop] == Graph.FAR) {
                return true;
            }
        }
        return false;
    }

    /** Returns the cheapest way from a stop to a target that lies in one place and can be reached from there. */
    Way openWay(int stop, int target) {
        long cost = to(target)[stop];
        long[] note = notes[target];
        return new Way(map.stopsOf(target)[0], cost, note[3 * stop], note[3 * stop + 1], note[3 * stop + 2], null);
    }

    private long[] sweep(int target) {
        long[] field = effort.longs(backwards.nodes);
        Arrays.fill(field, Graph.FAR);
        long after = target == KeyGraph.END ? 0 : 1L << target;
        frontier.reset(0);
        for (int stop : map.stopsOf(target)) {
            field[stop] = 0;
            towards[stop] = stop;
            frontier.push(0, stop);
        }
        for (int node = frontier.pop(); node != Frontier.EMPTY; node = frontier.pop()) {
            long here = frontier.priority();
            if (here > field[node]) {
                continue;
            }
            note(node, towards[node]);
            for (int edge = backwards.first[node], end = backwards.first[node + 1]; edge < end; edge++) {
                int earlier = backwards.to[edge];
                long there = here + backwards.weight[edge];
                if (there < field[earlier] && (map.takes(earlier) & after) == 0) {
                    field[earlier] = there;
                    towards[earlier] = node;
                    frontier.push(there, earlier);
                }
            }
            effort.work(1);
        }
        notes[target] = effort.longs(3 * map.stops);
        System.arraycopy(scratch, 0, notes[target], 0, 3 * map.stops);
        return field;
    }

    private void note(int node, int next) {
        boolean isTarget = node == next;
        scratch[3 * node] = map.takes(node) | (isTarget ? 0 : scratch[3 * next]);
        scratch[3 * node + 1] = isTarget ? 0 : map.keysPassedAt(node) | scratch[3 * next + 1];
        scratch[3 * node + 2] = isTarget ? 0 : map.junctionAt(node) | scratch[3 * next + 2];
    }
}
