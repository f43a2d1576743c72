package dev.keymaze.io.tiled;

import com.google.common.base.Ascii;
import dev.keymaze.core.Goal;
import dev.keymaze.core.MazeBuilder;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.Legend;
import dev.keymaze.io.MapFormat;
import dev.keymaze.io.ReadOptions;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads one Tiled map: lays its tiles and objects on a grid, and checks that they make a level. */
final class TiledMap {
    private final TiledElement map;
    private final ReadOptions options;
    private final Meanings meanings;

    TiledMap(TiledElement map, MapFormat.Context context) {
        this.map = map;
        this.options = context.options();
        this.meanings = new Meanings(Objects.requireNonNullElse(options.legend(), Legend.NONE), context.cellTypes());
    }

    /** Checks what the root element says, and returns the map's cells, or null if it is infinite. */
    static @Nullable CellBox statedBounds(TiledElement map) {
        if (!map.tag.equals("map")) {
            throw map.error("this file holds a " + map.tag + ", and not a Tiled map");
        }
        if (map.has("orientation") && !map.text("orientation").equals("orthogonal")) {
            throw map.error("the map is " + map.text("orientation") + ", but only orthogonal maps are supported");
        }
        if (List.of("1", "true").contains(map.text("infinite"))) {
            return null;
        }
        return CellBox.of(0, 0, map.whole("width", 0, Long.MAX_VALUE), map.whole("height", 0, Long.MAX_VALUE))
                .checked(map, "");
    }

    MazeBuilder read() {
        Canvas canvas = paint();
        Goal goal = options.goal() != null ? options.goal() : statedGoal();
        if (options.from() == null && !canvas.has(StandardType.START)) {
            throw meanings.lack(map, "the map has no start; add one, or give --from");
        }
        if (goal.needsExit() && !options.hasExits() && !canvas.has(StandardType.EXIT)) {
            throw meanings.lack(
                    map,
                    "the map has no exit; add one, give --to, or set --goal or the map's property \"goal\" to all-keys");
        }
        return canvas.toBuilder().goal(goal);
    }

    private Canvas paint() {
        CellBox stated = statedBounds(map);
        PixelGrid grid = new PixelGrid((int) map.whole("tilewidth", 1, Integer.MAX_VALUE), (int)
                map.whole("tileheight", 1, Integer.MAX_VALUE));
        TileCatalogue catalogue = new TileCatalogue(map, grid);
        WorkLimit work = new WorkLimit(map);
        TilePainter tiles = new TilePainter(grid, catalogue, meanings, work);
        ObjectPainter objects = new ObjectPainter(grid, meanings, work, stated != null ? stated : CellBox.EVERYWHERE);
        for (TiledLayer layer : TiledLayer.allOf(map)) {
            tiles.add(layer, layer.chunks(stated));
            layer.element().all("object").forEach(object -> objects.add(layer, catalogue.object(object)));
        }

        Canvas canvas = new Canvas(map, stated != null ? stated : measure(tiles, objects));
        tiles.paint(canvas);
        meanings.checkComplete();
        objects.paint(canvas);
        canvas.paintEmptyCells(meanings.ofEmptyCell(map));
        return canvas;
    }

    private CellBox measure(TilePainter tiles, ObjectPainter objects) {
        InfiniteMapExtent extent = new InfiniteMapExtent();
        tiles.measure(extent);
        objects.measure(extent);
        return extent.box(map);
    }

    /** A game may have a property of this name for its own ends. Only one about all keys is taken to be meant for us. */
    private Goal statedGoal() {
        String word = Ascii.toLowerCase(map.properties().getOrDefault("goal", ""));
        try {
            return word.contains("all") && word.contains("key") ? Goal.named(word) : Goal.EXIT;
        } catch (IllegalArgumentException e) {
            throw map.error("in the map's properties, " + e.getMessage() + "; --goal overrules it");
        }
    }
}
