package dev.keymaze.io.tiled;

/**
 * A tile as a layer or an object shows it.
 *
 * @param gid the map's number for it, or 0 if it is from a template's tileset that the map lacks
 * @param flips the gid as it is written, whose top bits flip the tile
 */
record TileUse(Tile tile, int gid, int flips) {}
