package dev.keymaze.solvers.bfs;

import static dev.keymaze.solvers.bfs.VisitedSet.pageNumber;

import dev.keymaze.core.collect.Memory;
import java.util.Arrays;

/**
 * The queue of a breadth-first search, as two layers of {@link VisitedSet} ids: the one being read, and the next.
 *
 * <p>Any order within a layer is right, so each is kept sorted by page, which suits the processor's cache. A successor
 * on its parent's page is in order if it is appended. The few others are set aside, and merged in at the end.
 */
final class LayeredQueue {
    private final Memory memory;
    private long[] current = {};
    private int currentSize;
    private int taken;
    private long[] next = {};
    private int nextSize;
    private long[] setAside = {};
    private int setAsideSize;

    LayeredQueue(Memory memory) {
        this.memory = memory;
    }

    /** Adds a state to the next layer. */
    void add(long state) {
        if (taken > 0 && pageNumber(state) == pageNumber(current[taken - 1])) {
            next = withRoom(next, nextSize + 1);
            next[nextSize++] = state;
        } else {
            setAside = withRoom(setAside, setAsideSize + 1);
            setAside[setAsideSize++] = state;
        }
    }

    /** Adds those neighbours of a state, on its page, whose argument is 1. One with 0 is written, and overwritten. */
    void addNeighbours(long state, int stride, int up, int down, int left, int right) {
        int end = nextSize;
        if (end + 4 > next.length) {
            next = memory.grow(next);
        }
        long[] states = next;
        states[end] = state - stride;
        states[end += up] = state + stride;
        states[end += down] = state - 1;
        states[end += left] = state + 1;
        nextSize = end + right;
    }

    /** Returns whether the current layer has states left. */
    boolean hasNext() {
        return taken < currentSize;
    }

    /** Takes a state from the current layer. */
    long next() {
        return current[taken++];
    }

    /** Moves on to the next layer, and returns whether it has any states. */
    boolean nextLayer() {
        mergeSetAside();
        long[] spent = current;
        current = next;
        currentSize = nextSize;
        taken = 0;
        next = spent;
        nextSize = 0;
        return hasNext();
    }

    /** Merges from the back, so that each state moves once. */
    private void mergeSetAside() {
        int unmoved = nextSize;
        nextSize += setAsideSize;
        next = withRoom(next, nextSize);
        Arrays.sort(setAside, 0, setAsideSize);
        while (setAsideSize > 0) {
            long state = setAside[--setAsideSize];
            // No state is on cell 0, so this finds where the state's page begins.
            int place = ~Arrays.binarySearch(next, 0, unmoved, (long) pageNumber(state) << Integer.SIZE);
            System.arraycopy(next, place, next, place + setAsideSize + 1, unmoved - place);
            next[place + setAsideSize] = state;
            unmoved = place;
        }
    }

    private long[] withRoom(long[] states, int size) {
        return size <= states.length ? states : withRoom(memory.grow(states), size);
    }
}
