package dev.keymaze.core.collect;

import java.util.Arrays;

/** Allocates arrays against a limit. A search implements this, so that its limit ends it before the heap runs out. */
@FunctionalInterface
public interface Memory {
    /** Keeps no account. */
    Memory UNMETERED = bytes -> {};

    /** Records that {@code bytes} are about to be allocated or, if negative, were let go. May throw to refuse. */
    void charge(long bytes);

    /** Reports work, in units of about one cell visited, so that a time limit holds. May throw to end the work. */
    default void work(long units) {}

    /** Returns a new array, charged for. */
    default byte[] bytes(int length) {
        charge(length);
        return new byte[length];
    }

    /** Returns a new array, charged for. */
    default int[] ints(int length) {
        charge((long) length * Integer.BYTES);
        return new int[length];
    }

    /** Returns a new array, charged for. */
    default long[] longs(int length) {
        charge((long) length * Long.BYTES);
        return new long[length];
    }

    /** Returns a longer copy of an array, which the caller lets go. */
    default int[] grow(int[] array) {
        int length = grown(array.length);
        charge((long) length * Integer.BYTES);
        int[] copy = Arrays.copyOf(array, length);
        charge((long) -array.length * Integer.BYTES);
        return copy;
    }

    /** Returns a longer copy of an array, which the caller lets go. */
    default long[] grow(long[] array) {
        int length = grown(array.length);
        charge((long) length * Long.BYTES);
        long[] copy = Arrays.copyOf(array, length);
        charge((long) -array.length * Long.BYTES);
        return copy;
    }

    /** Returns a longer copy of an array of arrays, and charges for a reference and a header for each one to come. */
    default <T> T[] grow(T[] array) {
        int length = grown(array.length);
        charge(24L * (length - array.length));
        return Arrays.copyOf(array, length);
    }

    private static int grown(int length) {
        if (length >= 1 << 30) {
            throw new OutOfMemoryError("an array cannot grow past " + length + " elements");
        }
        return Math.max(16, 2 * length);
    }
}
