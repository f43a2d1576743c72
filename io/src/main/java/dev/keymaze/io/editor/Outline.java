package dev.keymaze.io.editor;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/**
 * A shape as an editor draws it: moved, scaled and turned. The shape itself is shared and never copied, since one
 * polygon may be drawn thousands of times.
 *
 * @param corners the number of its corners, which tells the work of testing a point
 * @param isLine whether it is a polyline, which has no inside
 */
public record Outline(Shape shape, int corners, boolean isLine, AffineTransform transform) {
    static final int CORNERS_OF_A_BOX = 4;

    /** Returns the outline of a rectangle, or of a rounded shape. */
    public static Outline of(Shape shape) {
        return new Outline(shape, CORNERS_OF_A_BOX, false, new AffineTransform());
    }

    /** Returns this outline after one more transform. */
    public Outline transformed(AffineTransform next) {
        AffineTransform both = new AffineTransform(next);
        both.concatenate(transform);
        return new Outline(shape, corners, isLine, both);
    }

    /** Returns the shape as it is drawn. */
    Shape drawn() {
        return transform.createTransformedShape(shape);
    }

    /** Returns the corners of a polygon or a polyline as it is drawn. Any other shape has none. */
    List<Point2D> points() {
        List<Point2D> points = new ArrayList<>();
        double[] point = new double[6];
        PathIterator path = shape.getPathIterator(transform);
        for (; shape instanceof Path2D && !path.isDone(); path.next()) {
            path.currentSegment(point);
            points.add(new Point2D.Double(point[0], point[1]));
        }
        return points;
    }

    /** Returns an upright box round the shape. */
    Rectangle2D bounds() {
        return drawn().getBounds2D();
    }

    boolean contains(double x, double y) {
        try {
            return !isLine && shape.contains(transform.inverseTransform(new Point2D.Double(x, y), null));
        } catch (NoninvertibleTransformException squashedFlat) {
            return false;
        }
    }
}
