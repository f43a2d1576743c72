package dev.keymaze.io.editor;

import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.BitSet;
import java.util.List;

/** The size of a level's cells in pixels. It has the one rule for which cells a shape lies on. */
public record PixelGrid(double cellWidth, double cellHeight) {
    /**
     * A share of a cell that is more than any rounding error. Points are tested this far to the right and down, so a
     * shape has its top and left edges however it is turned, and neighbours share no cell.
     */
    private static final double HAIR = 1e-7;

    /** Returns the cells of {@code box} that any of these shapes lies on. */
    Footprint footprint(List<Outline> shapes, CellBox box) {
        BitSet cells = new BitSet(0);
        shapes.forEach(shape -> footprint(shape, box).forEach((x, y) -> cells.set(box.indexOf(x, y))));
        return new Footprint(box, cells);
    }

    /**
     * A shape lies on the cells whose centres it covers. A thin one may cover few or none. It must leave no gap, since it
     * may be a door or a fence, so it keeps its length.
     */
    private Footprint footprint(Outline shape, CellBox clip) {
        Rectangle2D bounds = shape.bounds();
        CellBox box = boxOf(bounds);
        if (bounds.getWidth() >= cellWidth / 2 && bounds.getHeight() >= cellHeight / 2) {
            Footprint covered = Footprint.of(
                    box.within(clip),
                    (x, y) -> shape.contains((x + 0.5 + HAIR) * cellWidth, (y + 0.5 + HAIR) * cellHeight));
            if (covered.size() > 0) {
                return covered;
            }
        }
        // A slanted or bent shape crosses only some cells of its box. What sticks out counts for the nearest.
        Shape drawn = shape.drawn();
        return Footprint.of(box.within(clip), (x, y) -> {
            Rectangle2D cell = new Rectangle2D.Double();
            cell.setFrameFromDiagonal(
                    (x == box.left() ? x - 1 : x) * cellWidth,
                    (y == box.top() ? y - 1 : y) * cellHeight,
                    (x == box.right() ? x + 2 : x + 1) * cellWidth,
                    (y == box.bottom() ? y + 2 : y + 1) * cellHeight);
            return box.rows() == 1 || box.columns() == 1 || drawn.intersects(cell);
        });
    }

    /** Returns the cells that a shape with these bounds may lie on. */
    public CellBox boxOf(Rectangle2D bounds) {
        double left = bounds.getX() / cellWidth;
        double top = bounds.getY() / cellHeight;
        double columns = bounds.getWidth() / cellWidth;
        double rows = bounds.getHeight() / cellHeight;
        return new CellBox(first(left, columns), first(top, rows), last(left, columns), last(top, rows));
    }

    CellBox cellAt(Point2D point) {
        return boxOf(new Rectangle2D.Double(point.getX(), point.getY(), 0, 0));
    }

    boolean fitsInACell(Rectangle2D bounds) {
        return bounds.getWidth() <= cellWidth && bounds.getHeight() <= cellHeight;
    }

    /** A stretch spans the cells whose centres are in it or, if it is shorter than one, the cell under its middle. */
    private static long first(double start, double length) {
        return length < 1 - HAIR ? floor(start + length / 2 + HAIR) : floor(start + 0.5 - HAIR);
    }

    private static long last(double start, double length) {
        return Math.max(first(start, length), floor(start + length - 0.5 - HAIR));
    }

    private static long floor(double cells) {
        return (long) Math.max(-CellBox.FAR, Math.min(CellBox.FAR, Math.floor(cells)));
    }
}
