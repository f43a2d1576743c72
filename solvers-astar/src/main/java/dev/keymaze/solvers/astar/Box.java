package dev.keymaze.solvers.astar;

import dev.keymaze.core.Neighbourhood;

/** The rectangle round some cells. No distance to it is more than that to any of them. */
record Box(int top, int left, int bottom, int right) {
    /** Holds no cell yet: its edges are inside out, and beyond any map. */
    static final Box EMPTY = new Box(1 << 24, 1 << 24, 0, 0);

    Box including(int row, int column) {
        return new Box(Math.min(top, row), Math.min(left, column), Math.max(bottom, row), Math.max(right, column));
    }

    long distanceFrom(int row, int column, Neighbourhood moves) {
        return moves.distance(gap(top - row, row - bottom), gap(left - column, column - right));
    }

    long distanceFrom(Box other, Neighbourhood moves) {
        return moves.distance(gap(top - other.bottom, other.top - bottom), gap(left - other.right, other.left - right));
    }

    private static int gap(int before, int after) {
        return Math.max(0, Math.max(before, after));
    }
}
