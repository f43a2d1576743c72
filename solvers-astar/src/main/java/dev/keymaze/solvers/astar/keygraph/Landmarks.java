package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.IntList;
import java.util.Arrays;

/**
 * What can be reached, and which keys every play holds by then.
 *
 * <p>One flood finds both. A node is reached with the keys that all ways into it have in common; a door adds its key
 * and all that comes before that key. The sets start full and shrink to a fixed point. By induction on its length,
 * every play holds at least these keys wherever it stands, and stands only on nodes that the flood reached. Where
 * moves can be undone the converse holds too, so the flood alone refutes every map with no route.
 */
final class Landmarks {
    private static final byte QUEUED = 1;
    private static final byte TOUCHED = 2;
    private static final byte ENTERED = 4;

    /** For each key, the keys that every play picks up strictly before it. */
    final long[] before = new long[Long.SIZE];

    /** The flags that entering each marked node takes and gives, less those that the walker starts with. */
    final long[] needs;

    final long[] gives;

    private final Search search;
    private final Graph graph;
    private final long[] onArrival;
    private final byte[] status;
    private IntList queue;
    private IntList nextQueue;
    private long obtainable;
    private long changedKeys;

    Landmarks(Skeleton skeleton, Search search) {
        this.search = search;
        this.graph = skeleton.graph;
        this.needs = search.longs(skeleton.places.marked);
        this.gives = search.longs(skeleton.places.marked);
        readRules(skeleton.places, search.space());
        this.onArrival = search.longs(graph.nodes);
        this.status = search.bytes(graph.nodes);
        this.queue = new IntList(search);
        this.nextQueue = new IntList(search);
        Arrays.fill(before, -1L);
        arrive(Graph.SOURCE, 0);
        while (!nextQueue.isEmpty()) {
            flood();
            retryDoors();
        }
    }

    private void readRules(Places places, StateSpace space) {
        for (int node = Graph.END + 1; node < places.firstChannel; node++) {
            needs[node] =
                    space.terrain().needs(places.cell(node)) & ~space.start().flags();
            gives[node] = space.terrain().sets(places.cell(node)) & places.passages.usefulFlags();
        }
    }

    private void flood() {
        while (!nextQueue.isEmpty()) {
            IntList wave = nextQueue;
            nextQueue = queue;
            nextQueue.clear();
            queue = wave;
            for (int i = 0; i < wave.size(); i++) {
                enter(wave.get(i));
            }
            search.work(wave.size());
        }
    }

    private void enter(int node) {
        status[node] &= ~QUEUED;
        long held = onArrival[node];
        if (node < needs.length) {
            if (!Bits.within(needs[node], obtainable)) {
                return;
            }
            held = onEntry(node);
            for (long rest = gives[node] & ~held; rest != 0; rest &= rest - 1) {
                obtain(Bits.first(rest), held);
            }
            held |= gives[node];
        }
        status[node] |= ENTERED;
        for (int edge = graph.first[node]; edge < graph.first[node + 1]; edge++) {
            arrive(graph.to[edge], held);
        }
    }

    private void obtain(int key, long held) {
        if (!Bits.within(before[key], held)) {
            before[key] &= held;
            obtainable |= 1L << key;
            changedKeys |= 1L << key;
        }
    }

    private void arrive(int node, long held) {
        if (status[node] == 0) {
            onArrival[node] = held;
            enqueue(node);
        } else if (!Bits.within(onArrival[node], held)) {
            onArrival[node] &= held;
            enqueue(node);
        }
    }

    private void enqueue(int node) {
        if ((status[node] & QUEUED) == 0) {
            status[node] |= QUEUED | TOUCHED;
            nextQueue.add(node);
        }
    }

    private void retryDoors() {
        for (int node = 0; node < needs.length; node++) {
            if ((needs[node] & changedKeys) != 0 && status[node] != 0) {
                enqueue(node);
            }
        }
        changedKeys = 0;
        search.work(needs.length);
    }

    /** Returns the keys that some play may pick up. */
    long obtainable() {
        return obtainable;
    }

    /** Returns whether some play may enter a node. */
    boolean reaches(int node) {
        return (status[node] & ENTERED) != 0;
    }

    /** Returns the keys that every play holds when it first stands next to a node. */
    long onArrival(int node) {
        return onArrival[node];
    }

    /** Returns the keys that every play holds as it enters a marked node. */
    long onEntry(int node) {
        return onArrival[node] | withPredecessors(needs[node]);
    }

    /** Returns these keys and all that come before them. */
    long withPredecessors(long keys) {
        return keys | Bits.union(before, keys);
    }
}
