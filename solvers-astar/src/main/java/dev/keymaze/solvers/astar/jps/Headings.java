package dev.keymaze.solvers.astar.jps;

import dev.keymaze.core.Neighbourhood;

/** The geometry of the eight {@linkplain Neighbourhood headings}. */
final class Headings {
    /** By the vertical part, up or down, and then the horizontal part, left or right. */
    private static final int[][] DIAGONALS = {{4, 6}, {7, 5}};

    private Headings() {}

    /** Returns a straight heading at right angles to another. The other such heading is its opposite. */
    static int across(int straight) {
        return straight ^ 2;
    }

    static int opposite(int heading) {
        return heading ^ 1;
    }

    /** Returns the diagonal between two straight headings at right angles. */
    static int between(int one, int other) {
        return DIAGONALS[Math.min(one, other)][Math.max(one, other) - 2];
    }

    /** Returns the part of a diagonal that goes up or down. */
    static int vertical(int diagonal) {
        return diagonal & 1;
    }

    /** Returns the part of a diagonal that goes left or right. */
    static int horizontal(int diagonal) {
        return 2 + ((diagonal ^ diagonal >> 1) & 1);
    }

    /** Returns the heading of the straight part of a leg that goes so many rows down and columns right. */
    static int last(int down, int right) {
        // The processor cannot predict which it is, so sign bits stand in for branches.
        int isHorizontal = (Math.abs(down) - Math.abs(right)) >>> 31;
        int addsToTheCell = ~(down + right) >>> 31;
        return 2 * isHorizontal + addsToTheCell;
    }
}
