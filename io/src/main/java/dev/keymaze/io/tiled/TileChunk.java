package dev.keymaze.io.tiled;

/**
 * A rectangle of a tile layer.
 *
 * @param format the element that names the encoding and the compression
 * @param data the element that holds the gids
 */
record TileChunk(TiledElement format, TiledElement data, CellBox box) {}
