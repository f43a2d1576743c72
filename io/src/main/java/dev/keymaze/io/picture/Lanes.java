package dev.keymaze.io.picture;

import static dev.keymaze.io.picture.Timeline.NO_HEADING;

import dev.keymaze.core.Neighbourhood;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Keeps a route legible where it doubles back. A straight run that shares any edge with another keeps to the right,
 * as traffic does, and a later run in the same direction takes the next lane out.
 */
final class Lanes {
    /** How far each lane is from the middle of a cell. Runs past the last share it. */
    private static final byte[] OFFSETS = {2, 5, 8};

    private final Timeline timeline;
    private final byte[] offsets;

    Lanes(Timeline timeline) {
        int size = timeline.route.size();
        this.timeline = timeline;
        this.offsets = new byte[size + 1];
        Passes all = new Passes();
        for (int step = 1; step < size; step++) {
            if (timeline.heading(step) != NO_HEADING) {
                all.add(timeline.cell(step - 1), timeline.heading(step));
            }
        }
        Passes soFar = new Passes();
        for (int first = 1; first < size; ) {
            int heading = timeline.heading(first);
            first = heading == NO_HEADING ? first + 1 : placeRun(first, heading, all, soFar);
        }
    }

    /** Picks a lane for the straight run that begins with a step, and returns the step after it. */
    private int placeRun(int first, int heading, Passes all, Passes soFar) {
        int back = Timeline.opposite(heading);
        boolean shared = false;
        int lane = 0;
        int end = first;
        for (; timeline.heading(end) == heading; end++) {
            int from = timeline.cell(end - 1);
            shared |= all.count(from, heading) + all.count(timeline.cell(end), back) > 1;
            lane = Math.max(lane, soFar.count(from, heading));
            soFar.add(from, heading);
        }
        Arrays.fill(offsets, first, end, shared ? OFFSETS[lane] : 0);
        return end;
    }

    /** Returns how far right of the cells' centres a step is drawn. */
    int shiftX(int step) {
        return offsets[step] == 0 ? 0 : -Neighbourhood.rows(timeline.heading(step)) * offsets[step];
    }

    /** Returns how far below the cells' centres a step is drawn. */
    int shiftY(int step) {
        return offsets[step] == 0 ? 0 : Neighbourhood.columns(timeline.heading(step)) * offsets[step];
    }

    /** Counts the steps out of each cell on each heading, as far as two, which is the last lane. */
    private static final class Passes {
        private final BitSet once = new BitSet();
        private final BitSet twice = new BitSet();

        int count(int cell, int heading) {
            return twice.get(8 * cell + heading) ? 2 : once.get(8 * cell + heading) ? 1 : 0;
        }

        void add(int cell, int heading) {
            (count(cell, heading) == 0 ? once : twice).set(8 * cell + heading);
        }
    }
}
