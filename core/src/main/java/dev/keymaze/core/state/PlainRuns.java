package dev.keymaze.core.state;

import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.EnumSet;
import java.util.Set;

/**
 * Finds the runs of a route that only step over plain floor. They are most of any route, and no rule bears on them, so
 * a replay can pass them without a {@link Transition} for each step.
 */
final class PlainRuns {
    static final int NO_HEADING = -1;

    /** With only these, nothing about a cell bears on the steps out of it. */
    private static final Set<RuleKind> RULES_OF_ENTRY = EnumSet.of(
            RuleKind.COSTS, RuleKind.KEYS, RuleKind.SWITCHES, RuleKind.ITEMS, RuleKind.DIAGONALS, RuleKind.TEAMS);

    private final CompiledTerrain terrain;
    private final boolean hasOnlyKeys;
    private final int[] cells;
    private final int[] offsets;
    private final Neighbourhood neighbourhood;
    private final boolean anyCellIsLeftFreely;

    /** The terrain's traits, except that a cell is blocked once a walker has waited on it. */
    private final byte[] traits;

    private long cost;

    PlainRuns(CompiledSpace space, int[] cells) {
        this.terrain = space.terrain();
        this.hasOnlyKeys = space.facts().hasOnly(EnumSet.of(RuleKind.KEYS, RuleKind.TEAMS));
        this.cells = cells;
        this.offsets = terrain.grid().offsets();
        this.neighbourhood = terrain.neighbourhood();
        this.anyCellIsLeftFreely = space.facts().hasOnly(RULES_OF_ENTRY);
        this.traits =
                terrain.walkers() == 1 ? terrain.traits() : terrain.traits().clone();
        for (int walker = 1; walker < terrain.walkers(); walker++) {
            avoid(space.waiting(space.start().flags(), walker - 1));
        }
    }

    /** Ends runs before a cell on which one of a team waits. */
    void avoid(int cell) {
        traits[cell] = Terrain.BLOCKED;
    }

    /** Returns how many plain steps follow an index of the route, and notes their {@link #cost}. */
    int stepsAfter(int index, long flagsOn) {
        if (!anyCellIsLeftFreely && traits[cells[index]] != Terrain.PLAIN) {
            return 0;
        }
        return (neighbourhood == Neighbourhood.FOUR ? endOfStraightSteps(index, flagsOn) : endOfLines(index)) - index;
    }

    long cost() {
        return cost;
    }

    /** Returns the heading of the step that follows an index of the route, or {@link #NO_HEADING}. */
    int headingAfter(int index) {
        for (int heading = 0; heading < neighbourhood.headings(); heading++) {
            if (cells[index] + offsets[heading] == cells[index + 1]) {
                return heading;
            }
        }
        return NO_HEADING;
    }

    private int endOfStraightSteps(int first, long flagsOn) {
        int stride = offsets[1];
        int next = first + 1;
        for (; next < cells.length; next++) {
            int gap = Math.abs(cells[next] - cells[next - 1]);
            // One test covers both ways of being adjacent, since the processor cannot predict which it is.
            if ((long) (gap - 1) * (gap - stride) != 0
                    || (traits[cells[next]] != Terrain.PLAIN && !isSpent(cells[next], flagsOn))) {
                break;
            }
        }
        cost = next - 1L - first;
        return next - 1;
    }

    /** A key that is held, and its door, are as floor. */
    private boolean isSpent(int cell, long flagsOn) {
        return hasOnlyKeys
                && traits[cell] == Terrain.SPECIAL
                && ((terrain.needs(cell) | terrain.sets(cell)) & ~flagsOn) == 0;
    }

    /** With diagonals, a run is taken one straight line at a time. */
    private int endOfLines(int first) {
        cost = 0;
        int end = first;
        while (end + 1 < cells.length) {
            int heading = headingAfter(end);
            int steps = heading == NO_HEADING ? 0 : endOfLine(end, heading) - end;
            if (steps == 0) {
                break;
            }
            cost += steps * neighbourhood.stepCost(heading);
            end += steps;
        }
        return end;
    }

    private int endOfLine(int first, int heading) {
        int offset = offsets[heading];
        // How far the two cells beside a diagonal step lie back from its end. A straight step has none.
        int across = heading < Neighbourhood.FIRST_DIAGONAL ? 0 : Neighbourhood.columns(heading);
        int along = heading < Neighbourhood.FIRST_DIAGONAL ? 0 : offset - across;
        int next = first + 1;
        for (int to = cells[first] + offset; next < cells.length && cells[next] == to; next++, to += offset) {
            if (traits[to] != Terrain.PLAIN
                    || (across != 0 && (traits[to - across] != Terrain.PLAIN || traits[to - along] != Terrain.PLAIN))) {
                break;
            }
        }
        return next - 1;
    }
}
