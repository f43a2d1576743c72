package dev.keymaze.core;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.core.state.Replayer;
import java.util.List;

/**
 * A maze as a graph whose nodes are {@linkplain State states} and whose edges are {@linkplain Move moves}. Get it from
 * {@link Search#space()} or {@link Maze#space()}. It is not for plugins to extend.
 *
 * <p>A state is a cell and 64 bits. Where a state has more to remember than that, such as many items, some of its bits
 * are an id in a table that each search keeps. Then only a {@linkplain #fork fork} can work out moves, and its states
 * mean nothing to any other space. Apart from a fork's table, a space is immutable.
 */
public abstract class StateSpace {
    /** For the core's own implementation. */
    protected StateSpace() {}

    /**
     * Returns this space for one thread, able to work out moves whatever the map: with a table of its own if its states
     * need one, charged to this memory. A search's space is a fork already, and the fork of a fork is itself.
     */
    public abstract StateSpace fork(Memory memory);

    /** Returns how cells are numbered. */
    public final Grid grid() {
        return terrain().grid();
    }

    /** Returns the compiled cells. */
    public abstract Terrain terrain();

    /** Returns what holds for the whole map. */
    public abstract Facts facts();

    /** Returns the first state, with whatever the walkers pick up on their starts. */
    public abstract State start();

    /** Returns the cell that each walker starts on, in ascending order. */
    public abstract int[] starts();

    /** Returns the goal. */
    public abstract Goal goal();

    /** Returns the flags that the goal asks for. */
    public abstract long goalFlags();

    /** Returns the exit cells, blocked ones too, in ascending order. */
    public abstract int[] exits();

    /** Returns whether a cell is an exit. */
    public abstract boolean isExit(int cell);

    /** Returns whether a state has all the keys or items that the goal asks for, wherever the walker is. */
    public abstract boolean hasCollected(long flags);

    /** Returns whether a state meets the goal. */
    public abstract boolean isGoal(int cell, long flags);

    /** Returns whether a state meets the goal. */
    public final boolean isGoal(State state) {
        return isGoal(state.cell(), state.flags());
    }

    /** Returns the flags that are on in a state, as {@link Terrain#flags()} numbers them, and no other bits. */
    public abstract long flagsOn(long flags);

    /** Returns how many of an item, as {@link Items#names()} numbers it, the walkers hold in a state. */
    public abstract long held(long flags, int item);

    /** Returns a bit for each of the 64 {@linkplain Items marks} from {@code 64 * word} on, of which the map must have the first. */
    public abstract long marks(long flags, int word);

    /** Returns whether the item or the lock with this mark is taken, or open, in a state. */
    public final boolean isMarked(long flags, int mark) {
        return (marks(flags, mark / Long.SIZE) >>> mark & 1) != 0;
    }

    /** Returns whether a trade still applies in a state: it happens on every entry, or has not happened yet. */
    public final boolean isDue(Trade trade, long flags) {
        return trade.mark() == Trade.NO_MARK || !isMarked(flags, trade.mark());
    }

    /** Returns the cell of one of the walkers who do not have the move in a state. They are in ascending order. */
    public abstract int waiting(long flags, int index);

    /** Returns whether a walker who does not have the move stands on a cell in a state. */
    public abstract boolean isOccupied(int cell, long flags);

    /** Returns whether a move that begins in a state may enter a cell. */
    public abstract boolean admits(int cell, long flags);

    /** Returns the flags of a state after the walker enters a cell that {@linkplain #admits admits} it. */
    public abstract long flagsAfter(int cell, long flags);

    /**
     * Returns the flags at each cell of a legal route. On a map whose states need a table, this must be a fork.
     *
     * @throws IllegalArgumentException if the route is illegal
     */
    public final long[] flagsAlong(List<Position> route) {
        return Replayer.flagsAlong(CompiledSpace.of(this), Route.cellsOf(route, grid()));
    }

    /** Returns a new lister of moves, for one thread. A solver lists its moves by {@link Search#expand} instead. */
    public abstract Moves newMoves(Memory memory);

    /**
     * Returns whether the map's rules allow {@link #movesInto}. They do if it has one walker, and no items, slides, teleports,
     * functions, time or turns.
     */
    public abstract boolean canListMovesInto();

    /**
     * Returns the moves that end in a state, for a search that goes backwards. Each has the state that it <em>begins</em> in as
     * its {@link Move#to()}. No play need reach that state.
     *
     * @throws IllegalStateException unless the map {@link #canListMovesInto()}
     */
    public abstract List<Move> movesInto(State state);

    /** Returns the route through these cells. It keeps the array, so do not change that afterwards. */
    public final Route route(int[] cells) {
        return new Route(grid(), cells);
    }

    /**
     * Returns the route through a chain of states, with the cells that slides and teleports cross filled in.
     *
     * @param states the start, and then the state after each move
     */
    public abstract Route route(List<State> states);
}
