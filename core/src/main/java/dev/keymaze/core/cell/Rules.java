package dev.keymaze.core.cell;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * What a {@link CellType} may say about its cell. Every method returns this object, for chaining.
 *
 * <p>A cell can be entered if every condition of every feature in it holds in the state before the move. Then flags
 * are set, then flipped, then {@linkplain #change changed}. Prefer the rules that are plain data to
 * {@link #allowIf} and {@link #change}: solvers cannot see into a function, so they must assume less.
 */
public interface Rules {
    /** The most that one step or jump may cost. */
    int MAX_COST = 1_000_000;

    /** The cell is never entered. */
    Rules block();

    /** The cell that many rows down and columns right is never entered, whatever it holds. */
    Rules block(int rows, int columns);

    /** A step into the cell costs this much. If no feature states a cost it is 1; if several do, the highest. */
    Rules cost(int cost);

    /** The cell is entered only while the flag is on. A flag that nothing on the map turns on is always off. */
    Rules require(Flag flag);

    /** The cell is entered only while the flag is off. */
    Rules forbid(Flag flag);

    /** Entering the cell turns the flag on, and so does starting on it. */
    Rules pickUp(Flag flag);

    /** Entering the cell turns the flag on. */
    Rules set(Flag flag);

    /** Entering the cell flips the flag. */
    Rules flip(Flag flag);

    /** No step leaves the cell in this direction. Jumps still do. */
    Rules forbidStepOut(Direction direction);

    /**
     * A step into the cell carries on, as part of the same move, if the walker could take the next step. A move that
     * would never end cannot be made, and a map is invalid if two features of one cell turn differently.
     *
     * @param turn gives the direction to go on in, from the direction of the step that came in
     */
    Rules carryOn(UnaryOperator<Direction> turn);

    /**
     * Offers a jump from the cell to any other that {@linkplain #landFrom lands from} the channel. The target's
     * conditions and effects apply; its step cost does not.
     */
    Rules jumpTo(String channel, int cost);

    /** Jumps on the channel may end on the cell. */
    Rules landFrom(String channel);

    /** Offers a jump to the cell that many rows down and columns right, over whatever lies between. */
    Rules jumpBy(int rows, int columns, int cost);

    /** The cell is entered only if {@code condition}, which must be a pure function, holds before the move. */
    Rules allowIf(Predicate<Flags> condition);

    /**
     * Entering the cell changes the flags by {@code effect}, which must be a pure function.
     *
     * @param turnedOn the flags that the effect may turn on
     */
    Rules change(UnaryOperator<Flags> effect, Flag... turnedOn);
}
