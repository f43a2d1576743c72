package dev.keymaze.io.tiled;

import java.awt.geom.Rectangle2D;

/** The size of a map's cells in pixels, which tells what cells an outline lies on. */
record PixelGrid(double cellWidth, double cellHeight) {
    /** Gives the cells of {@code clip} whose centres are inside an outline, or if none is, the one under its centre. */
    void forEachCell(Outline outline, CellBox clip, CellBox.Sink sink) {
        if (!forEachCentre(outline, clip, sink)) {
            Rectangle2D bounds = outline.bounds();
            sink.accept(floor(bounds.getCenterX() / cellWidth), floor(bounds.getCenterY() / cellHeight));
        }
    }

    /**
     * Gives the cells under a picture whose centres its collision shapes cover. A shape that covers none, such as a
     * fence, takes each cell that it touches, so that it is never lost.
     */
    void forEachBlocked(TilePicture picture, CellBox.Sink sink) {
        CellBox under = touchedBy(picture.frame());
        for (Outline shape : picture.collisionShapes()) {
            if (!forEachCentre(shape, under, sink)) {
                CellBox touched = touchedBy(shape);
                // A shape along the picture's right or bottom edge belongs to the picture, and not to its neighbour.
                touched.including(Math.min(touched.left(), under.right()), Math.min(touched.top(), under.bottom()))
                        .within(under)
                        .forEach(sink);
            }
        }
    }

    /** Returns the cells that the box round an outline overlaps. A line between two is in the right or lower one. */
    CellBox touchedBy(Outline outline) {
        Rectangle2D bounds = outline.bounds();
        long left = floor(bounds.getMinX() / cellWidth);
        long top = floor(bounds.getMinY() / cellHeight);
        return new CellBox(
                left,
                top,
                Math.max(left, -floor(-bounds.getMaxX() / cellWidth) - 1),
                Math.max(top, -floor(-bounds.getMaxY() / cellHeight) - 1));
    }

    boolean fitsInACell(Outline outline) {
        return outline.bounds().getWidth() <= cellWidth && outline.bounds().getHeight() <= cellHeight;
    }

    /** Returns whether there was any such cell. */
    private boolean forEachCentre(Outline outline, CellBox clip, CellBox.Sink sink) {
        boolean[] found = {false};
        touchedBy(outline).within(clip).forEach((x, y) -> {
            if (outline.contains((x + 0.5) * cellWidth, (y + 0.5) * cellHeight)) {
                found[0] = true;
                sink.accept(x, y);
            }
        });
        return found[0];
    }

    private static long floor(double cells) {
        return (long) Math.max(-CellBox.FAR, Math.min(CellBox.FAR, Math.floor(cells)));
    }
}
