package dev.keymaze.core;

import dev.keymaze.core.cell.Flag;
import java.util.List;

/**
 * A maze's cells, compiled to plain data for heuristics and reductions to read. Cells are numbered by the {@link Grid},
 * and flags are bits of a {@code long}. To list the moves of a state, use {@link Search#expand} instead.
 *
 * <p>Immutable. It is not for plugins to extend.
 */
public abstract class Terrain {
    /** The {@linkplain #trait trait} of a cell that is never entered. The border is blocked. */
    public static final byte BLOCKED = 0;
    /** The trait of a cell that costs 1 and has no other rule. */
    public static final byte PLAIN = 1;
    /** The trait of a cell that has another cost and no other rule. */
    public static final byte WEIGHTED = 2;
    /**
     * The trait of a cell with conditions, effects, jumps or rules for the steps into and out of it. On a map with time or
     * turns, every cell that is not blocked has it.
     */
    public static final byte SPECIAL = 3;

    /** For the core's compiler. */
    protected Terrain() {}

    /** Returns how cells are numbered. */
    public abstract Grid grid();

    /** Returns the steps that walkers take. */
    public abstract Neighbourhood neighbourhood();

    /** Returns the number of walkers. */
    public abstract int walkers();

    /** Returns the jumps and teleports. */
    public abstract Jumps jumps();

    /** Returns the items and locks. */
    public abstract Items items();

    /** Returns the flags: element {@code i} is bit {@code 1L << i} of {@link StateSpace#flagsOn}. */
    public abstract List<Flag> flags();

    /** Returns the bits of the keys. */
    public abstract long keyFlags();

    /** Returns the names of the keys among some flags. */
    public abstract List<String> keyNames(long bits);

    /** Returns {@link #BLOCKED}, {@link #PLAIN}, {@link #WEIGHTED} or {@link #SPECIAL}. */
    public abstract byte trait(int cell);

    /** Returns the cells that have more rules than a cost, blocked ones too, in ascending order. */
    public abstract int[] specialCells();

    /**
     * Returns a bit for each {@linkplain Neighbourhood heading} on which a step may leave a cell in some state. What
     * is left to the state is whether the next cell admits the walker, and whether a thin door is open.
     */
    public abstract int steps(int cell);

    /** Returns the least that a step into a cell costs, as a multiple of what it would on plain floor. */
    public abstract int stepCost(int cell);

    /** Returns the least that a step from a cell on a {@linkplain Neighbourhood heading} costs, in the neighbourhood's unit. */
    public abstract long stepCost(int from, int heading);

    /** Returns flags that must all be on to enter a cell. Unless the map is {@linkplain Facts#monotone() monotone}, there may be other conditions. */
    public abstract long needs(int cell);

    /** Returns flags that must all be off to enter a cell. */
    public abstract long forbids(int cell);

    /** Returns all the flags that a cell's conditions, thin doors, cost and functions go by. */
    public abstract long tests(int cell);

    /** Returns the flags that entering a cell turns on for certain. */
    public abstract long sets(int cell);

    /** Returns the flags that entering a cell may turn on, in any way. */
    public abstract long mayTurnOn(int cell);

    /** Returns the flags that entering a cell may turn off. */
    public abstract long mayTurnOff(int cell);

    /** Returns what entering a cell does with items. */
    public abstract List<Trade> trades(int cell);
}
