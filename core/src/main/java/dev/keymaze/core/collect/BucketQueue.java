package dev.keymaze.core.collect;

import java.util.Arrays;

/**
 * A priority queue of ints that takes constant time while priorities rise in small steps, as they do on a grid.
 * Each of the 64 priorities from the highest popped so far has a stack; any other priority goes to a binary heap.
 * Within a stack the newest item comes first, which makes A* follow one of many equally good ways to its end.
 */
public final class BucketQueue {
    private static final int WINDOW = Long.SIZE;
    private static final int END = -1;

    private final Memory memory;
    private final MinHeap outliers;

    // The stacks are linked lists in one array: a node is an item, followed by the index of the next node.
    private final int[] tops = new int[WINDOW];
    private int[] nodes = {};
    private int nodesUsed;
    private int freeNode = END;

    /** Bit {@code p % 64} is on if the stack of priority {@code p} has items. */
    private long occupied;

    private long floor;

    /** Creates an empty queue. */
    public BucketQueue(Memory memory) {
        this.memory = memory;
        this.outliers = new MinHeap(memory);
        Arrays.fill(tops, END);
    }

    /** Adds an item with a priority of at least 0. */
    public void push(long priority, int item) {
        if (priority < floor || priority - floor >= WINDOW) {
            outliers.push(priority, item);
            return;
        }
        int stack = (int) priority & (WINDOW - 1);
        int node = newNode();
        nodes[node] = item;
        nodes[node + 1] = tops[stack];
        tops[stack] = node;
        occupied |= 1L << stack;
    }

    /** Removes and returns an item of the least priority. The queue must not be empty. */
    public int pop() {
        long least = floor + Long.numberOfTrailingZeros(Long.rotateRight(occupied, (int) floor));
        if (!outliers.isEmpty() && (occupied == 0 || outliers.leastPriority() < least)) {
            floor = Math.max(floor, outliers.leastPriority());
            return outliers.pop();
        }
        floor = least;
        int stack = (int) least & (WINDOW - 1);
        int node = tops[stack];
        tops[stack] = nodes[node + 1];
        occupied ^= tops[stack] == END ? 1L << stack : 0;
        nodes[node + 1] = freeNode;
        freeNode = node;
        return nodes[node];
    }

    /** Returns the highest priority popped so far, or 0. */
    public long highestPopped() {
        return floor;
    }

    /** Returns whether there are no items. */
    public boolean isEmpty() {
        return occupied == 0 && outliers.isEmpty();
    }

    /** Removes every item and keeps the room, as if the highest priority popped so far were this one. */
    public void clear(long priority) {
        for (; occupied != 0; occupied &= occupied - 1) {
            tops[Long.numberOfTrailingZeros(occupied)] = END;
        }
        outliers.clear();
        nodesUsed = 0;
        freeNode = END;
        floor = priority;
    }

    private int newNode() {
        int node = freeNode;
        if (node != END) {
            freeNode = nodes[node + 1];
            return node;
        }
        if (nodesUsed == nodes.length) {
            nodes = memory.grow(nodes);
        }
        nodesUsed += 2;
        return nodesUsed - 2;
    }
}
