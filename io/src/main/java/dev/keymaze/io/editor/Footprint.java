package dev.keymaze.io.editor;

import java.util.BitSet;

/** The cells that a thing lies on, as one bit for each cell of a box round them. */
record Footprint(CellBox box, BitSet cells) {
    /** Picks cells. */
    interface Filter {
        boolean test(long x, long y);
    }

    static Footprint of(CellBox box, Filter filter) {
        BitSet cells = new BitSet(0);
        box.forEach((x, y) -> cells.set(box.indexOf(x, y), filter.test(x, y)));
        return new Footprint(box, cells);
    }

    int size() {
        return cells.cardinality();
    }

    boolean contains(long x, long y) {
        return box.contains(x, y) && cells.get(box.indexOf(x, y));
    }

    Footprint movedBy(long x, long y) {
        return new Footprint(box.movedBy(x, y), cells);
    }

    /** Returns the cell that a figure stands on: the middle one of its bottom row, or the left of two. */
    Footprint foot() {
        int columns = (int) box.columns();
        int row = (cells.length() - 1) / columns;
        int[] bottom = cells.get(row * columns, cells.length()).stream().toArray();
        return of(CellBox.of(box.left() + bottom[(bottom.length - 1) / 2], box.top() + row, 1, 1), (x, y) -> true);
    }

    void forEach(CellBox.Sink sink) {
        int columns = (int) box.columns();
        for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            sink.accept(box.left() + cell % columns, box.top() + cell / columns);
        }
    }

    /** Returns the cells above, below, left and right of these. */
    Footprint ring() {
        Filter touches = (x, y) -> contains(x - 1, y) || contains(x + 1, y) || contains(x, y - 1) || contains(x, y + 1);
        return of(box.grown(), (x, y) -> !contains(x, y) && touches.test(x, y));
    }
}
