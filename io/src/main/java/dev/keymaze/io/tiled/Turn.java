package dev.keymaze.io.tiled;

import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
import java.util.HashMap;
import java.util.Map;

/**
 * How Tiled draws one use of a tile. An arrow that the designer has flipped or turned points where it is seen to.
 *
 * @param gid with its flip bits
 * @param degrees the clockwise rotation of a tile object, which comes after the flips
 */
record Turn(int gid, double degrees) {
    private static final int FLIPS_ACROSS = 1 << 31;
    private static final int FLIPS_DOWN = 1 << 30;
    private static final int SWAPS_AXES = 1 << 29;
    private static final int QUARTER = 90;

    boolean isNone() {
        return (gid & (FLIPS_ACROSS | FLIPS_DOWN | SWAPS_AXES)) == 0 && degrees == 0;
    }

    /** Turns each parameter that is a {@link Direction}, in a plugin's cell type too. */
    Feature apply(Feature feature, TiledElement user) {
        Map<String, Object> arguments = new HashMap<>(feature.arguments());
        for (Parameter<?> parameter : feature.type().parameters()) {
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

    /** Tiled swaps the axes first, and then flips. */
    private Direction apply(Direction direction) {
        boolean swaps = (gid & SWAPS_AXES) != 0;
        int x = (swaps ? direction.rows() : direction.columns()) * ((gid & FLIPS_ACROSS) != 0 ? -1 : 1);
        int y = (swaps ? direction.columns() : direction.rows()) * ((gid & FLIPS_DOWN) != 0 ? -1 : 1);
        for (int quarters = Math.floorMod((long) (degrees / QUARTER), 4); quarters > 0; quarters--) {
            int across = -y;
            y = x;
            x = across;
        }
        return x == 0 ? (y < 0 ? Direction.UP : Direction.DOWN) : (x < 0 ? Direction.LEFT : Direction.RIGHT);
    }
}
