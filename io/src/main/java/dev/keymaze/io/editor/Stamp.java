package dev.keymaze.io.editor;

import static dev.keymaze.core.cell.StandardType.FLOOR;
import static dev.keymaze.core.cell.StandardType.LANDING;
import static dev.keymaze.core.cell.StandardType.STAIRS;
import static dev.keymaze.core.cell.StandardType.START;
import static dev.keymaze.core.cell.StandardType.SWITCH;
import static dev.keymaze.core.cell.StandardType.WALL;

import com.google.common.collect.Lists;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.Parameter;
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
        if (!meaning.features().isEmpty()) {
            Footprint cells = canvas.clip(body.get().movedBy(right, down));
            if (thing.figure().hasHitbox()) {
                cells.forEach(canvas::markGround);
            }
            meaning.features().forEach(feature -> paint(feature, cells, canvas));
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
        if (size == 0 && type != WALL && type != FLOOR) {
            throw thing.error("this " + type.name() + " lies outside the map");
        } else if (size > 1 && type == SWITCH && !meaning.beside().contains(feature)) {
            throw thing.error("this switch covers " + size + " cells, and each would flip it; make it one cell");
        }
        // A group makes one thing of several cells, and two things of two like objects in one cell.
        boolean needsGroup = lacksGroup(feature) && (size > 1 || (thing.isObject() && !canvas.claim(feature, cells)));
        Feature painted = needsGroup ? Meanings.with(feature, GROUP, canvas.newGroup()) : feature;
        boolean isStoodOn = type == START || type == LANDING || type == STAIRS;
        boolean isNamed = type != WALL && type != FLOOR && type != START;
        (isStoodOn ? cells.foot() : cells).forEach((x, y) -> {
            canvas.add(painted, x, y);
            if (isNamed) {
                canvas.caption(thing.traits().caption(), x, y);
            }
        });
    }

    private static boolean lacksGroup(Feature feature) {
        List<String> parameters = Lists.transform(LegendReader.parametersOf(feature.type()), Parameter::name);
        return parameters.contains(GROUP) && !feature.arguments().containsKey(GROUP);
    }
}
