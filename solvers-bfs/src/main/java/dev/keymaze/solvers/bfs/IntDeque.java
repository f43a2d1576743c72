package dev.keymaze.solvers.bfs;

import dev.keymaze.core.collect.Memory;

/** A double-ended queue of ints, in a ring whose length is a power of two. */
final class IntDeque {
    private final Memory memory;
    private int[] ring = {};
    private int head;
    private int size;

    IntDeque(Memory memory) {
        this.memory = memory;
    }

    void addFirst(int item) {
        makeRoom();
        head = wrap(head - 1);
        ring[head] = item;
        size++;
    }

    void addLast(int item) {
        makeRoom();
        ring[wrap(head + size++)] = item;
    }

    int removeFirst() {
        int item = ring[head];
        head = wrap(head + 1);
        size--;
        return item;
    }

    boolean isEmpty() {
        return size == 0;
    }

    private int wrap(int index) {
        return index & (ring.length - 1);
    }

    private void makeRoom() {
        if (size == ring.length) {
            ring = memory.grow(ring);
            // The items that had wrapped round now follow the others.
            System.arraycopy(ring, 0, ring, size, head);
        }
    }
}
