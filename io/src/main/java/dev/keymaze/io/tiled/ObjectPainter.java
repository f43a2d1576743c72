package dev.keymaze.io.tiled;

import com.google.common.math.LongMath;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.support.LegendReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lays a map's objects on a canvas. One object is one thing, however many cells it covers. */
final class ObjectPainter {
    private static final String GROUP = "group";

    /** The types that mark where a walker stands, which is one cell. */
    private static final List<CellType> STANDING_PLACES = List.of(StandardType.START, StandardType.LANDING);

    /** An object on the map. The picture is there only if its collision shapes say where its features go. */
    private record Placed(
            TiledObject object,
            Outline outline,
            Meanings.Meaning meaning,
            @Nullable TilePicture picture) {}

    private record FeatureAt(Feature feature, long x, long y) {}

    private final PixelGrid grid;
    private final Meanings meanings;
    private final WorkLimit work;
    private final CellBox clip;
    private final List<Placed> objects = new ArrayList<>();
    private final Set<FeatureAt> ungrouped = new HashSet<>();
    private int groups;

    /** Nothing outside {@code clip} is looked at. */
    ObjectPainter(PixelGrid grid, Meanings meanings, WorkLimit work, CellBox clip) {
        this.grid = grid;
        this.meanings = meanings;
        this.work = work;
        this.clip = clip;
    }

    void add(TiledLayer layer, TiledObject object) {
        Meanings.Meaning meaning = meanings.of(object.tile, object, layer);
        Outline outline = object.outline(layer.offsetX(), layer.offsetY());
        // Decoration is never painted, but it counts towards the size of an infinite map.
        if (meaning.isGround() || !meaning.features().isEmpty() || clip.equals(CellBox.EVERYWHERE)) {
            work.spend(LongMath.saturatedMultiply(
                    grid.touchedBy(outline).within(clip).size(), outline.weight()));
        }
        TilePicture picture = null;
        if (object.tile != null && meaning.isByCollision() && !grid.fitsInACell(outline)) {
            picture = object.picture(object.tile, layer.offsetX(), layer.offsetY());
            work.spend(WorkLimit.ofCollision(picture, grid));
        }
        objects.add(new Placed(object, outline, meaning, picture));
    }

    void measure(InfiniteMapExtent extent) {
        for (Placed placed : objects) {
            grid.forEachCell(placed.outline, clip, (x, y) -> extent.include(x, y, placed.object.element));
        }
    }

    void paint(Canvas canvas) {
        for (Placed placed : objects) {
            if (placed.meaning.isGround()) {
                grid.forEachCell(placed.outline, clip, canvas::markGround);
            }
            if (!placed.meaning.features().isEmpty()) {
                paintFeatures(placed, canvas);
            }
        }
    }

    private void paintFeatures(Placed placed, Canvas canvas) {
        TiledElement element = placed.object.element;
        boolean changesNothing = placed.meaning.features().equals(Meanings.PLAIN_FLOOR);
        if (placed.object.isPolyline() && !grid.fitsInACell(placed.outline) && !changesNothing) {
            throw element.error(
                    "a polyline has no inside, so its cells are unclear; draw it as a polygon or a rectangle, or give it the meaning []");
        }
        Footprint footprint = new Footprint(canvas.bounds);
        forEachCell(placed, footprint);
        List<Feature> everywhere = new ArrayList<>();
        for (Feature feature : placed.meaning.features()) {
            CellType type = feature.type();
            if (footprint.cells == 0) {
                // A wall round the outside of the map changes nothing, but an exit or key out there would go missing.
                if (!List.of(StandardType.WALL, StandardType.FLOOR).contains(type)) {
                    throw element.error("this " + type.name() + " lies outside the map");
                }
            } else if (footprint.cells > 1 && type.equals(StandardType.SWITCH)) {
                throw element.error("this switch covers " + footprint.cells + " cells, and each would flip it; make"
                        + " it one cell");
            } else if (STANDING_PLACES.contains(type)) {
                canvas.brush(List.of(feature)).accept(footprint.middle(), footprint.bottom);
            } else {
                everywhere.add(asOneThing(feature, footprint));
            }
        }
        forEachCell(placed, canvas.brush(everywhere));
    }

    private void forEachCell(Placed placed, CellBox.Sink sink) {
        if (placed.picture != null) {
            grid.forEachBlocked(placed.picture, sink);
        } else {
            grid.forEachCell(placed.outline, clip, sink);
        }
    }

    /** A group makes one thing of an object's several cells, and two things of two objects in one cell. */
    private Feature asOneThing(Feature feature, Footprint footprint) {
        Map<String, Object> arguments = new HashMap<>(feature.arguments());
        boolean takesGroup = LegendReader.parametersOf(feature.type()).stream()
                .anyMatch(parameter -> parameter.name().equals(GROUP));
        if (!takesGroup
                || arguments.containsKey(GROUP)
                || (footprint.cells == 1
                        && ungrouped.add(new FeatureAt(feature, footprint.middle(), footprint.bottom)))) {
            return feature;
        }
        arguments.put(GROUP, "object #" + ++groups);
        return Feature.of(feature.type(), arguments);
    }

    /** Counts an object's cells on the map, and keeps its bottom row. */
    private static final class Footprint implements CellBox.Sink {
        private final CellBox bounds;
        private final List<Long> bottomRow = new ArrayList<>();
        private long bottom = Long.MIN_VALUE;
        private long cells;

        Footprint(CellBox bounds) {
            this.bounds = bounds;
        }

        @Override
        public void accept(long x, long y) {
            if (bounds.contains(x, y)) {
                cells++;
                if (y > bottom) {
                    bottom = y;
                    bottomRow.clear();
                }
                if (y == bottom) {
                    bottomRow.add(x);
                }
            }
        }

        /** Of two, it is the left. */
        long middle() {
            return bottomRow.get((bottomRow.size() - 1) / 2);
        }
    }
}
