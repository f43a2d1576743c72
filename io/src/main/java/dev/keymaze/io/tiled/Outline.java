package dev.keymaze.io.tiled;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A shape as Tiled draws it: moved, scaled and turned. Top and left edges are inside, so neighbours share no point. */
final class Outline {
    private static final int BOX_CORNERS = 4;

    private final Shape shape;
    private final Rectangle2D box;
    private final int corners;
    private final AffineTransform transform;
    private final Rectangle2D bounds;

    /** Null if the shape is squashed flat. */
    private final @Nullable AffineTransform inverse;

    private Outline(Shape shape, Rectangle2D box, int corners, AffineTransform transform) {
        this.shape = shape;
        this.box = box;
        this.corners = corners;
        this.transform = transform;
        this.bounds = transform.createTransformedShape(box).getBounds2D();
        this.inverse = inverseOf(transform);
    }

    private static @Nullable AffineTransform inverseOf(AffineTransform transform) {
        try {
            return transform.createInverse();
        } catch (NoninvertibleTransformException e) {
            return null;
        }
    }

    /** Returns an ellipse, a capsule, a point or, for any other tag, a rectangle, with a corner at the origin. */
    static Outline ofSize(String tag, double width, double height) {
        Rectangle2D box = new Rectangle2D.Double();
        if (!tag.equals("point")) {
            box.setFrameFromDiagonal(0, 0, width, height);
        }
        double diameter = Math.min(box.getWidth(), box.getHeight());
        Shape shape = switch (tag) {
            case "ellipse" -> new Ellipse2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight());
            case "capsule" ->
                new RoundRectangle2D.Double(
                        box.getX(), box.getY(), box.getWidth(), box.getHeight(), diameter, diameter);
            default -> box;
        };
        return new Outline(shape, box, BOX_CORNERS, new AffineTransform());
    }

    /** Reads a polygon, or a polyline, which has no inside. */
    static Outline ofPoints(TiledElement element) {
        List<String> numbers = Splitter.on(CharMatcher.whitespace().or(CharMatcher.is(',')))
                .omitEmptyStrings()
                .splitToList(element.text("points"));
        if (numbers.isEmpty()) {
            return ofSize("point", 0, 0);
        }
        if (numbers.size() % 2 != 0) {
            throw element.error("the " + element.tag + "'s \"points\" must be pairs such as 0,0 16,0 16,16");
        }
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        path.moveTo(element.pixels("points", numbers.get(0)), element.pixels("points", numbers.get(1)));
        for (int i = 2; i < numbers.size(); i += 2) {
            path.lineTo(element.pixels("points", numbers.get(i)), element.pixels("points", numbers.get(i + 1)));
        }
        Shape inside = element.tag.equals("polygon") ? path : new Rectangle2D.Double();
        return new Outline(inside, path.getBounds2D(), numbers.size() / 2, new AffineTransform());
    }

    Outline transformed(AffineTransform next) {
        AffineTransform both = new AffineTransform(next);
        both.concatenate(transform);
        return new Outline(shape, box, corners, both);
    }

    /** Returns an upright box round the shape. */
    Rectangle2D bounds() {
        return bounds;
    }

    /** Returns the work of one {@link #contains}, where that of a rectangle is 1. */
    int weight() {
        return Math.max(1, corners / BOX_CORNERS);
    }

    boolean contains(double x, double y) {
        return inverse != null && shape.contains(inverse.transform(new Point2D.Double(x, y), null));
    }
}
