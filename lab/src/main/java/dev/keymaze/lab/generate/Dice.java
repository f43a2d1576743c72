package dev.keymaze.lab.generate;

import com.google.common.primitives.Ints;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * The SplitMix64 generator. It is written out because maps must not change with the JDK, and the one generator whose
 * output the JDK specifies, {@link java.util.Random}, starts alike from neighbouring seeds.
 */
final class Dice {
    private long state;

    Dice(long seed) {
        this.state = seed;
    }

    /** Returns a number from 0 to {@code bound - 1}. */
    int below(int bound) {
        return (int) (((next() >>> 32) * bound) >>> 32);
    }

    /** Returns a number from {@code least} to {@code most}, both included. */
    int between(int least, int most) {
        return least + below(most - least + 1);
    }

    boolean chance(int percent) {
        return below(100) < percent;
    }

    /** Returns {@code count} different numbers below {@code bound}, in random order. Meant for small counts. */
    int[] distinct(int count, int bound) {
        Set<Integer> drawn = new LinkedHashSet<>();
        while (drawn.size() < count) {
            drawn.add(below(bound));
        }
        return Ints.toArray(drawn);
    }

    private long next() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
