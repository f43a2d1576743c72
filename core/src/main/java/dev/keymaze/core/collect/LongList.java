package dev.keymaze.core.collect;

/** A growable list of longs. */
public final class LongList {
    private final Memory memory;
    private long[] values = {};
    private int size;

    /** Creates an empty list. */
    public LongList(Memory memory) {
        this.memory = memory;
    }

    /** Appends a value. */
    public void add(long value) {
        if (size == values.length) {
            values = memory.grow(values);
        }
        values[size++] = value;
    }

    /** Returns the value at an index below {@link #size()}. */
    public long get(int index) {
        return values[index];
    }

    /** Replaces the value at an index below {@link #size()}. */
    public void set(int index, long value) {
        values[index] = value;
    }

    /** Returns the number of values. */
    public int size() {
        return size;
    }

    /** Removes every value, and keeps the room. */
    public void clear() {
        size = 0;
    }
}
