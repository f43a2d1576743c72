package dev.keymaze.io.editor;

import com.google.common.collect.Lists;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.io.support.Place;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a thing is drawn, in the pixels of its level.
 *
 * @param frame an object's own shape, or the cell of a tile in a layer
 * @param drawing takes the pixels of the thing's image to those of the level: it flips, scales, turns and moves them
 * @param anchor a point in the cell that the editor calls the thing's own, if it names one
 */
public record Figure(
        Outline frame,
        Hitbox hitbox,
        AffineTransform drawing,
        @Nullable Point2D anchor) {
    /** Returns the figure of something that has no image. */
    public static Figure of(Outline frame) {
        return of(frame, null);
    }

    /** The same, with an anchor. */
    public static Figure of(Outline frame, @Nullable Point2D anchor) {
        return new Figure(frame, Hitbox.NONE, new AffineTransform(), anchor);
    }

    boolean hasHitbox() {
        return !hitbox.shapes().isEmpty();
    }

    /** Returns the collision shapes where they are drawn. */
    List<Outline> collisionShapes() {
        return Lists.transform(hitbox.shapes(), shape -> shape.transformed(drawing));
    }

    /** Returns the way that an arrow in the image is seen to point. */
    Direction turn(Direction direction, Place place) {
        Point2D arrow = drawing.deltaTransform(new Point2D.Double(direction.columns(), direction.rows()), null);
        for (Direction seen : Direction.values()) {
            if (seen.columns() == Math.signum(arrow.getX()) && seen.rows() == Math.signum(arrow.getY())) {
                return seen;
            }
        }
        throw place.error("this is rotated, so its direction is unclear; use a multiple of 90 degrees");
    }
}
