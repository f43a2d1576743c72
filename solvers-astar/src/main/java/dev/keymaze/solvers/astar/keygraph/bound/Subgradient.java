package dev.keymaze.solvers.astar.keygraph.bound;

import dev.keymaze.graph.Digraph;

/**
 * The subgradient method, which looks for the prices that make a bound highest. It raises those of the points that the
 * relaxed answer uses too often, and lowers the others. The bounds hold whatever prices it ends with.
 *
 * @param firstStep a share of a typical leg, from which the steps shrink evenly to {@code lastStep}
 * @param momentum the share of each step that carries on in the direction of the last, which damps zigzags
 * @param leastPrice no price goes below this
 */
public record Subgradient(int rounds, double firstStep, double lastStep, double momentum, long leastPrice) {
    /** Multipliers are finer than costs by this many bits, so a bound with multipliers is worked out in scaled costs. */
    public static final int FRACTION = 4;

    /** Returns the least whole cost that is no less than a scaled one. */
    public static long unscaled(long scaled) {
        return -(-scaled >> FRACTION);
    }

    /** A problem with prices in place of some of its rules. */
    @FunctionalInterface
    public interface Priced {
        /** Returns the bound at the present prices, and sets how many times too often its answer uses each point. */
        long solve(int[] excess);
    }

    /** Changes the prices that a problem reads to the best that it finds. */
    public void tune(long[] prices, double typicalLeg, Priced problem) {
        long[] best = prices.clone();
        int[] excess = new int[prices.length];
        double[] heading = new double[prices.length];
        long highest = Long.MIN_VALUE;
        double step = firstStep * typicalLeg;
        double decay = StrictMath.pow(lastStep / firstStep, 1.0 / rounds);
        boolean keepsTheRules = false;
        for (int round = 0; round < rounds && !keepsTheRules && highest < Digraph.FAR; round++, step *= decay) {
            long bound = problem.solve(excess);
            if (bound >= highest) {
                highest = bound;
                System.arraycopy(prices, 0, best, 0, best.length);
            }
            keepsTheRules = true;
            for (int point = 0; point < prices.length; point++) {
                keepsTheRules &= excess[point] == 0;
                heading[point] = (1 - momentum) * excess[point] + momentum * heading[point];
                prices[point] = Math.max(leastPrice, prices[point] + Math.round(step * heading[point]));
            }
        }
        System.arraycopy(best, 0, prices, 0, best.length);
    }
}
