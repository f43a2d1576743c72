package dev.keymaze.solvers.astar.keygraph.bound;

import dev.keymaze.graph.Digraph;

/**
 * The subgradient method, which looks for the Lagrange multipliers that make a bound highest. It raises those of the
 * points that the relaxed answer uses too often, and lowers the others. A bound is admissible whatever they end up as.
 *
 * @param rounds the most steps to take
 * @param firstStep the size of the first step, as a share of a typical leg
 * @param lastStep the size to which the steps shrink geometrically
 * @param momentum the share of each step that carries on in the direction of the last, which damps zigzags
 * @param leastMultiplier no multiplier goes below this
 */
public record Subgradient(int rounds, double firstStep, double lastStep, double momentum, long leastMultiplier) {
    /** Multipliers are finer than costs by this many bits, so a bound with multipliers is worked out in scaled costs. */
    public static final int FRACTION = 4;

    /** Returns the least whole cost that is no less than a scaled one. */
    public static long unscaled(long scaled) {
        return -(-scaled >> FRACTION);
    }

    /** A Lagrangian relaxation: a problem with multipliers in place of some of its constraints. */
    @FunctionalInterface
    public interface Relaxation {
        /** Returns the bound at the present multipliers, and sets how many times too often its answer uses each point. */
        long solve(int[] excess);
    }

    /** Changes the multipliers that a problem reads to the best that it finds, and returns their bound. */
    public long tune(long[] multipliers, double typicalLeg, Relaxation problem) {
        long[] best = multipliers.clone();
        int[] excess = new int[multipliers.length];
        double[] heading = new double[multipliers.length];
        long highest = Long.MIN_VALUE;
        double step = firstStep * typicalLeg;
        double decay = StrictMath.pow(lastStep / firstStep, 1.0 / rounds);
        boolean isFeasible = false;
        for (int round = 0; round < rounds && !isFeasible && highest < Digraph.FAR; round++, step *= decay) {
            long bound = problem.solve(excess);
            if (bound >= highest) {
                highest = bound;
                System.arraycopy(multipliers, 0, best, 0, best.length);
            }
            isFeasible = true;
            for (int point = 0; point < multipliers.length; point++) {
                isFeasible &= excess[point] == 0;
                heading[point] = (1 - momentum) * excess[point] + momentum * heading[point];
                multipliers[point] = Math.max(leastMultiplier, multipliers[point] + Math.round(step * heading[point]));
            }
        }
        System.arraycopy(best, 0, multipliers, 0, best.length);
        return highest;
    }
}
