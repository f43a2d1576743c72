package dev.keymaze.solvers.astar.jps;

import static dev.keymaze.core.Neighbourhood.FIRST_DIAGONAL;
import static dev.keymaze.core.Neighbourhood.OCTILE;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.SparseTree;

/** The successors of a jump point: the jump points and exits that are one leg away, diagonal and then straight. */
final class JumpPointMoves implements BestFirst.MoveSource {
    private static final int EVERY_HEADING = 0xFF;

    private final Search search;
    private final SparseTree tree;
    private final Grid grid;
    private final int[] offsets;
    private final Signposts signposts;
    private final ExitApproach[] exits;

    // The successors of the jump point being expanded, and the cost of the leg to each.
    private final IntList found;
    private final LongList legs;

    JumpPointMoves(Search search, SparseTree tree) {
        this.search = search;
        this.tree = tree;
        this.found = new IntList(search);
        this.legs = new LongList(search);
        this.grid = search.space().grid();
        this.offsets = grid.offsets();
        this.signposts = search.precomputed(Signposts.OF_TERRAIN);
        int[] cells = search.space().exits();
        this.exits = new ExitApproach[cells.length];
        for (int i = 0; i < cells.length; i++) {
            exits[i] = new ExitApproach(search, cells[i]);
        }
    }

    @Override
    public void expand(int cell, long flags, long cost, BestFirst loop) {
        search.countExpanded(cell, flags);
        int row = grid.row(cell);
        int column = cell - row * grid.stride();
        int parent = tree.place(tree.parent(loop.expanding()));
        int headings = parent == cell
                ? EVERY_HEADING
                : onward(cell, Headings.last(row - grid.row(parent), column - grid.column(parent)));
        found.clear();
        legs.clear();
        for (; headings != 0; headings &= headings - 1) {
            int heading = Integer.numberOfTrailingZeros(headings);
            if (heading < FIRST_DIAGONAL) {
                jumpStraight(row, column, heading, 0);
            } else {
                jumpDiagonally(row, column, heading);
            }
        }
        for (ExitApproach exit : exits) {
            int down = exit.row - row;
            int right = exit.column - column;
            if (exit.isClearFrom(cell, down, right)) {
                found.add(exit.cell);
                legs.add(OCTILE.distance(Math.abs(down), Math.abs(right)));
            }
        }
        search.work(exits.length);
        search.countGenerated(found.size());
        for (int i = 0; i < found.size(); i++) {
            loop.reach(found.get(i), flags, cost + legs.get(i));
        }
    }

    /** Returns a bit for the heading that a cell was entered on, and for the two that go round each corner beside it. */
    private int onward(int cell, int heading) {
        int behind = cell - offsets[heading];
        int side = Headings.across(heading);
        int other = Headings.opposite(side);
        return 1 << heading
                | (signposts.isFloor(behind + offsets[side]) ? 0 : 1 << side | 1 << Headings.between(heading, side))
                | (signposts.isFloor(behind + offsets[other]) ? 0 : 1 << other | 1 << Headings.between(heading, other));
    }

    private void jumpStraight(int row, int column, int heading, long costSoFar) {
        int cell = row * grid.stride() + column;
        if (signposts.leads(cell, heading)) {
            int steps = signposts.stepsToJumpPoint(row, column, heading);
            found.add(cell + steps * offsets[heading]);
            legs.add(costSoFar + steps * OCTILE.unit());
        }
    }

    /** No diagonal cuts a corner, so none has a forced neighbour, and the cells where it branches need not be queued. */
    private void jumpDiagonally(int row, int column, int heading) {
        int vertical = Headings.vertical(heading);
        int horizontal = Headings.horizontal(heading);
        int from = row * grid.stride() + column;
        int steps = 0;
        for (int cell = from; signposts.leads(cell, heading); cell = from + steps * offsets[heading]) {
            steps += signposts.stepsToBranch(cell, heading);
            int branchRow = row + steps * Neighbourhood.rows(heading);
            int branchColumn = column + steps * Neighbourhood.columns(heading);
            jumpStraight(branchRow, branchColumn, vertical, steps * OCTILE.stepCost(heading));
            jumpStraight(branchRow, branchColumn, horizontal, steps * OCTILE.stepCost(heading));
        }
        search.work(steps);
    }
}
