package dev.keymaze.io.tiled;

import com.google.common.base.Suppliers;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** Lays a map's tile layers on a canvas. */
final class TilePainter {
    /** Takes a tile that is not blank, flip bits and all. */
    private interface TileSink {
        void accept(long x, long y, int gid);
    }

    private final PixelGrid grid;
    private final TileCatalogue catalogue;
    private final Meanings meanings;
    private final WorkLimit work;
    private final Map<TiledLayer, List<TileChunk>> layers = new LinkedHashMap<>();

    /** Shared, since it is large beside a chunk. */
    private final Supplier<ZstdDecompressor> zstd = Suppliers.memoize(() -> new ZstdDecompressor());

    TilePainter(PixelGrid grid, TileCatalogue catalogue, Meanings meanings, WorkLimit work) {
        this.grid = grid;
        this.catalogue = catalogue;
        this.meanings = meanings;
        this.work = work;
    }

    void add(TiledLayer layer, List<TileChunk> chunks) {
        chunks.forEach(chunk -> work.spend(chunk.box().size()));
        chunks.forEach(chunk -> TileData.checkIfZstd(chunk, zstd));
        layers.put(layer, chunks);
    }

    void measure(InfiniteMapExtent extent) {
        layers.forEach((layer, chunks) ->
                chunks.forEach(chunk -> read(layer, chunk, (x, y, gid) -> extent.include(x, y, chunk.data()))));
    }

    void paint(Canvas canvas) {
        layers.forEach((layer, chunks) -> {
            Map<Integer, CellBox.Sink> stamps = new HashMap<>();
            for (TileChunk chunk : chunks) {
                read(layer, chunk, (x, y, gid) -> {
                    if (canvas.bounds.contains(x, y)) {
                        CellBox.Sink stamp = stamps.get(gid);
                        if (stamp == null) {
                            stamp = stamp(canvas, layer, gid);
                            stamps.put(gid, stamp);
                        }
                        stamp.accept(x, y);
                    }
                });
            }
        });
    }

    /** A tile is in its own cell. Only the collision shapes of one that is larger than a cell reach further. */
    private CellBox.Sink stamp(Canvas canvas, TiledLayer layer, int gid) {
        TileUse use = catalogue.tile(gid, layer.element());
        Meanings.Meaning meaning = meanings.of(use, null, layer);
        CellBox.Sink brush = canvas.brush(meaning.features());
        TilePicture picture = meaning.isByCollision() ? TilePicture.inLayer(use, grid) : null;
        CellBox.Sink features = picture == null || grid.fitsInACell(picture.frame()) ? brush : blocking(picture, brush);
        return (x, y) -> {
            features.accept(x, y);
            if (meaning.isGround()) {
                canvas.markGround(x, y);
            }
        };
    }

    private CellBox.Sink blocking(TilePicture picture, CellBox.Sink brush) {
        long cells = WorkLimit.ofCollision(picture, grid);
        return (x, y) -> {
            work.spend(cells);
            grid.forEachBlocked(picture, (right, below) -> brush.accept(x + right, y + below));
        };
    }

    /** An offset moves each tile to the cell that most of it is drawn over. */
    private void read(TiledLayer layer, TileChunk chunk, TileSink sink) {
        long left = chunk.box().left() + nearest(layer.offsetX() / grid.cellWidth());
        long top = chunk.box().top() + nearest(layer.offsetY() / grid.cellHeight());
        long end = left + chunk.box().columns();
        TileData.read(chunk, zstd, new IntConsumer() {
            private long x = left;
            private long y = top;

            @Override
            public void accept(int gid) {
                if ((gid & TileData.ID_BITS) != 0) {
                    sink.accept(x, y, gid);
                }
                if (++x == end) {
                    x = left;
                    y++;
                }
            }
        });
    }

    private static long nearest(double cells) {
        return (long) Math.copySign(Math.ceil(Math.abs(cells) - 0.5), cells);
    }
}
