package dev.keymaze.io.tiled;

import dev.keymaze.core.cell.Feature;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tile in a layer, an object, or an object that shows a tile: whatever needs a meaning. */
record TileOrObject(@Nullable TileUse use, @Nullable TiledObject object, TiledLayer layer, Traits traits) {
    /** Returns the element that messages point at. */
    TiledElement place() {
        return object != null ? object.element : layer.element();
    }

    /** Turns the directions in these features as the tile is turned. */
    List<Feature> turn(List<Feature> features) {
        if (use == null) {
            return features;
        }
        TileOrientation orientation = new TileOrientation(use.flips(), object == null ? 0 : object.rotation);
        return orientation.isUpright()
                ? features
                : features.stream()
                        .map(feature -> orientation.apply(feature, place()))
                        .toList();
    }
}
