package dev.keymaze.core.collect;

import com.google.common.primitives.Ints;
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

    /** Appends the values of another list from one index up to another. */
    public void addAll(IntList other, int from, int to) {
        while (values.length - size < to - from) {
            values = memory.grow(values);
        }
        System.arraycopy(other.values, from, values, size, to - from);
        size += to - from;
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

    /** Reverses the order of the values from an index on. */
    public void reverseFrom(int start) {
        Ints.reverse(values, start, size);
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

    /** Removes the values from an index on. */
    public void truncate(int newSize) {
        size = newSize;
    }

    /** Returns a copy of the values. */
    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
