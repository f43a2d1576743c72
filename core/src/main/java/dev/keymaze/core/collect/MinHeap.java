package dev.keymaze.core.collect;

/** A binary heap of ints, least priority first. To lower an item's priority, push it again and skip the old entry. */
public final class MinHeap {
    private final Memory memory;
    private long[] priorities = {};
    private int[] items = {};
    private int size;

    /** Creates an empty heap. */
    public MinHeap(Memory memory) {
        this.memory = memory;
    }

    /** Adds an item, in O(log n). */
    public void push(long priority, int item) {
        if (size == items.length) {
            priorities = memory.grow(priorities);
            items = memory.grow(items);
        }
        int hole = size++;
        while (hole > 0 && priorities[(hole - 1) / 2] > priority) {
            hole = fill(hole, (hole - 1) / 2);
        }
        priorities[hole] = priority;
        items[hole] = item;
    }

    /** Returns the least priority. The heap must not be empty. */
    public long leastPriority() {
        return priorities[0];
    }

    /** Removes and returns an item of the least priority, in O(log n). The heap must not be empty. */
    public int pop() {
        int least = items[0];
        long priority = priorities[--size];
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            // The last entry is still in its place, so a right child can always be read.
            child += priorities[child + 1] < priorities[child] ? 1 : 0;
            if (priorities[child] >= priority) {
                break;
            }
            hole = fill(hole, child);
        }
        fill(hole, size);
        return least;
    }

    /** Returns whether there are no items. */
    public boolean isEmpty() {
        return size == 0;
    }

    /** Removes every item, and keeps the room. */
    public void clear() {
        size = 0;
    }

    /** Moves an entry into the hole, and returns where the hole now is. */
    private int fill(int hole, int from) {
        priorities[hole] = priorities[from];
        items[hole] = items[from];
        return from;
    }
}
