package dev.keymaze.core.state;

import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.state.StateLayout.Variable;
import dev.keymaze.core.terrain.CompiledTerrain;
import dev.keymaze.core.terrain.Dangers;

/**
 * The <em>mode</em> of a state: its tick, its timers and its facing. A move changes the mode in a way that no key or item
 * bears on, so a cell and a mode together are a <em>place</em> in a directed graph, on which keys work as they do on a grid.
 *
 * <p>Each method takes and returns the flags of a state. Those in which all but the mode is as at the start stand for a mode
 * alone.
 */
public final class Modes {
    private final CompiledTerrain terrain;
    private final StateLayout layout;
    private final Dangers dangers;
    private final long timedFlags;

    /** A row with the bits of all that belongs to the mode. */
    private final long[] mask;

    Modes(CompiledTerrain terrain, StateLayout layout) {
        this.terrain = terrain;
        this.layout = layout;
        this.dangers = terrain.dangers();
        this.timedFlags = terrain.flagTable().timed();
        this.mask = layout.newRow();
        layout.flags.set(mask, timedFlags);
        layout.tick.set(mask, layout.tick.mask());
        layout.facing.set(mask, layout.facing.mask());
        for (Variable timer : layout.timers) {
            timer.set(mask, timer.mask());
        }
    }

    /** Returns a state with the mode of another. */
    public long withModeOf(long other, long state) {
        return layout.mixed(mask, other, state);
    }

    /** Returns a state's tick, which goes back to 0 after each period. */
    public int tick(long state) {
        return (int) layout.get(state, layout.tick);
    }

    /** Returns a state with another tick within the period. */
    public long atTick(long state, int tick) {
        return layout.with(state, layout.tick, tick);
    }

    /** Returns the heading of a state's last step, or -1 if there was none or turns are free. */
    int facing(long state) {
        return (int) layout.get(state, layout.facing) - 1;
    }

    /** Returns a state whose next step pays for no turn. */
    public long facingNowhere(long state) {
        return layout.with(state, layout.facing, 0);
    }

    /** Returns for how many more moves the timer with this index runs. Timers are in the order of their flags. */
    int movesLeft(long state, int timer) {
        return (int) layout.get(state, layout.timers[timer]);
    }

    /** Returns whether any timer is running. */
    public boolean isAnyTimerOn(long state) {
        return (layout.get(state, layout.flags) & timedFlags) != 0;
    }

    /** Returns whether a cell is safe at the end of a move that begins in a state. */
    public boolean isSafeNext(int cell, long state) {
        return !dangers.isUnsafe(cell, nextTick(state));
    }

    private int nextTick(long state) {
        int tick = tick(state) + 1;
        return tick == dangers.period() ? 0 : tick;
    }

    /** Returns whether a state's mode lets the walker into a cell: it is safe, and its gates suit the timers. */
    public boolean admits(int cell, long state) {
        long on = layout.get(state, layout.flags);
        return isSafeNext(cell, state)
                && (((terrain.needs(cell) & ~on) | (terrain.forbids(cell) & on)) & timedFlags) == 0;
    }

    /** Returns whether an arc keeps clear of danger on its way. Only an octile diagonal needs the cells beside it. */
    public boolean letsPass(int from, int arc, long state) {
        if (terrain.neighbourhood() != Neighbourhood.OCTILE
                || arc < Neighbourhood.FIRST_DIAGONAL
                || arc == CompiledTerrain.TELEPORT) {
            return true;
        }
        int across = Neighbourhood.columns(arc);
        return isSafeNext(from + across, state) && isSafeNext(terrain.target(from, arc) - across, state);
    }

    /** Returns what the turn onto an arc costs. */
    public long turnCost(long state, int arc) {
        int facing = facing(state);
        int quarters = facing < 0 || facing == arc || arc == CompiledTerrain.TELEPORT ? 0 : facing == (arc ^ 1) ? 2 : 1;
        return (long) quarters * terrain.movement().turnCost();
    }

    /** Returns a state after the walker turns onto an arc. */
    public long turned(long state, int arc) {
        return arc == CompiledTerrain.TELEPORT
                ? state
                : layout.with(state, layout.facing, (arc + 1) & layout.facing.mask());
    }

    /** Returns a state after the walker enters a cell. A timer is set to one more than its moves, for the move under way. */
    public long entered(int cell, long state) {
        long after = state;
        int timer = 0;
        for (long rest = timedFlags; rest != 0; rest &= rest - 1, timer++) {
            int moves = terrain.kind(cell).movesOf(Long.lowestOneBit(rest));
            after = moves == 0 ? after : withTimer(after, timer, Long.lowestOneBit(rest), moves + 1);
        }
        return after;
    }

    /** Returns a state once its move has ended: a tick has passed, and each timer has run down by one. */
    public long ended(long state) {
        long after = atTick(state, nextTick(state));
        int timer = 0;
        for (long rest = timedFlags; rest != 0; rest &= rest - 1, timer++) {
            after = withTimer(after, timer, Long.lowestOneBit(rest), Math.max(0, movesLeft(state, timer) - 1));
        }
        return after;
    }

    private long withTimer(long state, int timer, long flag, int moves) {
        long on = layout.get(state, layout.flags);
        return layout.with(
                layout.with(state, layout.timers[timer], moves), layout.flags, moves > 0 ? on | flag : on & ~flag);
    }
}
