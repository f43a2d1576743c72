package dev.keymaze.io.tiled;

import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Maze;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.MapFormat;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/** Lays the tiles and objects of one Tiled map on a grid. */
final class TiledMap {
    /** A few bytes of a file can cover the whole map, so the work is bounded too: 16 layers of the largest. */
    private static final long MAX_COVERED = 16L * Maze.MAX_CELLS;

    private static final int BOX_CORNERS = 4;

    private record Placed(TiledElement object, TiledShape shape, List<Feature> features, boolean isTile) {}

    /** The columns or rows from {@code first} to {@code last}, counted from 0. */
    private record Range(int first, int last) {
        long size() {
            return Math.max(0, last - first + 1);
        }
    }

    private final TiledElement map;
    private final int columns;
    private final int rows;
    private final double tileWidth;
    private final double tileHeight;
    private final Tilesets tilesets;
    private final TiledMeanings meanings;
    private final Stacks stacks;
    private final BitSet tiled = new BitSet();

    TiledMap(TiledElement map, MapFormat.Context context) {
        checkHeader(map);
        this.map = map;
        this.columns = (int) map.whole("width", 1, Maze.MAX_CELLS);
        this.rows = (int) map.whole("height", 1, Maze.MAX_CELLS);
        this.tileWidth = (int) map.whole("tilewidth", 1, Integer.MAX_VALUE);
        this.tileHeight = (int) map.whole("tileheight", 1, Integer.MAX_VALUE);
        this.tilesets = new Tilesets(map);
        this.meanings = new TiledMeanings(context);
        this.stacks = new Stacks(map, rows, columns);
    }

    static void checkHeader(TiledElement map) {
        if (!map.tag.equals("map")) {
            throw map.error("this file holds a " + map.tag + ", and not a Tiled map");
        }
        if (map.has("orientation") && !map.text("orientation").equals("orthogonal")) {
            throw map.error("the map is " + map.text("orientation") + ", but only orthogonal maps are supported");
        }
        if (List.of("1", "true").contains(map.text("infinite"))) {
            throw map.error("infinite maps are not supported; in Tiled's Map Properties, untick Infinite");
        }
        try {
            Maze.checkSize(map.whole("height", 0, Long.MAX_VALUE), map.whole("width", 0, Long.MAX_VALUE));
        } catch (InvalidMazeException e) {
            throw map.error(String.valueOf(e.getMessage()));
        }
    }

    MazeBuilder read() {
        List<TiledLayer> layers = TiledLayer.allOf(map);
        List<Placed> objects = new ArrayList<>();
        long covered = 0;
        for (TiledLayer layer : layers) {
            covered += layer.holdsTiles() ? (long) rows * columns : 0;
            for (TiledElement object : layer.element().all("object")) {
                Placed placed = place(object, layer);
                objects.add(placed);
                covered += placed.isTile || !placed.features.isEmpty() ? work(placed.shape) : 0;
            }
            if (covered > MAX_COVERED) {
                throw map.error("the layers and objects together cover more than the limit of 268,435,456 cells");
            }
        }
        layers.stream().filter(TiledLayer::holdsTiles).forEach(this::paintTiles);
        meanings.checkComplete();
        objects.stream()
                .filter(placed -> placed.isTile || !placed.features.isEmpty())
                .forEach(this::paintObject);
        paintEmptyCells();
        return stacks.toBuilder();
    }

    private void paintTiles(TiledLayer layer) {
        TiledElement element = layer.element();
        if ((element.has("width") && element.whole("width", 0, Long.MAX_VALUE) != columns)
                || (element.has("height") && element.whole("height", 0, Long.MAX_VALUE) != rows)) {
            throw element.error("this layer is not the size of the map, " + columns + " wide and " + rows + " high");
        }
        TiledElement data = element.first("data").orElseThrow(() -> element.error("this tile layer has no data"));
        TileData.read(data, rows * columns, new TilePainter(layer));
    }

    /** Takes a layer's gids in order. An offset moves each tile to the cell that most of it is drawn over. */
    private final class TilePainter implements IntConsumer {
        private final TiledLayer layer;
        private final long right;
        private final long below;
        private final Map<Integer, Stacks.Brush> brushes = new HashMap<>();
        private int x;
        private int y;

        TilePainter(TiledLayer layer) {
            this.layer = layer;
            this.right = nearest(layer.offsetX() / tileWidth);
            this.below = nearest(layer.offsetY() / tileHeight);
        }

        private static long nearest(double cells) {
            return (long) Math.copySign(Math.ceil(Math.abs(cells) - 0.5), cells);
        }

        @Override
        public void accept(int gid) {
            if ((gid & TileData.ID_BITS) != 0 && isInside(x + right, y + below)) {
                Stacks.Brush brush = brushes.get(gid);
                if (brush == null) {
                    brush = stacks.new Brush(meanings.of(tilesets.tile(gid, layer.element()), null, layer));
                    brushes.put(gid, brush);
                }
                paint(brush, (int) (x + right), (int) (y + below), true);
            }
            if (++x == columns) {
                x = 0;
                y++;
            }
        }
    }

    private Placed place(TiledElement object, TiledLayer layer) {
        if (object.has("template")) {
            throw object.error("object templates are not supported; export the map with --detach-templates"
                    + " (\"Detach templates\" in Preferences)");
        }
        int gid = object.has("gid") ? (int) object.whole("gid", 0, TileData.MAX_GID) : 0;
        Tilesets.Tile tile = (gid & TileData.ID_BITS) == 0 ? null : tilesets.tile(gid, object);
        return new Placed(object, new TiledShape(object, tile, layer), meanings.of(tile, object, layer), tile != null);
    }

    private long work(TiledShape shape) {
        return columnsOf(shape).size() * rowsOf(shape).size() * Math.max(1, shape.corners() / BOX_CORNERS);
    }

    private void paintObject(Placed placed) {
        TiledShape shape = placed.shape;
        Range xs = columnsOf(shape);
        Range ys = rowsOf(shape);
        if (shape.isLine()
                && (shape.across.getMax() - shape.across.getMin() > tileWidth
                        || shape.down.getMax() - shape.down.getMin() > tileHeight)) {
            throw placed.object.error("a polyline has no inside, so this one would cover a single cell; draw it as a"
                    + " polygon or a rectangle");
        }
        Stacks.Brush brush = stacks.new Brush(placed.features);
        boolean coversAny = false;
        for (int y = ys.first; y <= ys.last && xs.size() > 0; y++) {
            for (int x = xs.first; x <= xs.last; x++) {
                if (shape.contains((x + 0.5) * tileWidth, (y + 0.5) * tileHeight)) {
                    paint(brush, x, y, placed.isTile);
                    coversAny = true;
                }
            }
        }
        if (!coversAny) {
            paintCentre(placed, brush);
        }
    }

    /** A wall round the outside of the map changes nothing, but an exit or key out there would go missing. */
    private void paintCentre(Placed placed, Stacks.Brush brush) {
        long x = (long) Math.floor(placed.shape.centreX() / tileWidth);
        long y = (long) Math.floor(placed.shape.centreY() / tileHeight);
        if (isInside(x, y)) {
            paint(brush, (int) x, (int) y, placed.isTile);
            return;
        }
        for (Feature feature : placed.features) {
            if (!List.of(StandardType.WALL, StandardType.FLOOR).contains(feature.type())) {
                throw placed.object.error("this " + feature.type().name() + " lies outside the map");
            }
        }
    }

    private void paintEmptyCells() {
        List<Feature> features = meanings.ofEmptyCell();
        Stacks.Brush brush = stacks.new Brush(features);
        int end = features.isEmpty() ? 0 : rows * columns;
        for (int cell = tiled.nextClearBit(0); cell < end; cell = tiled.nextClearBit(cell + 1)) {
            brush.paint(cell);
        }
    }

    private void paint(Stacks.Brush brush, int x, int y, boolean isTile) {
        brush.paint(y * columns + x);
        if (isTile) {
            tiled.set(y * columns + x);
        }
    }

    private boolean isInside(long x, long y) {
        return x >= 0 && x < columns && y >= 0 && y < rows;
    }

    private Range columnsOf(TiledShape shape) {
        return centresBetween(shape.across.getMin() / tileWidth, shape.across.getMax() / tileWidth, columns);
    }

    private Range rowsOf(TiledShape shape) {
        return centresBetween(shape.down.getMin() / tileHeight, shape.down.getMax() / tileHeight, rows);
    }

    private static Range centresBetween(double from, double to, int count) {
        return new Range((int) Math.min(count, Math.max(0, Math.ceil(from - 0.5))), (int)
                Math.max(-1, Math.min(count - 1, Math.floor(to - 0.5))));
    }
}
