package dev.keymaze.solvers.astar.jps;

import static dev.keymaze.core.Neighbourhood.FIRST_DIAGONAL;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.IntList;

/**
 * Finds the jump points that are one leg from a cell. A leg is diagonal and then straight, and is listed as its
 * {@linkplain JumpPointGraph#arrival arrival}. For one thread.
 */
final class JumpScan {
    private static final int EVERY_HEADING = 0xFF;

    private final Search search;
    private final JumpPointGraph graph;
    private final JumpPointIndex index;
    private final Grid grid;
    private final int[] offsets;
    private final IntList legs;

    // The cell that the legs leave.
    private int row;
    private int column;

    JumpScan(Search search, JumpPointGraph graph) {
        this.graph = graph;
        this.search = search;
        this.index = graph.index;
        this.grid = search.space().grid();
        this.offsets = grid.offsets();
        this.legs = new IntList(search);
    }

    /** Returns the legs from the start, which may go any way. */
    int[] fromStart(int cell) {
        return scan(cell, EVERY_HEADING);
    }

    /**
     * Returns the legs from a jump point: straight on, and round the corner of each wall that has just ended beside it.
     * Every other neighbour is pruned, since the cell behind reaches it at no greater cost, with its diagonal step no later.
     */
    int[] onward(int cell, int heading) {
        int side = Headings.across(heading);
        return scan(cell, 1 << heading | forced(cell, heading, side) | forced(cell, heading, Headings.opposite(side)));
    }

    /** Returns a bit for each heading to a forced neighbour on one side. */
    private int forced(int cell, int heading, int side) {
        boolean wallEnded = !index.isFloor(cell - offsets[heading] + offsets[side]);
        return wallEnded ? 1 << side | 1 << Headings.between(heading, side) : 0;
    }

    private int[] scan(int cell, int headings) {
        row = grid.row(cell);
        column = grid.column(cell);
        legs.clear();
        for (int rest = headings; rest != 0; rest &= rest - 1) {
            int heading = Integer.numberOfTrailingZeros(rest);
            if (heading < FIRST_DIAGONAL) {
                jumpStraight(0, 0, heading);
            } else {
                jumpDiagonally(cell, heading);
            }
        }
        return legs.toArray();
    }

    /** Lists the leg whose diagonal part went so far down and right, if a straight run from there meets a jump point. */
    private void jumpStraight(int down, int right, int heading) {
        int from = (row + down) * grid.stride() + column + right;
        if (index.leads(from, heading)) {
            int steps = index.stepsToJumpPoint(row + down, column + right, heading);
            legs.add(graph.arrival(from + steps * offsets[heading], heading));
            search.work(steps / Long.SIZE);
        }
    }

    /** No diagonal cuts a corner, so none has a forced neighbour. The cells where it branches need not be queued. */
    private void jumpDiagonally(int from, int heading) {
        int steps = 0;
        for (int cell = from; index.leads(cell, heading); cell = from + steps * offsets[heading]) {
            steps += index.stepsToBranch(cell, heading);
            int down = steps * Neighbourhood.rows(heading);
            int right = steps * Neighbourhood.columns(heading);
            jumpStraight(down, right, Headings.vertical(heading));
            jumpStraight(down, right, Headings.horizontal(heading));
        }
        search.work(steps);
    }
}
