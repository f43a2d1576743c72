package dev.keymaze.io.tiled;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A layer or a group, with the offset in pixels that it and the groups round it add up to.
 *
 * @param group the group that holds it, if any
 */
record TiledLayer(TiledElement element, @Nullable TiledLayer group, double offsetX, double offsetY) {
    /** Lists the tile layers and object layers of a map, hidden ones too. */
    static List<TiledLayer> allOf(TiledElement map) {
        List<TiledLayer> layers = new ArrayList<>();
        collect(map, null, layers);
        return layers;
    }

    private static void collect(TiledElement parent, @Nullable TiledLayer group, List<TiledLayer> layers) {
        for (TiledElement child : parent.children) {
            if (List.of("layer", "objectgroup", "group").contains(child.tag)) {
                TiledLayer layer = new TiledLayer(
                        child,
                        group,
                        child.pixels("offsetx", 0) + (group == null ? 0 : group.offsetX),
                        child.pixels("offsety", 0) + (group == null ? 0 : group.offsetY));
                if (child.tag.equals("group")) {
                    collect(child, layer, layers);
                } else {
                    layers.add(layer);
                }
            }
        }
    }

    String name() {
        return element.text("name");
    }

    boolean holdsTiles() {
        return element.tag.equals("layer");
    }
}
