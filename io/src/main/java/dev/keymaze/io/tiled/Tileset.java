package dev.keymaze.io.tiled;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A tileset, embedded or in a file of its own. */
final class Tileset {
    final TiledElement element;

    /** How far its tiles are drawn from where they are put, in their own pixels. */
    final double offsetX;

    final double offsetY;

    private final Tile plain;
    private final Map<Long, Tile> defined = new HashMap<>();

    /** A tileset that gives its tiles no size has that of the map's cells. */
    Tileset(TiledElement element, PixelGrid grid) {
        Optional<TiledElement> offset = element.first("tileoffset");
        this.element = element;
        this.offsetX = offset.map(it -> it.pixels("x", 0)).orElse(0.0);
        this.offsetY = offset.map(it -> it.pixels("y", 0)).orElse(0.0);
        double width = element.pixels("tilewidth", grid.cellWidth());
        double height = element.pixels("tileheight", grid.cellHeight());
        this.plain = new Tile(this, null, width, height, List.of(), false);
        for (TiledElement tile : element.all("tile")) {
            defined.put(tile.whole("id", 0, TileData.ID_BITS), Tile.read(this, tile, plain));
        }
    }

    Tile tile(long id) {
        return defined.getOrDefault(id, plain);
    }
}
