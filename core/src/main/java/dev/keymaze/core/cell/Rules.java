package dev.keymaze.core.cell;

import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * What a {@link CellType} may say about its cell. Every method returns this object, for chaining, and
 * throws {@link IllegalStateException} once {@link CellType#define} has returned.
 *
 * <p>A cell can be entered if every condition of every feature in it holds in the state before the move. Then flags
 * are set, then flipped, then {@linkplain #change changed}. Solvers learn which flags a
 * function goes by, and which it changes, by trying it with every answer to its questions.
 */
public interface Rules {
    /** The most that one step or jump may cost. */
    int MAX_COST = 1_000_000;

    /** The most of an item that one cell may give or ask for. */
    int MAX_COUNT = 1_000_000;

    /** As the count that a cell needs or spends: as many as all the map's items of that name give. */
    int ALL = Integer.MIN_VALUE;

    /** The most moves for which {@link #setFor} can turn a flag on. */
    int MAX_MOVES = 1000;

    /** The cell is never entered. */
    Rules block();

    /** The cell that many rows down and columns right is never entered, whatever it holds. */
    Rules block(int rows, int columns);

    /** No cell in a line from this one is entered, as far as the first that {@linkplain #block() blocks itself}, as a wall does. */
    Rules blockLine(Direction direction);

    /**
     * The cell is unsafe, and so cannot be entered, at each tick whose letter in the pattern is {@code x}; the other
     * letter is {@code .}. The pattern is read one letter a tick from tick 0, and repeats for ever.
     */
    Rules unsafeWhen(String pattern);

    /** As {@link #watch(String, int, String, boolean)}, for a watcher that stays in this cell. */
    default Rules watch(String looks, int range) {
        return watch(looks, range, "", false);
    }

    /**
     * A watcher begins in this cell. The cell that it is in is unsafe, and so are {@code range} more in the direction
     * that it looks, up to the first that {@linkplain #block() blocks itself}. Both texts are read like the pattern of
     * {@link #unsafeWhen}, and have the letters {@code U D L R}, and {@code .} for none of them.
     *
     * @param looks where it looks, or empty for all four ways at once
     * @param path the steps that it takes, or empty if it stays. They must end where they began and cross no wall, except
     *     that a path of one letter goes on as far as a wall or the edge of the map.
     * @param wraps whether that one letter then leads onto the far end of the same stretch of cells, and not back
     */
    Rules watch(String looks, int range, String path, boolean wraps);

    /** No step crosses this side of the cell, in or out, and no diagonal one passes either end of that side. */
    Rules blockSide(Direction side);

    /** A step crosses this side of the cell, in or out, only while the flag is on. No diagonal one passes either end of it. */
    Rules requireAtSide(Direction side, Flag flag);

    /** A step into the cell costs this much. If no feature states a cost it is 1; if several do, the highest. */
    Rules cost(int cost);

    /** As {@link #cost(int)}, but the cost stated is {@code costWithFlag} while the flag is on before the step. */
    Rules cost(int cost, Flag flag, int costWithFlag);

    /** A step out of the cell in this direction costs this much, whatever the cell that it enters. Of several, the highest counts. */
    Rules costOut(Direction direction, int cost);

    /** The cell is entered only while the flag is on. A flag that nothing on the map turns on is always off. */
    Rules require(Flag flag);

    /** The cell is entered only while the flag is off. */
    Rules forbid(Flag flag);

    /** Entering the cell turns the flag on, and so does starting on it. */
    Rules pickUp(Flag flag);

    /** Entering the cell turns the flag on. */
    Rules set(Flag flag);

    /**
     * Entering the cell turns the flag on for the next so many moves, afresh each time. No other kind of rule may change
     * that flag, and no goal asks for it.
     */
    Rules setFor(Flag flag, int moves);

    /** Entering the cell flips the flag. */
    Rules flip(Flag flag);

    /** The first entry adds this many of an item to what the walker holds, and so does starting on the cell. */
    default Rules gain(String item, int count) {
        return gain(item, count, "");
    }

    /** As {@link #gain(String, int)}, but once for all the cells that give this item in this group, unless that is empty. */
    Rules gain(String item, int count, String group);

    /** The cell is entered only while holding this many of an item. */
    Rules need(String item, int count);

    /** The first entry needs this many of an item, and spends them. Where a cell spends several times, it needs the sum. */
    default Rules spend(String item, int count) {
        return spend(item, count, "");
    }

    /** As {@link #spend(String, int)}, but once for all the cells that spend this item in this group, unless that is empty. */
    Rules spend(String item, int count, String group);

    /** Every entry needs this many of an item, and spends them. */
    Rules spendEachTime(String item, int count);

    /** No step leaves the cell in this direction, nor diagonally towards it. Jumps still do. */
    Rules forbidStepOut(Direction direction);

    /**
     * A step into the cell carries on, as part of the same move, if the walker could take the next step. A move that
     * would never end cannot be made, a diagonal step does not carry on, and a map is invalid if two features of one cell turn differently.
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

    /**
     * A step into the cell goes on, at no cost, to the one other cell that {@linkplain #receiveTeleports receives} the
     * channel, if that can be entered. Either way the move ends there. A map is invalid without exactly one such cell.
     */
    Rules teleportTo(String channel);

    /** Teleports on the channel end on the cell. */
    Rules receiveTeleports(String channel);

    /** The cell is entered only if {@code condition}, which must be a pure function, holds before the move. */
    Rules allowIf(Predicate<Flags> condition);

    /**
     * Entering the cell changes the flags by {@code effect}, which must be a pure function.
     *
     * @param turnedOn the flags that the effect may turn on
     */
    Rules change(UnaryOperator<Flags> effect, Flag... turnedOn);

    /**
     * As {@link #change(UnaryOperator, Flag...)}, with a promise to turn off no flags but these. A function that asks
     * about more than a dozen flags has too many cases to try, and without this promise it is taken to change them all.
     */
    Rules change(UnaryOperator<Flags> effect, Set<Flag> turnedOn, Set<Flag> turnedOff);
}
