package dev.keymaze.graph;

import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.function.IntPredicate;

/**
 * What can be reached and had, and which flags every play holds by then: in the terms of planning, its landmarks.
 *
 * <p>One flood finds both. A node is reached with the flags that all ways into it have in common; a door adds its key
 * and all that comes before that key. The sets start full and shrink to a fixed point. By induction on its length,
 * every play holds at least these flags wherever it stands, and stands only on nodes that the flood reached.
 *
 * <p>That holds on any map, since only walls, one-ways and {@linkplain LegGraph#usefulFlags useful flags} hold the flood
 * up: it passes every other rule freely. Where more keys can only help and moves can be
 * undone, the converse holds too, so the flood alone refutes every map with no route.
 */
public final class Landmarks {
    private static final byte QUEUED = 1;
    private static final byte MET = 2;
    private static final byte ENTERED = 4;

    private final StateSpace space;
    private final Digraph graph;
    private final IntPredicate shut;
    private final long asked;
    private final long[] needs;
    private final long[] gives;
    private final long[] before = new long[Long.SIZE];
    private final long[] onArrival;
    private final byte[] status;
    private IntList queue;
    private IntList nextQueue;
    private long obtainable;
    private long changedFlags;

    /** Floods a graph. */
    public Landmarks(LegGraph legs, Memory memory) {
        this(legs, needsOf(legs, memory), givesOf(legs, memory), memory);
    }

    /** Floods a graph in which some terminals are shut: they can be {@linkplain #meets met}, but not entered. */
    public Landmarks(LegGraph legs, IntPredicate shut, Memory memory) {
        this(legs, needsOf(legs, memory), givesOf(legs, memory), shut, memory);
    }

    /** Floods a graph whose first nodes need and give these flags, in place of what their cells do. */
    public Landmarks(LegGraph legs, long[] needs, long[] gives, Memory memory) {
        this(legs, needs, gives, node -> false, memory);
    }

    private Landmarks(LegGraph legs, long[] needs, long[] gives, IntPredicate shut, Memory memory) {
        this.space = legs.space();
        this.graph = legs.digraph();
        this.shut = shut;
        this.asked = space.goalFlags() & legs.flagsToGain();
        this.needs = needs;
        this.gives = gives;
        this.onArrival = memory.longs(graph.nodes());
        this.status = memory.bytes(graph.nodes());
        this.queue = new IntList(memory);
        this.nextQueue = new IntList(memory);
        Arrays.fill(before, -1L);
        for (int walker = 0; walker < space.terrain().walkers(); walker++) {
            arrive(legs.source(walker), 0);
        }
        while (!nextQueue.isEmpty()) {
            flood(memory);
            retryDoors(memory);
        }
    }

    private static long[] needsOf(LegGraph legs, Memory memory) {
        long[] needs = memory.longs(legs.terminals());
        for (int node = LegGraph.END + 1; node < legs.terminals(); node++) {
            needs[node] = legs.space().terrain().needs(legs.cell(node)) & legs.flagsToGain();
        }
        return needs;
    }

    private static long[] givesOf(LegGraph legs, Memory memory) {
        long[] gives = memory.longs(legs.terminals());
        for (int node = LegGraph.END + 1; node < legs.terminals(); node++) {
            gives[node] = legs.space().terrain().sets(legs.cell(node)) & legs.usefulFlags();
        }
        return gives;
    }

    private void flood(Memory memory) {
        while (!nextQueue.isEmpty()) {
            IntList wave = nextQueue;
            nextQueue = queue;
            nextQueue.clear();
            queue = wave;
            for (int i = 0; i < wave.size(); i++) {
                enter(wave.get(i));
            }
            memory.work(wave.size());
        }
    }

    private void enter(int node) {
        status[node] &= ~QUEUED;
        long held = onArrival[node];
        if (node < needs.length) {
            if (!Bits.within(needs[node], obtainable) || shut.test(node)) {
                return;
            }
            held = onEntry(node);
            for (long rest = gives[node] & ~held; rest != 0; rest &= rest - 1) {
                obtain(Bits.first(rest), held);
            }
            held |= gives[node];
        }
        status[node] |= ENTERED;
        for (int edge = graph.firstEdge(node), end = graph.endEdge(node); edge < end; edge++) {
            arrive(graph.to(edge), held);
        }
    }

    private void obtain(int flag, long held) {
        if (!Bits.within(before[flag], held)) {
            before[flag] &= held;
            obtainable |= 1L << flag;
            changedFlags |= 1L << flag;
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
            status[node] |= QUEUED | MET;
            nextQueue.add(node);
        }
    }

    private void retryDoors(Memory memory) {
        for (int node = 0; node < needs.length; node++) {
            if ((needs[node] & changedFlags) != 0 && status[node] != 0) {
                enqueue(node);
            }
        }
        changedFlags = 0;
        memory.work(needs.length);
    }

    /** Returns the flags that every route turns on, or nothing if the flood shows that there is no route. */
    public OptionalLong required() {
        boolean endsAtExit = space.goal().needsExit();
        if (!Bits.within(asked, obtainable) || (endsAtExit && !reaches(LegGraph.END))) {
            return OptionalLong.empty();
        }
        return OptionalLong.of(asked | Bits.union(before, asked) | (endsAtExit ? onArrival[LegGraph.END] : 0));
    }

    /** Returns the useful flags that some play may turn on. */
    public long obtainable() {
        return obtainable;
    }

    /** Returns whether some play may come next to a node, whether or not it may enter. */
    public boolean meets(int node) {
        return status[node] != 0;
    }

    /** Returns whether some play may enter a node. */
    public boolean reaches(int node) {
        return (status[node] & ENTERED) != 0;
    }

    /** Returns the flags that entering a terminal takes, of those that hold the flood up. */
    public long needs(int node) {
        return needs[node];
    }

    /** Returns the useful flags that entering a terminal gives. */
    public long gives(int node) {
        return gives[node];
    }

    /** Returns the flags that every play turns on strictly before an obtainable one. */
    public long before(int flag) {
        return before[flag];
    }

    /** Returns the flags that every play holds when it first stands next to a node. */
    public long onArrival(int node) {
        return onArrival[node];
    }

    /** Returns the flags that every play holds as it enters a terminal. */
    public long onEntry(int node) {
        return onArrival[node] | needs[node] | Bits.union(before, needs[node]);
    }
}
