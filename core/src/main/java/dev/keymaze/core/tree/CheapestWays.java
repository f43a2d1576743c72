package dev.keymaze.core.tree;

import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
import dev.keymaze.core.paging.Links;
import dev.keymaze.core.paging.Pages;

/**
 * The cheapest way that a search has found to each state, in eight bytes a state. Each state has an int id, for
 * queues to hold. A state is open from when a cheaper way to it is found until it is {@linkplain #close closed}.
 */
public final class CheapestWays {
    /** What {@link #improve} returns for a way that is no cheaper. */
    public static final int NO_BETTER = -1;

    private static final int CELL_BITS = 7;
    private static final int CELL_MASK = (1 << CELL_BITS) - 1;

    // A state's word is its cost, then the closed bit, then its link. It is 0 until the state is reached.
    private static final long CLOSED = 1L << Links.BITS;
    private static final int COST_SHIFT = Links.BITS + 1;

    private final Search search;
    private final Pages pages;
    private long[][] wordsByPage = new long[16][];
    private int pageCount;
    private final Links links;
    private final int start;

    /** Creates a tree that holds the start, open and at cost 0. */
    public CheapestWays(Search search) {
        this.search = search;
        this.pages = new Pages(search, CELL_BITS);
        this.links = new Links(search);
        State first = search.space().start();
        int page = pageOf(first.cell(), first.flags());
        wordsByPage[page][first.cell() & CELL_MASK] = Links.ROOT;
        this.start = id(page, first.cell());
    }

    /** Returns the id of the start. */
    public int start() {
        return start;
    }

    /** Records a move that reaches a state at a total cost, opens it and returns its id; or returns {@link #NO_BETTER}. */
    public int improve(int cell, long flags, long cost, int fromCell, long fromFlags) {
        int page = pageOf(cell, flags);
        long[] words = wordsByPage[page];
        // Less one, the word of a state never reached wraps round to the highest cost, and no other's cost changes.
        if (cost >= (words[cell & CELL_MASK] - 1) >>> COST_SHIFT) {
            return NO_BETTER;
        }
        words[cell & CELL_MASK] = cost << COST_SHIFT | links.between(fromCell, fromFlags, cell, flags);
        return id(page, cell);
    }

    /** Closes a state, and returns whether it was open. If not, the id came from an outdated queue entry. */
    public boolean close(int id) {
        long[] words = wordsByPage[id >>> CELL_BITS];
        long word = words[id & CELL_MASK];
        words[id & CELL_MASK] = word | CLOSED;
        return (word & CLOSED) == 0;
    }

    /** Returns a state's cell. */
    public int cell(int id) {
        return pages.firstCell(id >>> CELL_BITS) | (id & CELL_MASK);
    }

    /** Returns a state's flags. */
    public long flags(int id) {
        return pages.flags(id >>> CELL_BITS);
    }

    /** Returns the cost of the cheapest known way to a state. */
    public long cost(int id) {
        return wordsByPage[id >>> CELL_BITS][id & CELL_MASK] >>> COST_SHIFT;
    }

    /** Returns the cheapest known route from the start to a state. */
    public Route routeTo(int id) {
        return links.routeTo(cell(id), flags(id), this::link);
    }

    private int link(int cell, long flags) {
        return (int) wordsByPage[pages.of(cell, flags)][cell & CELL_MASK] & ((1 << Links.BITS) - 1);
    }

    private int pageOf(int cell, long flags) {
        int page = pages.of(cell, flags);
        if (page == pageCount) {
            addPage();
        }
        return page;
    }

    private void addPage() {
        if (pageCount > Integer.MAX_VALUE >>> CELL_BITS) {
            throw new OutOfMemoryError("there are more states than ids");
        }
        if (pageCount == wordsByPage.length) {
            wordsByPage = search.grow(wordsByPage);
        }
        wordsByPage[pageCount++] = search.longs(1 << CELL_BITS);
    }

    private static int id(int page, int cell) {
        return page << CELL_BITS | (cell & CELL_MASK);
    }
}
