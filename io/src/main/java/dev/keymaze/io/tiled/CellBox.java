package dev.keymaze.io.tiled;

import com.google.common.math.LongMath;
import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Maze;

/** A rectangle of cells, both ends included. Tiled counts from 0, and an infinite map goes below it. */
record CellBox(long left, long top, long right, long bottom) {
    /** Further out than any cell that a file can name, and near enough for sums not to overflow. */
    static final long FAR = 1L << 60;

    static final CellBox EVERYWHERE = new CellBox(-FAR, -FAR, FAR, FAR);
    static final CellBox NOWHERE = new CellBox(FAR, FAR, -FAR, -FAR);

    /** Takes cells one by one. */
    interface Sink {
        void accept(long x, long y);
    }

    static CellBox of(long left, long top, long columns, long rows) {
        return new CellBox(left, top, left + columns - 1, top + rows - 1);
    }

    long columns() {
        return Math.max(0, right - left + 1);
    }

    long rows() {
        return Math.max(0, bottom - top + 1);
    }

    long size() {
        return LongMath.saturatedMultiply(columns(), rows());
    }

    boolean contains(long x, long y) {
        return x >= left && x <= right && y >= top && y <= bottom;
    }

    CellBox including(long x, long y) {
        return new CellBox(Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y));
    }

    CellBox within(CellBox other) {
        return new CellBox(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    /** Refuses, in the name of an element, a box that is larger than a maze may be. */
    CellBox checked(TiledElement blamed, String preamble) {
        try {
            Maze.checkSize(rows(), columns());
            return this;
        } catch (InvalidMazeException e) {
            throw blamed.error(preamble + e.getMessage());
        }
    }

    /** Goes row by row. */
    void forEach(Sink sink) {
        for (long y = top; y <= bottom && left <= right; y++) {
            for (long x = left; x <= right; x++) {
                sink.accept(x, y);
            }
        }
    }
}
