package dev.keymaze.core.analysis;

import dev.keymaze.core.Jumps;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Teleports;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.function.IntToLongFunction;

/**
 * The cells that a cheapest route may use, and the sides on which each joins another.
 *
 * <p>Dead ends with no anchor in them are peeled away, since a route that enters one comes back no better off. The
 * anchors are the start, the exits, the ends of jumps and teleports, and the special cells that are {@linkplain LegGraph.Keep kept}.
 * Where only useful keys are kept, peeling takes doors with it, which can make their keys useless in turn.
 */
final class Passages {
    private static final int SIDES = 0xFF;
    private static final int ANCHOR = 0x100;
    private static final int MARKED = 0x200;

    // What each set of sides makes of a cell with no mark. One look-up is quicker than the branches that it saves.
    private static final byte DEAD_END = 1;
    private static final byte FORK = 3;
    private static final byte[] SHAPES = new byte[2 * MARKED];

    static {
        for (int sides = 0; sides <= SIDES; sides++) {
            SHAPES[sides] = (byte) Math.min(FORK, Integer.bitCount(sides));
        }
    }

    final StateSpace space;
    final Terrain terrain;
    final LegGraph.Keep keep;

    /** The flags that never go off and that the walker does not start with. */
    final long flagsToGain;

    final int[] specialCells;

    /** The cells where a route may begin, end, jump or turn back: anchors, whatever they hold. */
    final IntList fixedCells;

    /** Whether every step costs what it would on plain floor. */
    final boolean hasPlainCosts;

    private final Memory memory;
    private final short[] cells;
    private final int[] offsets;
    private final Neighbourhood moves;
    private long usefulFlags;

    Passages(StateSpace space, LegGraph.Keep keep, int[] alsoFixed, Memory memory) {
        int stride = space.grid().stride();
        this.space = space;
        this.terrain = space.terrain();
        this.keep = keep;
        // With keys alone, no flag is unstable but those whose bits a team's states use for its walkers.
        long unstable = keep == LegGraph.Keep.USEFUL_KEYS ? 0 : space.facts().unstableFlags();
        this.flagsToGain = ~unstable & ~space.flagsOn(space.start().flags());
        this.memory = memory;
        this.specialCells = terrain.specialCells();
        this.moves = terrain.neighbourhood();
        this.hasPlainCosts = space.facts().minCellCost() == 1 && space.facts().maxMoveCost() < 2 * moves.unit();
        this.offsets = space.grid().offsets();
        memory.charge((long) Short.BYTES * space.grid().size());
        this.cells = new short[space.grid().size() + 1];
        join(stride);
        this.fixedCells = fixedCells();
        for (int cell : alsoFixed) {
            fixedCells.add(cell);
        }
        for (int cell : specialCells) {
            cells[cell] |= (short) (keep == LegGraph.Keep.USEFUL_KEYS && terrain.sets(cell) == 0 ? 0 : ANCHOR);
        }
        // A fixed anchor is marked already, which tells it from a key that may yet prove useless.
        for (int i = 0; i < fixedCells.size(); i++) {
            cells[fixedCells.get(i)] |= ANCHOR | MARKED;
        }
        peelDeadEnds(stride);
        usefulFlags = flagsToGain;
        if (keep == LegGraph.Keep.USEFUL_KEYS) {
            dropUselessKeys();
        }
    }

    /** Two cells join if a step may go between them either way. Between cells of floor it may then go both ways. */
    private void join(int stride) {
        byte[] traits = terrain.copyOfTraits();
        for (int start : space.starts()) {
            traits[start] = Terrain.PLAIN; // It may be a door that never opens, but it can be left.
        }
        for (int row = 1; row <= space.grid().rows(); row++) {
            joinStraight(traits, row * stride, stride);
            memory.work(stride);
        }
        for (int cell = stride; moves != Neighbourhood.FOUR && cell < traits.length - stride; cell++) {
            joinDiagonally(cell, traits[cell] == Terrain.BLOCKED ? 0 : terrain.steps(cell));
            memory.work(1);
        }
    }

    private void joinDiagonally(int cell, int steps) {
        for (int rest = steps & -1 << Neighbourhood.FIRST_DIAGONAL; rest != 0; rest &= rest - 1) {
            int heading = Integer.numberOfTrailingZeros(rest);
            cells[cell] |= (short) (1 << heading);
            cells[neighbour(cell, heading)] |= (short) (1 << (heading ^ 1));
        }
    }

    private void joinStraight(byte[] traits, int rowStart, int stride) {
        int left = 0;
        int here = 0; // Each row begins with the border.
        for (int cell = rowStart; cell < rowStart + stride; cell++) {
            int right = open(traits[cell + 1]);
            int sides = open(traits[cell - stride]) | open(traits[cell + stride]) << 1 | left << 2 | right << 3;
            cells[cell] = (short) (sides & -here);
            left = here;
            here = right;
        }
    }

    /** Returns 1 for an open cell and 0 for a blocked one, with no branch to mispredict. */
    private static int open(byte trait) {
        return (Terrain.BLOCKED - trait) >>> 31;
    }

    private IntList fixedCells() {
        IntList fixed = new IntList(memory);
        for (int start : space.starts()) {
            // If entering a start gives more than starting on it, it can pay to step off and turn straight back.
            fix(start, !Bits.within(terrain.sets(start), space.start().flags()), fixed);
        }
        Teleports teleports = terrain.teleports();
        for (int teleport = 0; teleport < teleports.count(); teleport++) {
            // So it can for one who stands on a teleport.
            fix(teleports.origin(teleport), true, fixed);
            fixed.add(teleports.landing(teleport));
        }
        for (int cell : space.facts().hasStepRules() ? specialCells : new int[0]) {
            // Each step that such a rule may bear on is then an edge of its own.
            fix(cell, true, fixed);
        }
        if (space.goal().needsExit()) {
            for (int exit : space.exits()) {
                fixed.add(exit);
            }
        }
        Jumps jumps = terrain.jumps();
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

    private void fix(int cell, boolean withNeighbours, IntList fixed) {
        fixed.add(cell);
        for (int heading : Bits.indices(withNeighbours ? sides(cell) : 0)) {
            fixed.add(neighbour(cell, heading));
        }
    }

    private void peelDeadEnds(int stride) {
        for (int rowStart = stride; rowStart + stride < cells.length; rowStart += stride) {
            for (int cell = rowStart; cell < rowStart + stride; cell++) {
                if (isSingleSide(cells[cell])) {
                    peel(cell);
                }
            }
            memory.work(stride);
        }
    }

    private void peel(int deadEnd) {
        int cell = deadEnd;
        int sides = cells[cell];
        while (isSingleSide(sides)) {
            cells[cell] = 0;
            int heading = Integer.numberOfTrailingZeros(sides);
            cell += offsets[heading];
            sides = onwardSides(cell, heading);
        }
        cells[cell] = (short) sides;
    }

    private void dropUselessKeys() {
        for (boolean peeled = true; peeled; ) {
            usefulFlags = space.goalFlags();
            for (int cell : specialCells) {
                usefulFlags |= cells[cell] == 0 ? 0 : terrain.needs(cell);
            }
            usefulFlags &= flagsToGain;
            peeled = false;
            for (int cell : specialCells) {
                if ((cells[cell] & (ANCHOR | MARKED)) == ANCHOR && (terrain.sets(cell) & usefulFlags) == 0) {
                    cells[cell] &= ~ANCHOR;
                    peel(cell);
                    peeled = true;
                }
            }
            memory.work(specialCells.length);
        }
    }

    /** Returns whether this is one side and no mark.  */
    static boolean isSingleSide(int sides) {
        return SHAPES[sides] == DEAD_END;
    }

    /** Returns a cell's marks and sides, less the side by which a step on this heading came in. */
    int onwardSides(int cell, int heading) {
        return cells[cell] & ~(1 << (heading ^ 1));
    }

    /** Returns the flags that never go off, that the walker does not start with, and that may be of use. */
    long usefulFlags() {
        return usefulFlags;
    }

    boolean remains(int cell) {
        return cells[cell] != 0;
    }

    /** Makes corridors and regions end at a cell. */
    void mark(int cell) {
        cells[cell] |= MARKED;
    }

    /** Returns whether a cell remains and is not marked. */
    boolean isFloor(int cell) {
        return (char) (cells[cell] - 1) < SIDES;
    }

    /** Returns whether three or more passages meet at a cell that is not marked. */
    boolean isFork(int cell) {
        return SHAPES[cells[cell]] == FORK;
    }

    /** Returns a bit for each heading on which a passage leaves a cell. */
    int sides(int cell) {
        return cells[cell] & SIDES;
    }

    boolean isMarked(int cell) {
        return (cells[cell] & MARKED) != 0;
    }

    /** Returns the first forks, up to so many. */
    IntList firstForks(int most) {
        IntList forks = new IntList(memory);
        for (int cell = 0; cell < cells.length; cell++) {
            if (isFork(cell)) {
                forks.add(cell);
                if (forks.size() == most) {
                    break;
                }
            }
        }
        memory.work(cells.length / 4);
        return forks;
    }

    int neighbour(int cell, int heading) {
        return cell + offsets[heading];
    }

    /** Adds the cells entered on a way over floor to a goal, given what a sweep whose steps all cost 1 paid for each. */
    void descend(int goal, IntToLongFunction costOf, IntList entered) {
        int start = entered.size();
        int cell = goal;
        for (long cost = costOf.applyAsLong(goal); cost > 0; cost--) {
            entered.add(cell);
            for (int rest = sides(cell); rest != 0; rest &= rest - 1) {
                int previous = neighbour(cell, Bits.first(rest));
                if (isFloor(previous) && costOf.applyAsLong(previous) == cost - 1) {
                    cell = previous;
                    break;
                }
            }
        }
        entered.reverseFrom(start);
    }

    /** Returns the least that a step from a cell on a heading costs. */
    long stepCost(int from, int heading) {
        return hasPlainCosts ? moves.stepCost(heading) : terrain.stepCost(from, heading);
    }
}
