package dev.keymaze.core.state;

import com.google.common.primitives.Ints;
import dev.keymaze.core.Facts;
import dev.keymaze.core.Goal;
import dev.keymaze.core.InvalidMazeException;
import dev.keymaze.core.Move;
import dev.keymaze.core.Route;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A terrain with an outset and a goal. It reads and changes the variables of states, by their {@link StateLayout}. */
public final class CompiledSpace extends StateSpace {
    private final CompiledTerrain terrain;
    private final Outset outset;
    private final Exits exits;
    private final Goal goal;
    private final StateLayout layout;
    private final Facts facts;
    private final Modes modes;
    private final boolean hasModes;
    private final State start;
    private final boolean needsExit;
    private final long goalFlags;
    private final long[] goalMarks;

    private CompiledSpace(Outset outset, Exits exits, Goal goal, @Nullable Memory forked) {
        this.terrain = outset.terrain;
        this.outset = outset;
        this.exits = exits;
        this.goal = goal;

        this.needsExit = goal.needsExit();
        this.goalFlags = goal.needsKeys() ? terrain.flagTable().keysOnTheMap() : 0;
        this.goalMarks = goal.needsItems() ? terrain.items().marksWhere(trade -> trade.change() > 0) : new long[0];
        // A count is kept with the item's whole supply added, so that it is not negative even after forgoing().
        long[] mostCounted = new long[terrain.items().names().size()];
        for (int item = 0; item < mostCounted.length; item++) {
            mostCounted[item] = outset.counts[item] + 2 * terrain.supply(item);
        }
        this.layout = new StateLayout(terrain, mostCounted, forked == null ? Memory.UNMETERED : forked);
        this.facts = terrain.facts(layout.opaqueBits());
        this.modes = new Modes(terrain, layout);
        this.hasModes = facts.hasModes();
        this.start = new State(outset.cells[0], layout.pack(firstRow()));
        layout.isShared = forked == null;
    }

    /**
     * Returns the space in which play begins so.
     *
     * @throws InvalidMazeException if the walkers cannot start there, or there is nothing to reach
     */
    public static CompiledSpace of(Outset outset, Exits exits, Goal goal) {
        outset.check();
        if (goal.needsExit() && exits.isEmpty()) {
            throw new InvalidMazeException("the goal is " + goal + ", but the map has no exit");
        }
        if (goal.needsItems() && outset.terrain.items().firstTrades().stream().noneMatch(trade -> trade.change() > 0)) {
            throw new InvalidMazeException("the goal is " + goal + ", but the map has no item");
        }
        if (goal == Goal.ALL_KEYS && outset.terrain.flagTable().keysOnTheMap() == 0) {
            throw new InvalidMazeException(
                    exits.isEmpty()
                            ? "there is nothing to reach: the map has no exit and no key"
                            : "the goal is " + goal + ", but the map has no key");
        }
        return new CompiledSpace(outset, exits, goal, null);
    }

    /** Returns a space with the methods that only keymaze's own modules need. */
    public static CompiledSpace of(StateSpace space) {
        return (CompiledSpace) space;
    }

    private long[] firstRow() {
        long[] row = layout.newRow();
        layout.flags.set(row, outset.flags);
        layout.tick.set(row, outset.tick % terrain.dangers().period());
        layout.facing.set(row, outset.facing == null ? 0 : (outset.facing.heading() + 1) & layout.facing.mask());
        for (int timer = 0; timer < layout.timers.length; timer++) {
            layout.timers[timer].set(row, outset.movesLeft[timer]);
        }
        long[] marks = outset.marks.toLongArray();
        for (int word = 0; word < marks.length; word++) {
            layout.marks[word].set(row, marks[word]);
        }
        for (int item = 0; item < layout.counts.length; item++) {
            layout.counts[item].set(row, outset.counts[item] + terrain.supply(item));
        }
        for (int walker = 0; walker < layout.waiting.length; walker++) {
            layout.waiting[walker].set(row, outset.cells[walker + 1]);
        }
        for (int cell : outset.picksUp ? outset.cells : new int[0]) {
            layout.flags.set(row, layout.flags.in(row) | terrain.kind(cell).picksUp());
            for (Trade trade : terrain.trades(cell)) {
                if (trade.action() == Trade.Action.GAIN) {
                    setDone(trade, true, row);
                }
            }
        }
        return row;
    }

    /** Makes a trade in a row, or takes it back, unless its mark shows that this is so already. */
    private void setDone(Trade trade, boolean isDone, long[] row) {
        if (trade.mark() != Trade.NO_MARK) {
            StateLayout.Variable marks = layout.marks[trade.mark() / Long.SIZE];
            if (isDone == ((marks.in(row) >>> trade.mark() & 1) != 0)) {
                return;
            }
            marks.set(row, marks.in(row) ^ 1L << trade.mark());
        }
        StateLayout.Variable count = layout.counts[trade.item()];
        count.set(row, count.in(row) + (isDone ? trade.change() : -trade.change()));
    }

    /** Returns how moves change the tick, the timers and the facing. */
    public Modes modes() {
        return modes;
    }

    /** Returns whether the walker may wait. */
    public boolean mayWait() {
        return facts.has(RuleKind.TIME) && terrain.movement().allowsWaiting();
    }

    /** Returns how play begins. Do not change it. */
    public Outset outset() {
        return outset;
    }

    /** Returns the space with the same exits and goal in which play begins otherwise. */
    public CompiledSpace beginning(Outset other) {
        return of(other, exits, goal);
    }

    /** Returns this space with some flags never coming on, as if those keys could not be picked up. */
    public CompiledSpace without(long flags) {
        Outset same = outset.copy();
        same.terrain = terrain.withholding(flags);
        return beginning(same);
    }

    @Override
    public CompiledSpace fork(Memory memory) {
        return layout.fitsInOneWord() || !layout.isShared ? this : new CompiledSpace(outset, exits, goal, memory);
    }

    @Override
    public CompiledTerrain terrain() {
        return terrain;
    }

    @Override
    public Facts facts() {
        return facts;
    }

    @Override
    public State start() {
        return start;
    }

    @Override
    public int[] starts() {
        return outset.cells.clone();
    }

    @Override
    public Goal goal() {
        return goal;
    }

    @Override
    public long goalFlags() {
        return goalFlags;
    }

    @Override
    public int[] exits() {
        return exits.ascending();
    }

    @Override
    public boolean isExit(int cell) {
        return exits.has(cell);
    }

    @Override
    public boolean hasCollected(long flags) {
        for (int word = 0; word < goalMarks.length; word++) {
            if ((goalMarks[word] & ~marks(flags, word)) != 0) {
                return false;
            }
        }
        return goalFlags == 0 || (flagsOn(flags) & goalFlags) == goalFlags;
    }

    @Override
    public boolean isGoal(int cell, long flags) {
        if (!hasCollected(flags)) {
            return false;
        }
        boolean isOut = !needsExit || exits.has(cell);
        for (int walker = 0; walker < layout.waiting.length; walker++) {
            isOut |= exits.has(waiting(flags, walker));
        }
        return isOut;
    }

    @Override
    public long flagsOn(long flags) {
        return layout.get(flags, layout.flags);
    }

    @Override
    public long held(long flags, int item) {
        return layout.get(flags, layout.counts[item]) - terrain.supply(item);
    }

    @Override
    public long marks(long flags, int word) {
        return layout.get(flags, layout.marks[word]);
    }

    @Override
    public int waiting(long flags, int index) {
        return (int) layout.get(flags, layout.waiting[index]);
    }

    @Override
    public boolean isOccupied(int cell, long flags) {
        for (int walker = 0; walker < layout.waiting.length; walker++) {
            if (waiting(flags, walker) == cell) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean admits(int cell, long flags) {
        return terrain.trait(cell) != Terrain.BLOCKED
                && isOpenTo(cell, flags)
                && !isOccupied(cell, flags)
                && (!hasModes || modes.isSafeNext(cell, flags));
    }

    /** Returns whether what a state holds opens the doors and the locks of a cell. */
    public boolean isOpenTo(int cell, long flags) {
        return terrain.kind(cell).admits(cell, flagsOn(flags)) && shortfall(cell, flags) == null;
    }

    /** Returns what a cell's locks ask of an item of which too few are held, or null if they can all be paid. */
    @Nullable
    Trade shortfall(int cell, long flags) {
        List<Trade> trades = terrain.trades(cell);
        for (int i = 0; i < trades.size(); i++) {
            Trade lock = trades.get(i);
            if (lock.action() == Trade.Action.GAIN || !isDue(lock, flags)) {
                continue;
            }
            long spent = 0;
            for (Trade other : trades) {
                spent += other.item() == lock.item() && other.change() < 0 && isDue(other, flags) ? other.count() : 0;
            }
            long asked = Math.max(spent, lock.count());
            if (held(flags, lock.item()) < asked) {
                return new Trade(Trade.Action.NEED, lock.item(), Ints.saturatedCast(asked), Trade.NO_MARK);
            }
        }
        return null;
    }

    @Override
    public long flagsAfter(int cell, long flags) {
        long after = layout.with(flags, layout.flags, terrain.kind(cell).flagsAfter(cell, flagsOn(flags)));
        List<Trade> trades = terrain.trades(cell);
        for (int i = 0; i < trades.size(); i++) {
            if (trades.get(i).change() != 0 && isDue(trades.get(i), after)) {
                long[] row = layout.unpack(after);
                setDone(trades.get(i), true, row);
                after = layout.pack(row);
            }
        }
        return hasModes ? modes.entered(cell, after) : after;
    }

    /**
     * Returns the flags of a state as they would be had some flags not come on and some items not been taken. What was
     * spent stays spent, so a count may fall below zero: the result is a bound to reason with, and no play need reach it.
     */
    public long forgoing(long flags, long lostFlags, List<Trade> lostGains) {
        long[] row = layout.unpack(flags);
        layout.flags.set(row, layout.flags.in(row) & ~lostFlags);
        lostGains.forEach(gain -> setDone(gain, false, row));
        return layout.pack(row);
    }

    /** Returns the flags of a state with more of an item in hand, which must be no more than some play can hold. */
    public long givenMore(long flags, int item, long count) {
        return layout.with(flags, layout.counts[item], layout.get(flags, layout.counts[item]) + count);
    }

    /** Returns the flags of a state after the walker on one cell hands the move over to the one who waits on another. */
    public long handOver(int from, int to, long flags) {
        long[] row = layout.unpack(flags);
        long[] cells = new long[layout.waiting.length];
        for (int walker = 0; walker < cells.length; walker++) {
            long cell = layout.waiting[walker].in(row);
            cells[walker] = cell == to ? from : cell;
        }
        // Walkers are all alike, so one order stands for every other.
        Arrays.sort(cells);
        for (int walker = 0; walker < cells.length; walker++) {
            layout.waiting[walker].set(row, cells[walker]);
        }
        return layout.pack(row);
    }

    /** Returns whether every move can be undone in the state that it leads to, with no flag lost. Then no play can get stuck. */
    public boolean isReversible() {
        return facts.monotone() && !facts.has(RuleKind.ONE_WAYS) && admits(start.cell(), start.flags());
    }

    @Override
    public boolean canListMovesInto() {
        return facts.hasOnly(Predecessors.UNDERSTOOD);
    }

    @Override
    public List<Move> movesInto(State state) {
        return Predecessors.of(this, state);
    }

    @Override
    public MoveList newMoves(Memory memory) {
        return new MoveList(this, memory);
    }

    @Override
    public Route route(List<State> states) {
        IntList cells = new IntList(Memory.UNMETERED);
        Transition move = new Transition(this);
        State from = null;
        for (State to : states) {
            if (from != null && facts.hasLongMoves() && move.cheapestBetween(from, to)) {
                cells.addAll(move.entered(), 0, move.entered().size());
            } else {
                cells.add(to.cell());
            }
            from = to;
        }
        return route(cells.toArray());
    }
}
