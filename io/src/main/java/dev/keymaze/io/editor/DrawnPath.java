package dev.keymaze.io.editor;

import com.google.common.collect.Lists;
import dev.keymaze.core.Maze;
import dev.keymaze.io.support.Place;
import java.util.ArrayList;
import java.util.List;

/** Turns the corners of a guard's beat, as an editor draws it, into the letters of its path. */
final class DrawnPath {
    private DrawnPath() {}

    /** Returns the path from the first of some cells through the others, and then round to the first or back the same way. */
    static String through(List<CellBox> corners, boolean goesRound, Place place) {
        List<CellBox> stops = new ArrayList<>(corners);
        stops.addAll(goesRound ? corners.subList(0, 1) : Lists.reverse(corners));
        StringBuilder path = new StringBuilder();
        for (int leg = 1; leg < stops.size(); leg++) {
            long right = stops.get(leg).left() - stops.get(leg - 1).left();
            long down = stops.get(leg).top() - stops.get(leg - 1).top();
            if (right != 0 && down != 0) {
                throw place.error("leg " + leg + " of this guard's path is not along a row or a column");
            } else if (path.length() + Math.abs(right + down) > Maze.MAX_PERIOD) {
                throw place.error("this guard's path is over the limit of 65,536 steps");
            }
            path.append(
                    (right > 0 ? "R" : right < 0 ? "L" : down > 0 ? "D" : "U").repeat((int) Math.abs(right + down)));
        }
        return path.toString();
    }
}
