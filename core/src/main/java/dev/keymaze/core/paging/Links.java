package dev.keymaze.core.paging;

import com.google.common.primitives.Ints;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.collect.StateTable;
import java.util.AbstractList;

/**
 * Links each state to its parent in five bits. Nearly every move is one step that keeps the flags or picks up what lies
 * in the cell, and then the link is its direction. The parent after any other move is kept whole, in a hash table.
 */
public final class Links {
    /** How many bits a link takes. No link is 0, so a store can use that for a state not yet reached. */
    public static final int BITS = 5;

    /** The link of the start. */
    public static final int ROOT = 1;

    /** The link after a step up that keeps the flags. Those after a step on the other headings follow it. */
    public static final int STEP = 8;

    private static final int IN_TABLE = 2;

    /** Added to the link of a step that turned on all the flags that its cell sets, and changed no others. */
    private static final int PICKED_UP = 16;

    /** The first of each pair of opposite headings, in the order of what they add to a cell's number or take from it. */
    private static final int[] PAIRS = {2, 6, 0, 4};

    private final Search search;
    private final int stride;
    private final int[] offsets;
    private final StateTable children;
    private final IntList parentCells;
    private final LongList parentFlags;

    /** Where a tree keeps its links. */
    @FunctionalInterface
    public interface Store {
        /** Returns the link of a state that was reached. */
        int link(int cell, long flags);
    }

    /** Creates the links for one search. */
    public Links(Search search) {
        this.search = search;
        this.stride = search.space().grid().stride();
        this.offsets = Ints.concat(new int[STEP], search.space().grid().offsets());
        this.children = new StateTable(search);
        this.parentCells = new IntList(search);
        this.parentFlags = new LongList(search);
    }

    /** Returns the link to keep for a state that was reached from another. It replaces any earlier one. */
    public int between(int fromCell, long fromFlags, int cell, long flags) {
        int offset = cell - fromCell;
        // Which way a step goes cannot be predicted, so a table names the only one that it could be.
        int pastTheStride = Math.max(-2, Math.min(1, Math.abs(offset) - stride));
        int step = STEP + PAIRS[pastTheStride + 2] + (-offset >>> 31);
        if (offsets[step] == offset) {
            if (flags == fromFlags) {
                return step;
            }
            if ((flags ^ fromFlags) == search.space().terrain().sets(cell)) {
                return step + PICKED_UP;
            }
        }
        return keep(fromCell, fromFlags, cell, flags);
    }

    private int keep(int fromCell, long fromFlags, int cell, long flags) {
        int id = children.intern(cell, flags);
        if (id == parentCells.size()) {
            parentCells.add(fromCell);
            parentFlags.add(fromFlags);
        } else {
            parentCells.set(id, fromCell);
            parentFlags.set(id, fromFlags);
        }
        return IN_TABLE;
    }

    /** Returns the route from the root to a state. */
    public Route routeTo(int lastCell, long lastFlags, Store store) {
        StateSpace space = search.space();
        // Flags matter to a route only for filling in the cells that a slide or a teleport crosses.
        boolean slides = space.hasLongMoves();
        IntList cells = new IntList(search);
        LongList flagSets = new LongList(search);
        int cell = lastCell;
        long flags = lastFlags;
        int link;
        do {
            search.work(1);
            cells.add(cell);
            if (slides) {
                flagSets.add(flags);
            }
            link = store.link(cell, flags);
            if (link == IN_TABLE) {
                int id = children.find(cell, flags);
                cell = parentCells.get(id);
                flags = parentFlags.get(id);
            } else {
                flags ^= link >= PICKED_UP ? space.terrain().sets(cell) : 0;
                cell -= offsets[link % PICKED_UP];
            }
        } while (link != ROOT);
        if (slides) {
            return space.route(reversed(cells, flagSets));
        }
        cells.reverseFrom(0);
        search.charge((long) cells.size() * Integer.BYTES);
        return space.route(cells.toArray());
    }

    private static AbstractList<State> reversed(IntList cells, LongList flagSets) {
        return new AbstractList<>() {
            @Override
            public State get(int index) {
                return new State(cells.get(size() - 1 - index), flagSets.get(size() - 1 - index));
            }

            @Override
            public int size() {
                return cells.size();
            }
        };
    }
}
