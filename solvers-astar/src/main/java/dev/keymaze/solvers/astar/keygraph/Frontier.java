package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.MinHeap;

/**
 * The queue of a shortest-path search, whose priorities never fall. On a grid nearly all of them are the current one
 * or the next, so those two are plain lists and only the rest pay for a heap.
 */
final class Frontier {
    /** What {@link #pop} returns when nothing is left. */
    static final int EMPTY = -1;

    private final MinHeap later;
    private final int gap;
    private IntList now;
    private IntList next;
    private long priority;
    private long nextPriority;

    /** @param gap the most that the next priority is usually above the current one */
    Frontier(int gap, Memory memory) {
        this.gap = gap;
        this.later = new MinHeap(memory);
        this.now = new IntList(memory);
        this.next = new IntList(memory);
    }

    void reset(long firstPriority) {
        later.clear();
        now.clear();
        next.clear();
        priority = firstPriority;
        nextPriority = firstPriority + gap;
    }

    void push(long itemPriority, int item) {
        if (itemPriority == nextPriority) {
            next.add(item);
        } else if (itemPriority == priority) {
            now.add(item);
        } else {
            later.push(itemPriority, item);
        }
    }

    /** Removes an item of the least priority. Among equals the newest comes first, so that A* dives. */
    int pop() {
        if (!now.isEmpty()) {
            return now.removeLast();
        }
        if (!later.isEmpty() && (next.isEmpty() || later.leastPriority() < nextPriority)) {
            priority = later.leastPriority();
            nextPriority = next.isEmpty() ? priority + gap : nextPriority;
            return later.pop();
        }
        if (next.isEmpty()) {
            return EMPTY;
        }
        IntList emptied = now;
        now = next;
        next = emptied;
        priority = nextPriority;
        nextPriority += gap;
        return now.removeLast();
    }

    /** Returns the priority of the item that was last popped. */
    long priority() {
        return priority;
    }
}
