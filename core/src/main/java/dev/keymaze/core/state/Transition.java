package dev.keymaze.core.state;

import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.terrain.CompiledTerrain;
import dev.keymaze.core.terrain.JumpTable;
import org.jspecify.annotations.Nullable;

/**
 * Makes one move by the rules, and holds the result until the next. For one thread.
 *
 * <p>A move is a step, a jump, a hand-over or a wait. A step follows one {@linkplain CompiledTerrain arc}, and then every arc
 * that it is forced on by, for as long as it can. On each arc the condition of the next cell is tested, the cost is
 * paid, and the effect is applied. A slide and a teleport differ only in the arcs that they are compiled to.
 */
public final class Transition {
    // The ways to make a move are the headings of steps, and these.
    static final int JUMP = 8;
    static final int HAND_OVER = 9;
    static final int WAIT = 10;

    private final CompiledSpace space;
    private final CompiledTerrain terrain;

    /** Null if states have no mode. */
    private final @Nullable Modes modes;

    private final IntList entered = new IntList(Memory.UNMETERED);
    private int cell;
    private long flags;
    private long cost;
    private int onward;

    /** Prepares for the states of one space. */
    public Transition(StateSpace space) {
        this.space = CompiledSpace.of(space);
        this.terrain = this.space.terrain();
        this.modes = space.facts().hasModes() ? this.space.modes() : null;
    }

    /** Makes a step, with any slide or teleport that follows from it. Returns false if the rules do not allow it. */
    public boolean step(int from, long state, int heading) {
        begin(from, state, 0);
        return terrain.isOpen(from, heading) && follow(heading) && (onward == CompiledTerrain.STOP || goOn()) && end();
    }

    /** Lands on a cell, which sets off no slide or teleport. Returns false if the cell does not admit the walker. */
    public boolean jump(int to, long state, long price) {
        begin(to, state, price);
        return enter(to) && end();
    }

    /** Lets a tick pass, which sets nothing off. Returns false if the walker may not wait, or would not be safe. */
    public boolean waitAt(int at, long state) {
        begin(at, state, terrain.neighbourhood().unit());
        entered.add(at);
        return space.mayWait() && space.modes().isSafeNext(at, state) && end();
    }

    /** Makes a move in one of the ways that there are, and returns whether it could. Only a step ignores {@code to}. */
    boolean make(int way, int from, long state, int to) {
        if (way == JUMP) {
            long price = terrain.jumps().cheapest(from, to);
            return price != JumpTable.NONE && jump(to, state, price);
        } else if (way == WAIT) {
            return from == to && waitAt(from, state);
        } else if (way != HAND_OVER) {
            return way < terrain.neighbourhood().headings() && step(from, state, way);
        } else if (!space.isOccupied(to, state)) {
            return false;
        }
        begin(to, space.handOver(from, to, state), 0);
        entered.add(to);
        return true;
    }

    /** Makes the cheapest move from one state to another, and returns whether there is one. */
    boolean cheapestBetween(State from, State to) {
        long least = Long.MAX_VALUE;
        int cheapest = -1;
        for (int way = WAIT; way >= 0; way--) {
            if (make(way, from.cell(), from.flags(), to.cell())
                    && cell == to.cell()
                    && flags == to.flags()
                    && cost < least) {
                least = cost;
                cheapest = way;
            }
        }
        return cheapest >= 0 && make(cheapest, from.cell(), from.flags(), to.cell());
    }

    private void begin(int from, long state, long price) {
        cell = from;
        flags = state;
        cost = price;
        onward = CompiledTerrain.STOP;
        entered.clear();
    }

    /**
     * Follows forced arcs until there is none or one is refused. Returns false if that would never happen, which Brent's
     * method detects: the move comes back to a checkpoint, and the checkpoint is renewed at each power of two.
     */
    private boolean goOn() {
        int checkedCell = 0;
        long checkedFlags = 0;
        int checkedArc = CompiledTerrain.STOP;
        while (onward != CompiledTerrain.STOP && follow(onward)) {
            if (cell == checkedCell && flags == checkedFlags && onward == checkedArc) {
                return false;
            }
            if (Integer.bitCount(entered.size()) == 1) {
                checkedCell = cell;
                checkedFlags = flags;
                checkedArc = onward;
            }
        }
        return true;
    }

    private boolean follow(int arc) {
        long price = terrain.cost(cell, arc, space.flagsOn(flags));
        if (price == CompiledTerrain.SHUT
                || (modes != null && !modes.letsPass(cell, arc, flags))
                || !enter(terrain.target(cell, arc))) {
            return false;
        }
        cost += price;
        if (modes != null) {
            cost += modes.turnCost(flags, arc);
            flags = modes.turned(flags, arc);
        }
        onward = terrain.onward(cell, arc);
        return true;
    }

    private boolean end() {
        flags = modes == null ? flags : modes.ended(flags);
        return true;
    }

    private boolean enter(int next) {
        if (!space.admits(next, flags)) {
            return false;
        }
        cell = next;
        flags = space.flagsAfter(next, flags);
        entered.add(next);
        return true;
    }

    /** Returns the cell that the move ended on. */
    public int cell() {
        return cell;
    }

    /** Returns the flags after the move. */
    public long flags() {
        return flags;
    }

    /** Returns what the move cost. */
    public long cost() {
        return cost;
    }

    /** Returns the forced arc that this state could not follow, or {@link CompiledTerrain#STOP} if there was none. */
    public int refusedArc() {
        return onward;
    }

    /** Returns the cells that the move entered, in order. */
    public IntList entered() {
        return entered;
    }
}
