package dev.keymaze.graph;

/** Sets of flags as the bits of a long. */
public final class Bits {
    private Bits() {}

    /** Returns the index of the lowest bit, or 64 if there is none. */
    public static int first(long bits) {
        return Long.numberOfTrailingZeros(bits);
    }

    /** Returns whether the bit at an index is set. */
    public static boolean has(long bits, int index) {
        return (bits >>> index & 1) != 0;
    }

    /** Returns whether every bit of one set is in another. */
    public static boolean within(long subset, long superset) {
        return (subset & ~superset) == 0;
    }

    /** Returns the index of each bit, in ascending order. */
    public static int[] indices(long bits) {
        int[] indices = new int[Long.bitCount(bits)];
        long rest = bits;
        for (int i = 0; i < indices.length; i++, rest &= rest - 1) {
            indices[i] = first(rest);
        }
        return indices;
    }

    /** Returns the union of {@code sets[i]} over the bits {@code i}. */
    public static long union(long[] sets, long bits) {
        long union = 0;
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            union |= sets[first(rest)];
        }
        return union;
    }

    /** Returns those bits {@code i} of {@code among} whose {@code sets[i]} shares a bit with {@code bits}. */
    public static long meeting(long[] sets, long among, long bits) {
        long meeting = 0;
        for (long rest = among; rest != 0; rest &= rest - 1) {
            meeting |= (sets[first(rest)] & bits) == 0 ? 0 : Long.lowestOneBit(rest);
        }
        return meeting;
    }
}
