package dev.keymaze.io.tiled;

import dev.keymaze.core.cell.Direction;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a tileset says of one tile.
 *
 * @param definition the tile's own element, which only tiles with something to say have
 * @param collisionShapes in the pixels of the tile's image
 */
record Tile(
        Tileset tileset,
        @Nullable TiledElement definition,
        double width,
        double height,
        List<Outline> collisionShapes,
        boolean isCentreCovered) {
    /** In pixels. A shape whose edge runs through the centre, such as a slope or a half, does not cover it. */
    private static final double MARGIN = 1e-3;

    /** A tile has the size of its part of its own image, or else the size that the tileset gives them all. */
    static Tile read(Tileset tileset, TiledElement definition, Tile plain) {
        TiledElement image = definition.first("image").orElse(definition);
        double width = definition.pixels("width", image.pixels("width", plain.width));
        double height = definition.pixels("height", image.pixels("height", plain.height));
        List<Outline> shapes = definition.all("objectgroup").stream()
                .flatMap(group -> group.all("object").stream())
                .map(object -> new TiledObject(object, null, null).outline(0, 0))
                .toList();
        return new Tile(tileset, definition, width, height, shapes, surround(shapes, width / 2, height / 2));
    }

    private static boolean surround(List<Outline> shapes, double x, double y) {
        return Arrays.stream(Direction.values())
                .allMatch(side -> shapes.stream()
                        .anyMatch(shape -> shape.contains(x + MARGIN * side.columns(), y + MARGIN * side.rows())));
    }
}
