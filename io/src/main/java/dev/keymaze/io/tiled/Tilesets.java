package dev.keymaze.io.tiled;

import dev.keymaze.io.MapSource;
import dev.keymaze.io.support.LocalFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A Tiled map's tilesets, embedded or in files of their own, by gid. */
final class Tilesets {
    /**
     * What the tilesets say of a gid.
     *
     * @param definition the tile's own element, which only tiles with something to say have
     */
    record Tile(int gid, TiledElement tileset, @Nullable TiledElement definition, Turn turn) {}

    private record Tileset(TiledElement element, Map<Long, TiledElement> tiles) {}

    private final NavigableMap<Integer, Tileset> byFirstGid = new TreeMap<>();
    private final Map<Path, Tileset> files = new HashMap<>();

    Tilesets(TiledElement map) {
        for (TiledElement tileset : map.all("tileset")) {
            int firstGid = (int) tileset.whole("firstgid", 1, TileData.ID_BITS);
            // An empty tileset shares its first gid with the next, which owns it.
            byFirstGid.put(firstGid, tileset.has("source") ? external(tileset) : index(tileset));
        }
    }

    /** Returns the tile for a gid with flip bits, as a layer or an object uses it. */
    Tile tile(int flippedGid, TiledElement user) {
        int gid = flippedGid & TileData.ID_BITS;
        Map.Entry<Integer, Tileset> owner = byFirstGid.floorEntry(gid);
        if (owner == null) {
            throw user.error("the gid " + gid + " is in none of the map's tilesets");
        }
        Tileset tileset = owner.getValue();
        Turn turn = new Turn(flippedGid, user.pixels("rotation", 0));
        return new Tile(gid, tileset.element, tileset.tiles.get((long) gid - owner.getKey()), turn);
    }

    /** Finds the file that a map's tileset element names, if it names one. */
    static Optional<Path> fileOf(TiledElement reference) {
        return LocalFiles.find(reference.source.file().orElse(null), reference.text("source"));
    }

    private Tileset external(TiledElement reference) {
        String name = reference.text("source");
        String advice = "; to do without it, export the map with --embed-tilesets (\"Embed tilesets\" in Preferences)";
        if (name.matches("(?s)[A-Za-z][A-Za-z0-9+.-]+:/.*")) {
            throw reference.error("the tileset \"" + name + "\" is a URL, and URLs are never opened" + advice);
        }
        Path file = fileOf(reference)
                .orElseThrow(() -> reference.error("the tileset file \"" + name + "\" is missing" + advice));
        return files.computeIfAbsent(file, unused -> {
            TiledElement root = TiledElement.parse(MapSource.of(file));
            if (!root.tag.equals("tileset")) {
                throw reference.error("the file \"" + name + "\" is not a tileset");
            }
            return index(root);
        });
    }

    private static Tileset index(TiledElement tileset) {
        Map<Long, TiledElement> tiles = new HashMap<>();
        for (TiledElement tile : tileset.all("tile")) {
            tiles.put(tile.whole("id", 0, TileData.ID_BITS), tile);
        }
        return new Tileset(tileset, tiles);
    }
}
