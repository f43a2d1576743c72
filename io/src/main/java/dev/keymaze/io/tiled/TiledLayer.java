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

    /** Returns the legend key that names this layer. */
    String key() {
        return "layer:" + name();
    }

    /** Returns the pieces of a tile layer, or none for an object layer. A finite map's layer is one piece. */
    List<TileChunk> chunks(@Nullable CellBox finiteMap) {
        if (!element.tag.equals("layer")) {
            return List.of();
        }
        TiledElement data = element.first("data").orElseThrow(() -> element.error("this tile layer has no data"));
        List<TiledElement> chunks = data.all("chunk");
        if (!chunks.isEmpty() || (finiteMap == null && data.content == null)) {
            return chunks.stream()
                    .map(chunk -> new TileChunk(data, chunk, boxOf(chunk, "x", "y")))
                    .toList();
        }
        if (finiteMap == null) {
            return List.of(new TileChunk(data, data, boxOf(element, "startx", "starty")));
        }
        if ((element.has("width") && element.whole("width", 0, Long.MAX_VALUE) != finiteMap.columns())
                || (element.has("height") && element.whole("height", 0, Long.MAX_VALUE) != finiteMap.rows())) {
            throw element.error("this layer is not the size of the map, " + finiteMap.columns() + " wide and "
                    + finiteMap.rows() + " high");
        }
        return List.of(new TileChunk(data, data, finiteMap));
    }

    private static CellBox boxOf(TiledElement element, String x, String y) {
        return CellBox.of(
                        element.has(x) ? element.whole(x, Integer.MIN_VALUE, Integer.MAX_VALUE) : 0,
                        element.has(y) ? element.whole(y, Integer.MIN_VALUE, Integer.MAX_VALUE) : 0,
                        element.whole("width", 1, Integer.MAX_VALUE),
                        element.whole("height", 1, Integer.MAX_VALUE))
                .checked(element, "this " + element.tag + " is too large: ");
    }
}
