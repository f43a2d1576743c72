package dev.keymaze.io.tiled;

/** Finds the smallest rectangle round the tiles and objects of an infinite map, and stops once it is too large. */
final class InfiniteMapExtent {
    private CellBox box = CellBox.NOWHERE;

    void include(long x, long y, TiledElement owner) {
        if (!box.contains(x, y)) {
            box = box.including(x, y).checked(owner, "this lies too far from the rest of the infinite map: ");
        }
    }

    CellBox box(TiledElement map) {
        if (box.size() == 0) {
            throw map.error("this infinite map has no tiles and no objects");
        }
        return box;
    }
}
