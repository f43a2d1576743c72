package dev.keymaze.io.editor;

import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.io.support.LegendReader;
import java.util.List;
import java.util.function.Supplier;

/**
 * A thing with its meaning and its cells. An object's stamp is painted once, and a tile's wherever its layer has it.
 * The cells are worked out only when they are needed, so that a level that covers too many is refused first.
 *
 * @param frame the cells of the thing's own shape
 * @param body the cells that its features go in: those of its collision shapes, or else the frame's
 * @param overhang how many cells beyond the first are visited each time that it is painted
 */
record Stamp(Thing thing, Meaning meaning, Supplier<Footprint> frame, Supplier<Footprint> body, long overhang) {
    private static final String GROUP = "group";

    /** Paints the thing, moved by so many cells. */
    void paint(Canvas canvas, long right, long down) {
        if (meaning.isGround()) {
            canvas.clip(frame.get().movedBy(right, down)).forEach(canvas::markGround);
        }
        List<Feature> features = meaning.features();
        if (!features.isEmpty()) {
            Footprint cells = canvas.clip(body.get().movedBy(right, down));
            if (thing.figure().hasHitbox()) {
                cells.forEach(canvas::markGround);
            }
            for (Feature feature : features) {
                if (cells.size() > 1 && feature.type() == StandardType.SWITCH) {
                    throw thing.place()
                            .error("this switch covers " + cells.size()
                                    + " cells, and each would flip it; make it one cell");
                }
                paint(feature, cells, canvas);
            }
        }
    }

    /** Paints what goes beside the thing, once the walls are known. Those get none of it, unless there are only walls. */
    void paintBeside(Canvas canvas, long right, long down) {
        if (!meaning.beside().isEmpty()) {
            Footprint ring = canvas.clip(body.get().movedBy(right, down).ring());
            Footprint open = Footprint.of(ring.box(), (x, y) -> ring.contains(x, y) && !canvas.isWall(x, y));
            meaning.beside().forEach(feature -> paint(feature, open.size() > 0 ? open : ring, canvas));
        }
    }

    /** A thing is one thing, however many cells it covers. */
    private void paint(Feature feature, Footprint cells, Canvas canvas) {
        CellType type = feature.type();
        int size = cells.size();
        // A wall round the outside of the map changes nothing, but an exit or a key out there would go missing.
        if (size == 0 && type != StandardType.WALL && type != StandardType.FLOOR) {
            throw thing.place().error("this " + type.name() + " lies outside the map");
        }
        // A group makes one thing of several cells, and two things of two like objects in one cell.
        boolean needsGroup = size > 1
                ? lacksGroup(feature)
                : thing.isObject() && lacksGroup(feature) && !canvas.claim(feature, cells);
        Feature painted = needsGroup ? Meanings.with(feature, GROUP, canvas.newGroup()) : feature;
        boolean isStoodOn = type == StandardType.START || type == StandardType.LANDING || type == StandardType.STAIRS;
        boolean isNamed = type != StandardType.WALL && type != StandardType.FLOOR && type != StandardType.START;
        (isStoodOn ? cells.foot() : cells).forEach((x, y) -> {
            canvas.add(painted, x, y);
            if (isNamed) {
                canvas.caption(thing.traits().caption(), x, y);
            }
        });
    }

    private static boolean lacksGroup(Feature feature) {
        return !feature.arguments().containsKey(GROUP)
                && LegendReader.parametersOf(feature.type()).stream()
                        .anyMatch(parameter -> parameter.name().equals(GROUP));
    }
}
