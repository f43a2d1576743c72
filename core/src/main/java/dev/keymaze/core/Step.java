package dev.keymaze.core;

import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.collect.IntList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes one step by the rules, with any slide or teleport that follows from it, and holds the result. For one thread. */
final class Step {
    private static final int STOP = -1;
    private static final Direction[] DIRECTIONS = Direction.values();

    private final StateSpace space;
    private final Terrain terrain;

    int cell;
    long flags;
    long cost;

    /** How many cells all steps so far have entered, as a measure of work. */
    int work;

    Step(StateSpace space) {
        this.space = space;
        this.terrain = space.terrain();
    }

    /**
     * Returns whether the step can be made. If so, the fields say where it ends.
     *
     * @param entered if not null, gets each cell entered
     */
    boolean take(int from, long flagsBefore, int heading, @Nullable IntList entered) {
        cell = from;
        flags = flagsBefore;
        cost = 0;
        if (!advance(heading, entered)) {
            return false;
        }
        int onward = goOn(heading, entered);
        return onward == STOP || slide(onward, entered);
    }

    /** Adds the cells of the cheapest step between two states and returns true, unless there is none or a jump is cheaper. */
    boolean retrace(State from, State to, IntList entered) {
        long jump = terrain.jumps().cheapest(from.cell(), to.cell());
        boolean jumpFits = jump >= 0
                && space.admits(to.cell(), from.flags())
                && space.flagsAfter(to.cell(), from.flags()) == to.flags();
        long least = jumpFits ? jump : Long.MAX_VALUE;
        int cheapest = STOP;
        for (int heading = 0; heading < terrain.neighbourhood().headings(); heading++) {
            if (take(from.cell(), from.flags(), heading, null)
                    && cell == to.cell()
                    && flags == to.flags()
                    && cost < least) {
                least = cost;
                cheapest = heading;
            }
        }
        return cheapest != STOP && take(from.cell(), from.flags(), cheapest, entered);
    }

    /** Brent's method finds an endless slide: it comes back to a mark, which moves up at each power of two. */
    private boolean slide(int first, @Nullable IntList entered) {
        int markedCell = cell;
        long markedFlags = flags;
        int markedHeading = first;
        int heading = first;
        for (long steps = 1; heading != STOP && advance(heading, entered); steps++) {
            heading = goOn(heading, entered);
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

    /** Teleports, if the cell just entered says so. Returns the heading on which the move slides on, if it does. */
    private int goOn(int heading, @Nullable IntList entered) {
        StatedRules stated = terrain.kind(cell).stated;
        if (stated.teleport != null) {
            int landing = terrain.teleports().landingFrom(cell);
            if (space.admits(landing, flags)) {
                enter(landing, entered);
            }
            return STOP;
        }
        return stated.turns == null || heading >= Neighbourhood.FIRST_DIAGONAL
                ? STOP
                : Neighbourhood.heading(Objects.requireNonNull(stated.turns.get(DIRECTIONS[heading])));
    }

    private boolean advance(int heading, @Nullable IntList entered) {
        int next = cell + terrain.offsets[heading];
        if (!terrain.mayStep(cell, heading) || !space.admits(next, flags)) {
            return false;
        }
        long price = space.stepCost(cell, heading, flags);
        if (price == StateSpace.SHUT) {
            return false;
        }
        cost += price;
        enter(next, entered);
        return true;
    }

    private void enter(int next, @Nullable IntList entered) {
        cell = next;
        flags = space.flagsAfter(next, flags);
        work++;
        if (entered != null) {
            entered.add(next);
        }
    }
}
