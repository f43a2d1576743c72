package dev.keymaze.core;

import com.google.common.primitives.Ints;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A maze as a graph whose nodes are {@linkplain State states}; get it from {@link Search#space()} or {@link Maze#space()}.
 *
 * <p>Where a state has more to remember than 64 bits, such as many items or other walkers, some of its bits are an id
 * in a table that each search keeps. Then only a {@linkplain #fork fork} can work out moves, and its states mean
 * nothing to any other space. Apart from a fork's table, a space is immutable.
 */
public final class StateSpace {
    /** What {@link #stepCost} returns for a step through a thin door that is shut. */
    public static final long SHUT = -1;

    private final Terrain terrain;
    private final Outset outset;
    private final Exits exits;
    private final Goal goal;
    private final StateCodec codec;
    private final boolean isPacked;
    private final boolean isShared;
    private final int waiting;
    private final State start;
    private final boolean needsExit;
    private final long goalFlags;

    private StateSpace(Terrain terrain, Outset outset, Exits exits, Goal goal, @Nullable Memory forked) {
        this.terrain = terrain;
        this.outset = outset;
        this.exits = exits;
        this.goal = goal;
        this.isPacked = terrain.fitsInBits();
        this.isShared = forked == null;
        this.codec = isPacked
                ? new PackedStates(terrain, outset.holdings())
                : new InternedStates(
                        terrain, outset.holdings(), outset.cells(), forked == null ? Memory.UNMETERED : forked);
        this.waiting = terrain.walkers() - 1;
        this.start = new State(outset.cells()[0], outset.picksUp() ? pickUp(codec.first()) : codec.first());
        this.needsExit = goal.needsExit();
        this.goalFlags = goal.needsKeys() ? terrain.flagTable().keysOnTheMap() : 0;
        if (isShared && codec instanceof InternedStates interned) {
            interned.freeze();
        }
    }

    /** @throws InvalidMazeException if the walkers cannot start there, or there is nothing to reach */
    static StateSpace of(Terrain terrain, Outset outset, Exits exits, Goal goal) {
        outset.check(terrain);
        if (goal.needsExit() && exits.isEmpty()) {
            throw new InvalidMazeException("the goal is " + goal + ", but the map has no exit");
        }
        if (!goal.needsExit() && terrain.flagTable().keysOnTheMap() == 0) {
            throw new InvalidMazeException(
                    exits.isEmpty()
                            ? "there is nothing to reach: the map has no exit and no key"
                            : "the goal is " + goal + ", but the map has no key");
        }
        return new StateSpace(terrain, outset, exits, goal, null);
    }

    private long pickUp(long before) {
        long state = before;
        for (int cell : outset.cells()) {
            CompiledCell kind = terrain.kind(cell);
            state = codec.withFlags(state, codec.flags(state) | kind.picksUp);
            for (Trade trade : kind.trades) {
                state = trade.action() == Trade.Action.GAIN && isDue(trade, state) ? codec.after(state, trade) : state;
            }
        }
        return state;
    }

    /**
     * Returns this space for one thread, able to work out moves whatever the map: with a table of its own if its states
     * need one, charged to this memory. A search's space is a fork already, and the fork of a fork is itself.
     */
    public StateSpace fork(Memory memory) {
        return isPacked || !isShared ? this : new StateSpace(terrain, outset, exits, goal, memory);
    }

    /** Returns how cells are numbered. */
    public Grid grid() {
        return terrain.grid();
    }

    /** Returns the compiled cells. */
    public Terrain terrain() {
        return terrain;
    }

    /** Returns what holds for the whole map. */
    public Facts facts() {
        return terrain.facts();
    }

    /** Returns the first state, with whatever the walkers pick up on their starts. */
    public State start() {
        return start;
    }

    /** Returns the cell that each walker starts on, in ascending order. */
    public int[] starts() {
        return outset.cells().clone();
    }

    /** Returns the goal. */
    public Goal goal() {
        return goal;
    }

    /** Returns the flags that the goal asks for. */
    public long goalFlags() {
        return goalFlags;
    }

    /** Returns the exit cells, blocked ones too, in ascending order. */
    public int[] exits() {
        return exits.ascending();
    }

    /** Returns whether a cell is an exit. */
    public boolean isExit(int cell) {
        return exits.has(cell);
    }

    /** Returns whether a state meets the goal. */
    public boolean isGoal(int cell, long flags) {
        if (isPacked) {
            return (flags & goalFlags) == goalFlags && (!needsExit || exits.has(cell));
        }
        boolean isOut = !needsExit || exits.has(cell);
        for (int walker = 0; walker < waiting; walker++) {
            isOut |= exits.has(codec.waiting(flags, walker));
        }
        return isOut && (flagsOn(flags) & goalFlags) == goalFlags;
    }

    /** Returns whether a state meets the goal. */
    public boolean isGoal(State state) {
        return isGoal(state.cell(), state.flags());
    }

    /** Returns the flags that are on in a state, as {@link Terrain#flags()} numbers them, and no other bits. */
    public long flagsOn(long flags) {
        return codec.flags(flags);
    }

    /** Returns how many of an item, as {@link Items#names()} numbers it, the walkers hold in a state. */
    public long held(long flags, int item) {
        return codec.held(flags, item);
    }

    /** Returns whether the item or the lock with this {@linkplain Trade#mark() mark} is taken, or open, in a state. */
    public boolean isMarked(long flags, int mark) {
        return (marks(flags, mark / Long.SIZE) >>> mark & 1) != 0;
    }

    /** Returns a bit for each of the 64 marks from {@code 64 * word} on, of which the map must have the first. */
    public long marks(long flags, int word) {
        return codec.marks(flags, word);
    }

    /** Returns the cell of one of the walkers who do not have the move in a state. They are in ascending order. */
    public int waiting(long flags, int index) {
        return codec.waiting(flags, Objects.checkIndex(index, waiting));
    }

    /** Returns whether a walker who does not have the move stands on a cell in a state. */
    public boolean isOccupied(int cell, long flags) {
        for (int walker = 0; walker < waiting; walker++) {
            if (codec.waiting(flags, walker) == cell) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a walker may enter a cell in a state. */
    public boolean admits(int cell, long flags) {
        CompiledCell kind = terrain.kind(cell);
        return terrain.trait(cell) != Terrain.BLOCKED
                && kind.admits(cell, codec.flags(flags))
                && (kind.trades.length == 0 || shortfall(kind, flags) == null)
                && !isOccupied(cell, flags);
    }

    /** Returns what one of a cell's {@link Terrain#steps} costs in a state, or {@link #SHUT}. */
    public long stepCost(int from, int heading, long flags) {
        CompiledCell there = terrain.kind(from + terrain.offsets[heading]);
        int price = there.leastCost;
        if (facts().hasStepRules()) {
            CompiledCell here = terrain.kind(from);
            long on = flagsOn(flags);
            if (((here.needsAtSide(heading) | there.needsAtSide(heading ^ 1)) & ~on) != 0) {
                return SHUT;
            }
            price = here.costOut(heading) == StatedRules.UNSTATED ? there.cost(on) : here.costOut(heading);
        }
        return price * terrain.neighbourhood().stepCost(heading);
    }

    /** Returns a trade of a cell for which too little is held, as one that needs all that is asked of its item. */
    @Nullable
    Trade shortfall(CompiledCell kind, long flags) {
        for (Trade trade : kind.trades) {
            if (trade.action() == Trade.Action.GAIN || !isDue(trade, flags)) {
                continue;
            }
            long spent = 0;
            for (Trade other : kind.trades) {
                spent += other.item() == trade.item() && other.change() < 0 && isDue(other, flags) ? other.count() : 0;
            }
            long asked = Math.max(spent, trade.count());
            if (codec.held(flags, trade.item()) < asked) {
                return new Trade(Trade.Action.NEED, trade.item(), Ints.saturatedCast(asked), Trade.NO_MARK);
            }
        }
        return null;
    }

    /** Returns the flags of a state after the walker enters a cell that {@linkplain #admits admits} it. */
    public long flagsAfter(int cell, long flags) {
        CompiledCell kind = terrain.kind(cell);
        long after = codec.withFlags(flags, kind.flagsAfter(cell, codec.flags(flags)));
        for (Trade trade : kind.trades) {
            after = trade.change() != 0 && isDue(trade, after) ? codec.after(after, trade) : after;
        }
        return after;
    }

    /** Returns whether a trade still applies in a state: it happens on every entry, or has not happened yet. */
    public boolean isDue(Trade trade, long flags) {
        return trade.mark() == Trade.NO_MARK || !isMarked(flags, trade.mark());
    }

    /**
     * Returns the flags of a state as they would be had some flags not come on and some items not been taken. What was
     * spent stays spent, so a count may fall below zero: the result is a bound to reason with, and no play need reach it.
     */
    public long forgoing(long flags, long lostFlags, List<Trade> lostGains) {
        long fewer = codec.withFlags(flags, codec.flags(flags) & ~lostFlags);
        return lostGains.isEmpty() ? fewer : codec.undoing(fewer, lostGains);
    }

    /** Returns the flags of a state after the walker on one cell hands the move over to the one who waits on another. */
    public long handOver(int from, int to, long flags) {
        return codec.handOver(flags, from, to);
    }

    /** Returns the state at the next cell of a legal route: after entering it or, if a walker waits there, handing over. */
    public State next(State state, int cell) {
        long flags = state.flags();
        return new State(cell, isOccupied(cell, flags) ? handOver(state.cell(), cell, flags) : flagsAfter(cell, flags));
    }

    /** Returns whether every move can be undone in the state that it leads to, with no flag lost. Then no play can get stuck. */
    public boolean isReversible() {
        return facts().monotone() && !facts().hasOneWays() && admits(start.cell(), start.flags());
    }

    /** Returns this space with some flags never coming on, as if those keys could not be picked up. The cells are shared. */
    public StateSpace without(long flags) {
        return new StateSpace(terrain.withholding(flags), outset, exits, goal, null);
    }

    /** Returns a new lister of moves, for one thread. A solver lists its moves by {@link Search#expand} instead. */
    public Moves newMoves(Memory memory) {
        return new Moves(this, memory);
    }

    /** Returns the route through these cells. It keeps the array, so do not change that afterwards. */
    public Route route(int[] cells) {
        return new Route(grid(), cells);
    }

    /** Returns whether some move enters several cells, so that a route has more cells than states. */
    public boolean hasLongMoves() {
        return facts().hasSlides() || terrain.teleports().count() > 0;
    }

    /**
     * Returns the route through a chain of states, with the cells that slides and teleports cross filled in.
     *
     * @param states the start, and then the state after each move
     */
    public Route route(List<State> states) {
        IntList cells = new IntList(Memory.UNMETERED);
        Step step = new Step(this);
        State from = null;
        for (State to : states) {
            if (from == null || !hasLongMoves() || !step.retrace(from, to, cells)) {
                cells.add(to.cell());
            }
            from = to;
        }
        return route(cells.toArray());
    }

    Outset outset() {
        return outset;
    }

    /** Returns the space that begins otherwise, on these cells or on the same cells compiled with more flags. */
    StateSpace beginning(Terrain cells, Outset other) {
        return of(cells, other, exits, goal);
    }
}
