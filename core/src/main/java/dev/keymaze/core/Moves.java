package dev.keymaze.core;

import java.util.ArrayList;
import java.util.List;

/**
 * The moves out of a state, in a buffer that the next listing reuses, so that a search allocates nothing for each
 * state. For one thread. It is not for plugins to extend.
 *
 * <pre>{@code
 * for (int i = 0; i < moves.count(); i++) {
 *     reach(moves.cell(i), moves.flags(i), costSoFar + moves.cost(i));
 * }
 * }</pre>
 */
public abstract class Moves {
    /** What {@link Search#expandIfPlain} returns where other rules apply. */
    public static final int NOT_PLAIN = -1;

    /** For the core's own implementation. */
    protected Moves() {}

    /** Lists every move out of a state, and returns this. */
    public abstract Moves from(int cell, long flags);

    /**
     * Lists the moves out of a state reached at {@code costSoFar}, and returns this. It leaves out jumps to states
     * that an earlier call already offered at no greater total, so a channel of n portals costs n each time that a
     * cheaper way into it turns up. That is sound for any search that keeps the cheapest way to each state.
     */
    public abstract Moves from(int cell, long flags, long costSoFar);

    /** Returns the number of moves listed. */
    public abstract int count();

    /** Returns the cell that a move ends on. */
    public abstract int cell(int move);

    /** Returns the flags after a move. */
    public abstract long flags(int move);

    /** Returns what a move costs. */
    public abstract long cost(int move);

    /** Returns the moves as objects, which the next listing leaves alone. */
    public final List<Move> toList() {
        List<Move> list = new ArrayList<>(count());
        for (int i = 0; i < count(); i++) {
            list.add(new Move(new State(cell(i), flags(i)), cost(i)));
        }
        return list;
    }
}
