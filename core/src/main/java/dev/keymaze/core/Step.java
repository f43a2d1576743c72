package dev.keymaze.core;

import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.collect.IntList;
import org.jspecify.annotations.Nullable;

/** Takes one step by the rules, with any slide that follows from it, and holds the result. For one thread. */
final class Step {
    private final Terrain terrain;

    int cell;
    long flags;
    long cost;

    /** How many cells all steps so far have entered, as a measure of work. */
    int work;

    Step(Terrain terrain) {
        this.terrain = terrain;
    }

    /**
     * Returns whether the step can be made. If so, the fields say where it ends.
     *
     * @param entered if not null, gets each cell entered
     */
    boolean take(int from, long flagsBefore, Direction direction, @Nullable IntList entered) {
        cell = from;
        flags = flagsBefore;
        cost = 0;
        if (!advance(direction, entered)) {
            return false;
        }
        Direction onward = terrain.kind(cell).onward(direction);
        return onward == null || slide(onward, entered);
    }

    /** Brent's method finds an endless slide: it comes back to a mark, which moves up at each power of two. */
    private boolean slide(Direction first, @Nullable IntList entered) {
        int markedCell = cell;
        long markedFlags = flags;
        Direction markedHeading = first;
        Direction heading = first;
        for (long steps = 1; heading != null && advance(heading, entered); steps++) {
            heading = terrain.kind(cell).onward(heading);
            if (cell == markedCell && flags == markedFlags && heading == markedHeading) {
                return false;
            }
            if (Long.bitCount(steps) == 1) {
                markedCell = cell;
                markedFlags = flags;
                markedHeading = heading;
            }
        }
        return true;
    }

    private boolean advance(Direction direction, @Nullable IntList entered) {
        int next = cell + terrain.grid().offset(direction);
        if (!terrain.kind(cell).letsOut(direction) || !terrain.admits(next, flags)) {
            return false;
        }
        Kind kind = terrain.kind(next);
        cell = next;
        flags = kind.flagsAfter(next, flags);
        cost += kind.cost;
        work++;
        if (entered != null) {
            entered.add(next);
        }
        return true;
    }
}
