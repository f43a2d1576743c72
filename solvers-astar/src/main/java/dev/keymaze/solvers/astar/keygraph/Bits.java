package dev.keymaze.solvers.astar.keygraph;

/** Sets of keys as the bits of a long. */
final class Bits {
    private Bits() {}

    /** Returns the index of the lowest bit, or 64 if there is none. */
    static int first(long bits) {
        return Long.numberOfTrailingZeros(bits);
    }

    static boolean has(long bits, int index) {
        return (bits >>> index & 1) != 0;
    }

    /** Returns 1 if any bit is set and 0 if none is, with no branch to mispredict. */
    static int oneIfAny(long bits) {
        return (int) ((bits | -bits) >>> 63);
    }

    static boolean within(long subset, long superset) {
        return (subset & ~superset) == 0;
    }

    /** Returns the index of each bit, in ascending order. */
    static int[] indices(long bits) {
        int[] indices = new int[Long.bitCount(bits)];
        long rest = bits;
        for (int i = 0; i < indices.length; i++, rest &= rest - 1) {
            indices[i] = first(rest);
        }
        return indices;
    }

    /** Returns the union of {@code sets[i]} over the bits {@code i}. */
    static long union(long[] sets, long bits) {
        long union = 0;
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            union |= sets[first(rest)];
        }
        return union;
    }
}
