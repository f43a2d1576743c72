package dev.keymaze.io.tiled;

import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.io.support.LegendReader;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.HashMap;
import java.util.Map;

/**
 * How one use of a tile is flipped and rotated. An arrow that the designer has turned points where it is seen to.
 *
 * @param flips a gid, whose top bits are the flips
 * @param degrees the clockwise rotation of a tile object, which comes after the flips
 */
record TileOrientation(int flips, double degrees) {
    private static final int FLIPS_ACROSS = 1 << 31;
    private static final int FLIPS_DOWN = 1 << 30;
    private static final int SWAPS_AXES = 1 << 29;
    private static final int QUARTER = 90;

    boolean isUpright() {
        return (flips & (FLIPS_ACROSS | FLIPS_DOWN | SWAPS_AXES)) == 0 && degrees == 0;
    }

    boolean swapsAxes() {
        return (flips & SWAPS_AXES) != 0;
    }

    /** Returns the flips about the origin. Tiled swaps the axes first. */
    AffineTransform flipping() {
        int across = (flips & FLIPS_ACROSS) != 0 ? -1 : 1;
        int down = (flips & FLIPS_DOWN) != 0 ? -1 : 1;
        return swapsAxes()
                ? new AffineTransform(0, down, across, 0, 0, 0)
                : AffineTransform.getScaleInstance(across, down);
    }

    /** Turns each parameter that is a {@link Direction}, in a plugin's cell type too. */
    Feature apply(Feature feature, TiledElement user) {
        Map<String, Object> arguments = new HashMap<>(feature.arguments());
        for (Parameter<?> parameter : LegendReader.parametersOf(feature.type())) {
            if (feature.get(parameter) instanceof Direction direction) {
                if (degrees % QUARTER != 0) {
                    throw user.error("this " + feature.type().name() + " is rotated by " + degrees
                            + " degrees, so its direction is unclear; use a multiple of 90");
                }
                arguments.put(parameter.name(), apply(direction));
            }
        }
        return Feature.of(feature.type(), arguments);
    }

    private Direction apply(Direction direction) {
        AffineTransform turning = AffineTransform.getQuadrantRotateInstance((int) (degrees % 360) / QUARTER);
        turning.concatenate(flipping());
        Point2D arrow = turning.transform(new Point2D.Double(direction.columns(), direction.rows()), null);
        if (arrow.getX() == 0) {
            return arrow.getY() < 0 ? Direction.UP : Direction.DOWN;
        }
        return arrow.getX() < 0 ? Direction.LEFT : Direction.RIGHT;
    }
}
