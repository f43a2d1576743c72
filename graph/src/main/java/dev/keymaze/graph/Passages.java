package dev.keymaze.graph;

import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.terrain.CompiledTerrain;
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
    private static final byte TERMINAL = 3;

    final StateSpace space;
    final CompiledTerrain terrain;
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

    final boolean hasLongMoves;

    private final Memory memory;
    private final byte[] roles;
    private final byte[] sides;
    private final int[] offsets;
    private final Neighbourhood moves;

    Passages(StateSpace space, LegGraph.Keep keep, int[] alsoFixed, Memory memory) {
        this.space = space;
        this.terrain = CompiledTerrain.of(space);
        this.hasLongMoves = space.facts().hasLongMoves();
        this.keep = keep;
        // With keys alone only timers are unstable, whatever else the bits of a wide state stand for.
        long unstable = keep == LegGraph.Keep.USEFUL_KEYS
                ? terrain.flagTable().timed()
                : space.facts().unstableFlags();
        this.flagsToGain = ~unstable & ~space.flagsOn(space.start().flags());
        this.memory = memory;
        this.specialCells = terrain.specialCells();
        this.moves = terrain.neighbourhood();
        this.hasPlainCosts = !space.facts().has(RuleKind.COSTS);
        this.isTwoWay = !space.facts().has(RuleKind.ONE_WAYS) && !space.facts().has(RuleKind.STEP_RULES);
        this.offsets = space.grid().offsets();
        this.sides = memory.bytes(space.grid().size() + WordScans.SLACK);
        this.roles = WordScans.openCells(terrain, memory);
        for (int start : space.starts()) {
            roles[start] = FLOOR; // It may be a door that never opens, but it can be left.
        }
        IntList loose = WordScans.joinStraight(roles, sides, space.grid(), memory);
        joinDiagonally();
        this.fixedCells = FixedCells.of(this, alsoFixed, memory);
        for (int cell : specialCells) {
            if (keep == LegGraph.Keep.EVERY_SPECIAL_CELL || (terrain.sets(cell) != 0 && remains(cell))) {
                roles[cell] = ANCHOR;
            }
        }
        // A fixed anchor is a terminal already, which tells it from a key that may yet prove useless.
        for (int i = 0; i < fixedCells.size(); i++) {
            makeTerminal(fixedCells.get(i));
        }
        Peeling peeling = new Peeling(this, loose, memory);
        // Where modes count, even a dead end may be a place to hide or to turn in, so any door may be of use.
        this.usefulFlags = keep == LegGraph.Keep.USEFUL_KEYS && !space.facts().hasModes()
                ? peeling.dropUselessKeys()
                : flagsToGain;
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

    /** Returns whether a cell remains, and is neither an anchor nor a terminal. */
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
    void makeTerminal(int cell) {
        roles[cell] = TERMINAL;
    }

    boolean isTerminal(int cell) {
        return roles[cell] == TERMINAL;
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

    /** Returns the forks, given how many cells are terminals: all, or at least so many. */
    IntList firstForks(int most, int terminals) {
        IntList candidates = WordScans.withManySides(sides, most + terminals, memory);
        IntList forks = new IntList(memory);
        for (int i = 0; i < candidates.size(); i++) {
            if (isFloor(candidates.get(i))) {
                forks.add(candidates.get(i));
            }
        }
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
