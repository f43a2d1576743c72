package dev.keymaze.io.tiled;

import dev.keymaze.io.tiled.LinkedFiles.Link;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Looks up what a map's gids and templates stand for. */
final class TileCatalogue {
    private final PixelGrid grid;
    private final LinkedFiles files = new LinkedFiles();
    private final Map<TiledElement, Tileset> tilesets = new HashMap<>();
    private final Map<TiledElement, TiledObject> templates = new HashMap<>();
    private final NavigableMap<Integer, Tileset> ofMap;
    private final Map<Tileset, Integer> firstGids = new HashMap<>();

    TileCatalogue(TiledElement map, PixelGrid grid) {
        this.grid = grid;
        this.ofMap = byFirstGid(map);
        ofMap.forEach((firstGid, tileset) -> firstGids.putIfAbsent(tileset, firstGid));
    }

    /** Returns the tile for a gid with flip bits. */
    TileUse tile(int flippedGid, TiledElement user) {
        return tile(flippedGid, user, ofMap);
    }

    TiledObject object(TiledElement object) {
        TiledObject template = Link.TEMPLATE.isIn(object)
                ? templates.computeIfAbsent(files.open(Link.TEMPLATE, object), this::template)
                : null;
        return new TiledObject(object, template, tileOf(object, ofMap));
    }

    private TiledObject template(TiledElement root) {
        TiledElement object = root.first("object").orElseThrow(() -> root.error("this template has no object"));
        if (Link.TEMPLATE.isIn(object)) {
            throw object.error("a template cannot itself refer to a template");
        }
        TileUse tile = tileOf(object, byFirstGid(root));
        return new TiledObject(object, null, tile);
    }

    private @Nullable TileUse tileOf(TiledElement object, NavigableMap<Integer, Tileset> numbering) {
        int gid = object.has("gid") ? (int) object.whole("gid", 0, TileData.MAX_GID) : 0;
        return (gid & TileData.ID_BITS) == 0 ? null : tile(gid, object, numbering);
    }

    /** A template numbers its tiles by itself, but a legend knows them by the map's gids. */
    private TileUse tile(int flippedGid, TiledElement user, NavigableMap<Integer, Tileset> numbering) {
        int gid = flippedGid & TileData.ID_BITS;
        Map.Entry<Integer, Tileset> owner = numbering.floorEntry(gid);
        if (owner == null) {
            throw user.error("the gid " + gid + " is in none of the file's tilesets");
        }
        int id = gid - owner.getKey();
        Integer firstGid = owner.equals(ofMap.floorEntry(gid)) ? owner.getKey() : firstGids.get(owner.getValue());
        return new TileUse(owner.getValue().tile(id), firstGid == null ? 0 : firstGid + id, flippedGid);
    }

    private NavigableMap<Integer, Tileset> byFirstGid(TiledElement root) {
        NavigableMap<Integer, Tileset> numbering = new TreeMap<>();
        for (TiledElement tileset : root.all("tileset")) {
            TiledElement content = Link.TILESET.isIn(tileset) ? files.open(Link.TILESET, tileset) : tileset;
            // An empty tileset shares its first gid with the next, which owns it.
            numbering.put(
                    (int) tileset.whole("firstgid", 1, TileData.ID_BITS),
                    tilesets.computeIfAbsent(content, element -> new Tileset(element, grid)));
        }
        return numbering;
    }
}
