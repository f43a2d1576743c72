package dev.keymaze.core.analysis;

import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * The cells that a cheapest route may use, and the sides on which each joins another. It keeps its <em>anchors</em>:
 * the {@link FixedCells}, and the special cells that are {@linkplain LegGraph.Keep kept}. What no way between those
 * needs goes by {@link Peeling}.
 */
final class Passages {
    // A cell's role.
    private static final byte GONE = 0;
    private static final byte FLOOR = 1;
    private static final byte ANCHOR = 2;
    private static final byte MARKED = 3;

    /** The lowest bit of each byte, for working on eight cells at a time. */
    private static final long ONES = 0x0101010101010101L;

    final StateSpace space;
    final Terrain terrain;
    final LegGraph.Keep keep;

    /** The flags that never go off and that the walker does not start with. */
    final long flagsToGain;

    /** Those of them that may be of use. */
    final long usefulFlags;

    final int[] specialCells;
    final IntList fixedCells;

    /** Whether every step costs what it would on plain floor. */
    final boolean hasPlainCosts;

    /** Whether no rule makes a step differ from the step back. */
    final boolean isTwoWay;

    private final Memory memory;
    private final byte[] roles;
    private final byte[] sides;
    private final int[] offsets;
    private final Neighbourhood moves;

    Passages(StateSpace space, LegGraph.Keep keep, int[] alsoFixed, Memory memory) {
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
        this.isTwoWay = !space.facts().hasOneWays() && !space.facts().hasStepRules();
        this.offsets = space.grid().offsets();
        this.sides = memory.bytes(space.grid().size() + 2 * Long.BYTES);
        this.roles = openCells();
        IntList loose = joinStraight();
        joinDiagonally();
        this.fixedCells = FixedCells.of(this, alsoFixed, memory);
        for (int cell : specialCells) {
            if (keep == LegGraph.Keep.EVERY_SPECIAL_CELL || (terrain.sets(cell) != 0 && remains(cell))) {
                roles[cell] = ANCHOR;
            }
        }
        // A fixed anchor is marked already, which tells it from a key that may yet prove useless.
        for (int i = 0; i < fixedCells.size(); i++) {
            mark(fixedCells.get(i));
        }
        Peeling peeling = new Peeling(this, loose, memory);
        this.usefulFlags = keep == LegGraph.Keep.USEFUL_KEYS ? peeling.dropUselessKeys() : flagsToGain;
    }

    private static ByteBuffer inWords(byte[] cells) {
        return ByteBuffer.wrap(cells).order(ByteOrder.LITTLE_ENDIAN);
    }

    private byte[] openCells() {
        memory.charge(sides.length);
        byte[] cells = Arrays.copyOf(terrain.copyOfTraits(), sides.length);
        ByteBuffer words = inWords(cells);
        for (int cell = 0; cell < space.grid().size(); cell += Long.BYTES) {
            long traits = words.getLong(cell);
            words.putLong(cell, (traits | traits >> 1) & ONES);
        }
        for (int start : space.starts()) {
            cells[start] = FLOOR; // It may be a door that never opens, but it can be left.
        }
        return cells;
    }

    /** Joins open cells that lie side by side, and returns the dead ends and the corners with an open inner cell. */
    private IntList joinStraight() {
        int stride = space.grid().stride();
        ByteBuffer open = inWords(roles);
        ByteBuffer joined = inWords(sides);
        IntList loose = new IntList(memory);
        for (int cell = stride + 1, end = space.grid().size() - stride; cell < end; cell += Long.BYTES) {
            long here = open.getLong(cell);
            long up = open.getLong(cell - stride);
            long down = open.getLong(cell + stride);
            long left = open.getLong(cell - 1);
            long right = open.getLong(cell + 1);
            joined.putLong(cell, (up | down << 1 | left << 2 | right << 3) & (here << 4) - here);
            long inner = up & (left & open.getLong(cell - stride - 1) | right & open.getLong(cell - stride + 1))
                    | down & (left & open.getLong(cell + stride - 1) | right & open.getLong(cell + stride + 1));
            long bent = (up | down) & (left | right);
            long straight = up & down | left & right;
            for (long rest = here & ~straight & (inner | ~bent); rest != 0; rest &= rest - 1) {
                loose.add(cell + Bits.first(rest) / Byte.SIZE);
            }
        }
        memory.work(space.grid().size());
        return loose;
    }

    /** Two cells join if a step may go between them either way. Between cells of floor it may then go both ways. */
    private void joinDiagonally() {
        for (int cell = 0; moves != Neighbourhood.FOUR && cell < space.grid().size(); cell++) {
            int steps = remains(cell) ? terrain.steps(cell) : 0;
            for (int rest = steps & -1 << Neighbourhood.FIRST_DIAGONAL; rest != 0; rest &= rest - 1) {
                int heading = Integer.numberOfTrailingZeros(rest);
                sides[cell] |= (byte) (1 << heading);
                sides[neighbour(cell, heading)] |= (byte) (1 << (heading ^ 1));
            }
            memory.work(1);
        }
    }

    boolean remains(int cell) {
        return roles[cell] != GONE;
    }

    /** Returns whether a cell remains, and is neither an anchor nor marked. */
    boolean isFloor(int cell) {
        return roles[cell] == FLOOR;
    }

    /** Returns whether a cell is an anchor only for the key that it holds. */
    boolean mayLoosen(int cell) {
        return roles[cell] == ANCHOR;
    }

    void loosen(int cell) {
        roles[cell] = FLOOR;
    }

    /** Makes corridors and regions end at a cell. */
    void mark(int cell) {
        roles[cell] = MARKED;
    }

    boolean isMarked(int cell) {
        return roles[cell] == MARKED;
    }

    /** Takes a cell out. Those that it joined must be {@linkplain #setSides told}. */
    void remove(int cell) {
        roles[cell] = GONE;
        sides[cell] = 0;
    }

    /** Returns a bit for each heading on which a passage leaves a cell. */
    int sides(int cell) {
        return Byte.toUnsignedInt(sides[cell]);
    }

    void setSides(int cell, int left) {
        sides[cell] = (byte) left;
    }

    /** Returns a cell's sides, less the one by which a step on this heading came in. */
    int onwardSides(int cell, int heading) {
        return sides(cell) & ~(1 << (heading ^ 1));
    }

    /** Returns whether a cell is floor, and some of its sides are exactly one. */
    boolean leadsOneWay(int cell, int onward) {
        return (onward & (onward - 1)) == 0 && onward != 0 && isFloor(cell);
    }

    /** Returns whether three or more passages meet at a cell of floor. */
    boolean isFork(int cell) {
        int butOne = sides(cell) & (sides(cell) - 1);
        return (butOne & (butOne - 1)) != 0 && isFloor(cell);
    }

    /** Returns the forks, or at least so many of them. It counts the sides of eight cells at a time, and adding 5 carries from 3 up. */
    IntList firstForks(int most) {
        IntList forks = new IntList(memory);
        ByteBuffer words = inWords(sides);
        for (int first = 0; first < space.grid().size() && forks.size() < most; first += Long.BYTES) {
            long word = words.getLong(first);
            long inPairs = word - (word >>> 1 & 0x55 * ONES);
            long inFours = (inPairs & 0x33 * ONES) + (inPairs >>> 2 & 0x33 * ONES);
            long counts = (inFours + (inFours >>> 4)) & 0x0F * ONES;
            for (long rest = (counts + 5 * ONES) & 8 * ONES; rest != 0; rest &= rest - 1) {
                int cell = first + Bits.first(rest) / Byte.SIZE;
                if (isFloor(cell)) {
                    forks.add(cell);
                }
            }
        }
        memory.work(sides.length / Long.BYTES);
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
