package dev.keymaze.core.tree;

import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.StateTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Parent pointers of six bits each. A state differs from its parent by a <em>delta</em>: what the move added to the
 * cell's number, and which flags it flipped. A search meets few distinct deltas, so they are numbered, and a state's
 * <em>link</em> is the number of its delta. Where that is too large, it is kept in a hash table instead.
 */
public final class Links {
    /** How many bits a link takes. No link is 0, so a store can use that for a state not yet reached. */
    public static final int BITS = 6;

    /** The link of the start, which has no parent. */
    public static final int ROOT = 1;

    /** The link after a step up that keeps the flags. Those after a step on the other headings follow it. */
    public static final int STEP = 3;

    private static final int IN_TABLE = 2;
    private static final int BYTES_FOR_A_STATE = 32;

    private final Search search;
    private final StateTable deltas;

    // The states whose link is IN_TABLE, and the number of each one's delta.
    private final StateTable overflow;
    private final IntList overflowDeltas;

    /** Where a search keeps its links. */
    @FunctionalInterface
    public interface Store {
        /** Returns the link of a state that was reached. */
        int link(int cell, long flags);
    }

    /** Creates the links for one search. */
    public Links(Search search) {
        this.search = search;
        this.deltas = new StateTable(search);
        this.overflow = new StateTable(search);
        this.overflowDeltas = new IntList(search);
        for (int offset : search.space().grid().offsets()) {
            deltas.intern(offset, 0);
        }
    }

    /** Returns the link to keep for a state that was reached from another. It replaces any earlier one. */
    public int between(int fromCell, long fromFlags, int cell, long flags) {
        int delta = deltas.intern(cell - fromCell, flags ^ fromFlags);
        if (STEP + delta < 1 << BITS) {
            return STEP + delta;
        }
        int id = overflow.intern(cell, flags);
        if (id == overflowDeltas.size()) {
            overflowDeltas.add(delta);
        }
        overflowDeltas.set(id, delta);
        return IN_TABLE;
    }

    /** Follows the links back from a state, and returns the route from the start to it. */
    public Route routeTo(int lastCell, long lastFlags, Store store) {
        // If every move enters one cell, the cells are the route. Otherwise the space needs the states to fill it in.
        boolean needsStates = search.space().facts().hasLongMoves();
        IntList cells = new IntList(search);
        List<State> states = new ArrayList<>();
        int cell = lastCell;
        long flags = lastFlags;
        while (true) {
            search.work(1);
            if (needsStates) {
                search.charge(BYTES_FOR_A_STATE);
                states.add(new State(cell, flags));
            } else {
                cells.add(cell);
            }
            int link = store.link(cell, flags);
            if (link == ROOT) {
                break;
            }
            int delta = link == IN_TABLE ? overflowDeltas.get(overflow.find(cell, flags)) : link - STEP;
            cell -= deltas.place(delta);
            flags ^= deltas.flags(delta);
        }
        Collections.reverse(states);
        cells.reverseFrom(0);
        search.charge((long) cells.size() * Integer.BYTES);
        return needsStates ? search.space().route(states) : search.space().route(cells.toArray());
    }
}
