package dev.keymaze.lab.check;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.collect.MinHeap;

/**
 * Visits the states that play can reach from one state, less those that a visited one {@linkplain Dominance covers}.
 * States with the most keys come first, so where the walker can turn back, one sweep with every key to be had there
 * covers all the smaller sets before they are expanded.
 */
final class Walk implements AutoCloseable {
    static final int NO_PARENT = -1;

    private final PlaceGraph graph;
    private final long prized;
    private final Dominance seen;
    private final MinHeap pending;
    private final IntList places;
    private final LongList flagSets;
    private final IntList parents;
    private long bytes;

    Walk(PlaceGraph graph, long helpful, int place, long flags) {
        this.graph = graph;
        this.prized = helpful | graph.space.terrain().keyFlags();
        this.seen = new Dominance(helpful, graph.search, this::charge);
        this.pending = new MinHeap(this::charge);
        this.places = new IntList(this::charge);
        this.flagSets = new LongList(this::charge);
        this.parents = new IntList(this::charge);
        offer(place, flags, NO_PARENT);
    }

    /** Returns the number of the next state to visit, or -1 if there are no more. */
    int next() {
        while (!pending.isEmpty()) {
            int state = pending.pop();
            if (seen.holds(place(state), flags(state))) {
                return state;
            }
        }
        return -1;
    }

    /** Goes on to the states that follow one. */
    void expand(int state) {
        int count = graph.expand(place(state), flags(state));
        for (int move = 0; move < count; move++) {
            offer(graph.target(move), graph.flags(move), state);
        }
    }

    /** Returns how many states have been met, visited or not. They are numbered from 0. */
    int size() {
        return places.size();
    }

    int place(int state) {
        return places.get(state);
    }

    long flags(int state) {
        return flagSets.get(state);
    }

    int parent(int state) {
        return parents.get(state);
    }

    /** Hands its memory back to the search, which may run many walks. */
    @Override
    public void close() {
        graph.search.charge(-bytes);
    }

    private void offer(int place, long flags, int parent) {
        if (seen.add(place, flags)) {
            pending.push(((long) -Long.bitCount(flags & prized) << Integer.SIZE) + size(), size());
            places.add(place);
            flagSets.add(flags);
            parents.add(parent);
        }
    }

    private void charge(long amount) {
        graph.search.charge(amount);
        bytes += amount;
    }
}
