package dev.keymaze.io.editor;

import dev.keymaze.core.cell.Feature;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;

/**
 * What a thing is. Decoration has no features.
 *
 * @param features what goes in its own cells
 * @param beside what goes in the cells beside those
 * @param waypoints the points that a guard is given as its path
 * @param isGround whether it keeps its cells from being {@code empty}
 */
record Meaning(List<Feature> features, List<Feature> beside, List<Point2D> waypoints, boolean isGround) {
    /** Returns a meaning with nothing in it yet, whose lists are to be filled. */
    static Meaning blank(boolean isGround) {
        return new Meaning(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), isGround);
    }

    boolean isDecoration() {
        return features.isEmpty() && beside.isEmpty();
    }
}
