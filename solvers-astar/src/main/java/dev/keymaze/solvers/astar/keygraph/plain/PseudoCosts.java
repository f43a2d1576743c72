package dev.keymaze.solvers.astar.keygraph.plain;

import dev.keymaze.graph.Bits;

/**
 * Pseudocost branching for {@link BranchAndBound}. It learns how much requiring or banning each key tends to raise the
 * bound, and picks the key that raises it most on both sides. This steers the search and has no bearing on its answer.
 */
final class PseudoCosts {
    static final int NONE = -1;

    /** A gain counts as no more than this share of the bound, so that one dead end does not outweigh all else. */
    private static final double LARGEST_GAIN = 0.25;

    private static final double SMALLEST_GAIN = 0.001;

    private final double[] totals = new double[2 * Long.SIZE];
    private final int[] counts = new int[2 * Long.SIZE];

    static int toRequire(int key) {
        return 2 * key;
    }

    static int toBan(int key) {
        return 2 * key + 1;
    }

    void record(int decision, long boundBefore, long boundAfter) {
        if (decision != NONE) {
            totals[decision] += Math.min(LARGEST_GAIN, (boundAfter - boundBefore) / (boundBefore + 1.0));
            counts[decision]++;
        }
    }

    int bestToBranchOn(long keys) {
        int best = Bits.first(keys);
        for (int key : Bits.indices(keys)) {
            best = score(key) > score(best) ? key : best;
        }
        return best;
    }

    private double score(int key) {
        return expected(toRequire(key)) * expected(toBan(key));
    }

    /** An untried decision is assumed to gain the most, so that each is tried. */
    private double expected(int decision) {
        return counts[decision] == 0 ? LARGEST_GAIN : Math.max(SMALLEST_GAIN, totals[decision] / counts[decision]);
    }
}
