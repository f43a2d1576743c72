package dev.keymaze.io.editor;

import java.awt.geom.AffineTransform;
import java.util.List;

/**
 * The collision shapes of a tile, in the pixels of its image.
 *
 * @param isSolid whether they cover the image's centre. A slope or a half, whose edge runs through it, does not.
 */
public record Hitbox(List<Outline> shapes, boolean isSolid) {
    static final Hitbox NONE = new Hitbox(List.of(), false);

    /** A distance in pixels that is too small for a designer to mean. */
    private static final double HAIR = 1e-3;

    /** Returns the hitbox of an image of this size. */
    public static Hitbox of(List<Outline> shapes, double width, double height) {
        boolean isSolid = covers(shapes, width / 2 - HAIR, height / 2)
                && covers(shapes, width / 2 + HAIR, height / 2)
                && covers(shapes, width / 2, height / 2 - HAIR)
                && covers(shapes, width / 2, height / 2 + HAIR);
        return new Hitbox(
                shapes.stream().map(shape -> offTheRim(shape, width, height)).toList(), isSolid);
    }

    private static boolean covers(List<Outline> shapes, double x, double y) {
        return shapes.stream().anyMatch(shape -> shape.contains(x, y));
    }

    /** A fence along the rim of an image belongs to that tile, and not to its neighbour. */
    private static Outline offTheRim(Outline shape, double width, double height) {
        return shape.transformed(AffineTransform.getTranslateInstance(
                inwards(shape.bounds().getCenterX(), width),
                inwards(shape.bounds().getCenterY(), height)));
    }

    private static double inwards(double centre, double length) {
        return centre == 0 ? HAIR : centre == length ? -HAIR : 0;
    }
}
