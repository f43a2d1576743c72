package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Jumps;
import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.collect.IntList;

/**
 * The cells that a cheapest route may use, and the sides on which each joins another.
 *
 * <p>Dead ends are peeled away. That is sound because a route that enters a dead end with no anchor in it (the start,
 * an exit, a jump or a useful key) comes back to the same cell no better off. The one exception is a start that gives more on entry than at the outset, so its neighbours are anchors too. Peeling takes doors with it, which can
 * make their keys useless in turn.
 */
final class Passages {
    /** The directions, by the index of their bit in a cell's sides. Opposites differ in the lowest bit. */
    static final Direction[] DIRECTIONS = {Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT};

    private static final int SIDES = 0b1111;
    private static final int ANCHOR = 0b1_0000;
    private static final int MARKED = 0b10_0000;

    /** A table with one bit for each set of sides. */
    private static final long THREE_SIDES_OR_MORE = 0b1110_1000_1000_0000L;

    /** The cells where a route may begin, end, jump or turn back to the start: anchors, whatever they hold. */
    final IntList fixedCells;

    private final Search search;
    private final Terrain terrain;
    private final int[] specialCells;
    private final byte[] cells;
    private final int[] offsets;
    private long usefulFlags;

    Passages(Search search) {
        StateSpace space = search.space();
        int stride = space.grid().stride();
        this.search = search;
        this.fixedCells = fixedCells(search);
        this.terrain = space.terrain();
        this.specialCells = terrain.specialCells();
        this.offsets = new int[] {-stride, stride, -1, 1};
        this.cells = search.bytes(space.grid().size());

        byte[] traits = terrain.copyOfTraits();
        traits[space.start().cell()] = Terrain.PLAIN; // It may be a door that never opens, but it can be left.
        for (int row = 1; row <= space.grid().rows(); row++) {
            join(traits, row * stride, stride);
            search.work(stride);
        }
        for (int cell : specialCells) {
            cells[cell] |= (byte) (terrain.sets(cell) == 0 ? 0 : ANCHOR);
        }
        // A fixed anchor is marked already, which tells it from a key that may yet prove useless.
        for (int i = 0; i < fixedCells.size(); i++) {
            cells[fixedCells.get(i)] |= ANCHOR | MARKED;
        }
        peelDeadEnds(stride);
        dropUselessKeys(space);
    }

    private static IntList fixedCells(Search search) {
        StateSpace space = search.space();
        IntList fixed = new IntList(search);
        int start = space.start().cell();
        fixed.add(start);
        if (!Bits.within(space.terrain().sets(start), space.start().flags())) {
            // Entering the start gives more than starting on it, so it can pay to step off and turn straight back.
            for (Direction direction : Passages.DIRECTIONS) {
                int neighbour = start + space.grid().offset(direction);
                if (space.terrain().trait(neighbour) != Terrain.BLOCKED) {
                    fixed.add(neighbour);
                }
            }
        }
        if (space.goal().needsExit()) {
            for (int exit : space.exits()) {
                fixed.add(exit);
            }
        }
        Jumps jumps = space.terrain().jumps();
        for (int jump = 0; jump < jumps.count(); jump++) {
            fixed.add(jumps.origin(jump));
        }
        for (int channel = 0; channel < jumps.channelCount(); channel++) {
            for (int i = 0; i < jumps.landingCount(channel); i++) {
                fixed.add(jumps.landing(channel, i));
            }
        }
        return fixed;
    }

    private void join(byte[] traits, int rowStart, int stride) {
        int left = 0;
        int here = 0; // Each row begins with the border.
        for (int cell = rowStart; cell < rowStart + stride; cell++) {
            int right = open(traits[cell + 1]);
            int sides = open(traits[cell - stride]) | open(traits[cell + stride]) << 1 | left << 2 | right << 3;
            cells[cell] = (byte) (sides & -here);
            left = here;
            here = right;
        }
    }

    /** Returns 1 for an open cell and 0 for a blocked one, with no branch to mispredict. */
    private static int open(byte trait) {
        return (Terrain.BLOCKED - trait) >>> 31;
    }

    private void peelDeadEnds(int stride) {
        for (int rowStart = stride; rowStart < cells.length; rowStart += stride) {
            for (int cell = rowStart; cell < rowStart + stride; cell++) {
                if (isSingleSide(cells[cell])) {
                    peel(cell);
                }
            }
            search.work(stride);
        }
    }

    private void peel(int deadEnd) {
        int cell = deadEnd;
        int sides = cells[cell];
        while (isSingleSide(sides)) {
            cells[cell] = 0;
            int heading = Integer.numberOfTrailingZeros(sides);
            cell += offsets[heading];
            sides = cells[cell] & ~backwards(heading);
        }
        cells[cell] = (byte) sides;
    }

    private void dropUselessKeys(StateSpace space) {
        for (boolean peeled = true; peeled; ) {
            usefulFlags = space.goalFlags();
            for (int cell : specialCells) {
                usefulFlags |= cells[cell] == 0 ? 0 : terrain.needs(cell);
            }
            usefulFlags &= ~space.start().flags();
            peeled = false;
            for (int cell : specialCells) {
                if ((cells[cell] & (ANCHOR | MARKED)) == ANCHOR && (terrain.sets(cell) & usefulFlags) == 0) {
                    cells[cell] &= ~ANCHOR;
                    peel(cell);
                    peeled = true;
                }
            }
            search.work(specialCells.length);
        }
    }

    /** Returns whether this is one side and no mark: the bits 1, 2, 4 and 8 of the constant say so. */
    private static boolean isSingleSide(int sides) {
        return (0b1_0001_0110L >>> sides & 1) != 0;
    }

    private static int backwards(int heading) {
        return 1 << (heading ^ 1);
    }

    /** Returns the flags that the goal or a remaining door asks for, and that the walker does not start with. */
    long usefulFlags() {
        return usefulFlags;
    }

    int[] specialCells() {
        return specialCells;
    }

    boolean remains(int cell) {
        return cells[cell] != 0;
    }

    /** Makes corridors end at a cell. */
    void mark(int cell) {
        cells[cell] |= MARKED;
    }

    boolean isMarked(int cell) {
        return (cells[cell] & MARKED) != 0;
    }

    IntList forks() {
        IntList forks = new IntList(search);
        for (int cell = 0; cell < cells.length; cell++) {
            if (isFork(cell)) {
                forks.add(cell);
            }
        }
        search.work(cells.length);
        return forks;
    }

    /** Counts the cells where three or four passages meet, marked or not. */
    int countCrossings() {
        int crossings = 0;
        for (byte cell : cells) {
            crossings += (int) (THREE_SIDES_OR_MORE >>> (cell & SIDES) & 1);
        }
        search.work(cells.length);
        return crossings;
    }

    /** Returns whether three or four passages meet at a cell that is not marked. */
    boolean isFork(int cell) {
        return (THREE_SIDES_OR_MORE >>> cells[cell] & 1) != 0;
    }

    /** Returns a bit for each {@linkplain #DIRECTIONS direction} in which a passage leaves a cell. */
    int sides(int cell) {
        return cells[cell] & SIDES;
    }

    int neighbour(int cell, int heading) {
        return cell + offsets[heading];
    }

    /** Walks the corridor that leaves a cell on a heading, adding each cell entered, and returns the last. */
    int follow(int from, int firstHeading, IntList entered) {
        int cell = from;
        int sides = 1 << firstHeading;
        while (isSingleSide(sides)) {
            int heading = Integer.numberOfTrailingZeros(sides);
            cell += offsets[heading];
            entered.add(cell);
            sides = cells[cell] & ~backwards(heading);
        }
        return cell;
    }
}
