package dev.keymaze.solvers.astar;

import dev.keymaze.core.Neighbourhood;

/** The bounding box of some cells. The distance to it is at most the distance to any of them. */
record Box(int top, int left, int bottom, int right) {
    /** The box of no cells. Its edges are inside out, so including a cell replaces them all. */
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
