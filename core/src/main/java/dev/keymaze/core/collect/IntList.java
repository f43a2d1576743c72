package dev.keymaze.core.collect;

import java.util.Arrays;

/** A growable list of ints. */
public final class IntList {
    private final Memory memory;
    private int[] values = {};
    private int size;

    /** Creates an empty list. */
    public IntList(Memory memory) {
        this.memory = memory;
    }

    /** Appends a value. */
    public void add(int value) {
        if (size == values.length) {
            values = memory.grow(values);
        }
        values[size++] = value;
    }

    /** Returns the value at an index below {@link #size()}. */
    public int get(int index) {
        return values[index];
    }

    /** Replaces the value at an index below {@link #size()}. */
    public void set(int index, int value) {
        values[index] = value;
    }

    /** Removes and returns the last value. */
    public int removeLast() {
        return values[--size];
    }

    /** Returns the number of values. */
    public int size() {
        return size;
    }

    /** Returns whether there are no values. */
    public boolean isEmpty() {
        return size == 0;
    }

    /** Removes every value, and keeps the room. */
    public void clear() {
        size = 0;
    }

    /** Returns a copy of the values. */
    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
