package dev.keymaze.io.editor;

import static java.lang.Math.max;
import static java.lang.Math.min;

import com.google.common.math.LongMath;
import dev.keymaze.io.support.Place;

/** A rectangle of cells, both ends included. Editors count from 0, and an infinite map goes below it. */
public record CellBox(long left, long top, long right, long bottom) {
    /** Further out than any cell that a file can name, and near enough for sums not to overflow. */
    static final long FAR = 1L << 60;

    static final CellBox EVERYWHERE = new CellBox(-FAR, -FAR, FAR, FAR);
    static final CellBox NOWHERE = new CellBox(FAR, FAR, -FAR, -FAR);

    /** Takes cells one by one. */
    interface Sink {
        void accept(long x, long y);
    }

    public static CellBox of(long left, long top, long columns, long rows) {
        return new CellBox(left, top, left + columns - 1, top + rows - 1);
    }

    public long columns() {
        return max(0, right - left + 1);
    }

    public long rows() {
        return max(0, bottom - top + 1);
    }

    public long size() {
        return LongMath.saturatedMultiply(columns(), rows());
    }

    /** Returns this box, unless it is larger than a maze may be. */
    public CellBox checked(Place blamed) {
        blamed.checkSize(rows(), columns());
        return this;
    }

    boolean contains(long x, long y) {
        return x >= left && x <= right && y >= top && y <= bottom;
    }

    boolean contains(CellBox other) {
        return contains(other.left, other.top) && contains(other.right, other.bottom);
    }

    /** Numbers the cells from 0, row by row. */
    int indexOf(long x, long y) {
        return (int) ((y - top) * columns() + (x - left));
    }

    CellBox movedBy(long x, long y) {
        return new CellBox(left + x, top + y, right + x, bottom + y);
    }

    /** Returns this box with the ring of cells round it. */
    CellBox grown() {
        return new CellBox(left - 1, top - 1, right + 1, bottom + 1);
    }

    CellBox union(CellBox box) {
        return box.size() == 0
                ? this
                : new CellBox(min(left, box.left), min(top, box.top), max(right, box.right), max(bottom, box.bottom));
    }

    CellBox within(CellBox box) {
        return new CellBox(max(left, box.left), max(top, box.top), min(right, box.right), min(bottom, box.bottom));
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
