package dev.keymaze.solvers.astar;

/** The rectangle round some cells. No step count to it is more than the Manhattan distance to any of them. */
record Box(int top, int left, int bottom, int right) {
    /** Holds no cell yet: its edges are inside out, and beyond any map. */
    static final Box EMPTY = new Box(1 << 24, 1 << 24, 0, 0);

    Box including(int row, int column) {
        return new Box(Math.min(top, row), Math.min(left, column), Math.max(bottom, row), Math.max(right, column));
    }

    int stepsFrom(int row, int column) {
        return gap(top - row, row - bottom) + gap(left - column, column - right);
    }

    int stepsFrom(Box other) {
        return gap(top - other.bottom, other.top - bottom) + gap(left - other.right, other.left - right);
    }

    private static int gap(int before, int after) {
        return Math.max(0, Math.max(before, after));
    }
}
