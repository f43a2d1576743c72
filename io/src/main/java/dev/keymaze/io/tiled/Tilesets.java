package dev.keymaze.io.tiled;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Table;
import dev.keymaze.io.editor.Hitbox;
import dev.keymaze.io.editor.Outline;
import dev.keymaze.io.editor.PixelGrid;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Looks up the tiles that gids stand for. */
final class Tilesets {
    private final Element map;
    private final PixelGrid grid;
    private final LinkedFiles files;

    /** The tilesets of the map and of each template, by their first gids. */
    private final Map<Element, NavigableMap<Integer, Element>> numberings = new HashMap<>();

    private final Map<Element, Integer> firstGidsInMap = new HashMap<>();
    private final Map<Element, ListMultimap<Integer, Element>> tilesById = new HashMap<>();
    private final Table<Element, Integer, Tile.Definition> definitions = HashBasedTable.create();

    Tilesets(Element map, PixelGrid grid, LinkedFiles files) {
        this.map = map;
        this.grid = grid;
        this.files = files;
        numberings
                .computeIfAbsent(map, this::numbering)
                .forEach((gid, tileset) -> firstGidsInMap.putIfAbsent(tileset, gid));
    }

    /**
     * Returns the tile for a gid with flip bits.
     *
     * @param file the map or the template that has the gid. A legend knows the tile by the map's gid either way.
     */
    Tile tile(int flippedGid, Element file, Element user) {
        int gid = flippedGid & Tile.ID_BITS;
        Map.Entry<Integer, Element> owner =
                numberings.computeIfAbsent(file, this::numbering).floorEntry(gid);
        if (owner == null) {
            throw user.error("the gid " + gid + " is in none of the file's tilesets");
        }
        Element tileset = owner.getValue();
        int id = gid - owner.getKey();
        Integer firstGid = file == map ? owner.getKey() : firstGidsInMap.get(tileset);
        Tile.Definition definition = definitions.row(tileset).computeIfAbsent(id, unused -> define(tileset, id));
        return new Tile(tileset, definition, firstGid == null ? 0 : firstGid + id, flippedGid);
    }

    private NavigableMap<Integer, Element> numbering(Element file) {
        NavigableMap<Integer, Element> numbering = new TreeMap<>();
        // An empty tileset shares its first gid with the next, which owns it.
        for (Element tileset : file.all("tileset")) {
            numbering.put((int) tileset.whole("firstgid", 1, Tile.ID_BITS), files.tileset(tileset));
        }
        return numbering;
    }

    private Tile.Definition define(Element tileset, int id) {
        List<Element> elements =
                tilesById.computeIfAbsent(tileset, Tilesets::index).get(id);
        double width = side(elements, "width", tileset.pixels("tilewidth", grid.cellWidth()));
        double height = side(elements, "height", tileset.pixels("tileheight", grid.cellHeight()));
        List<Outline> collisionShapes = elements.stream()
                .flatMap(tile -> tile.all("objectgroup").stream())
                .flatMap(group -> group.all("object").stream())
                .map(shape -> TiledObject.of(shape, files).outline())
                .toList();
        return new Tile.Definition(elements, width, height, Hitbox.of(collisionShapes, width, height));
    }

    private static ListMultimap<Integer, Element> index(Element tileset) {
        return Multimaps.index(tileset.all("tile"), tile -> (int) tile.whole("id", 0, Tile.ID_BITS));
    }

    /** A tile has the size of its part of its own image, or else the size that the tileset gives them all. */
    private static double side(List<Element> elements, String side, double ofTileset) {
        double length = ofTileset;
        for (Element tile : elements) {
            length = tile.pixels("image" + side, length);
            length = tile.pixels(side, tile.first("image").orElse(tile).pixels(side, length));
        }
        return length;
    }
}
