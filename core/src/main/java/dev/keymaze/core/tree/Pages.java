package dev.keymaze.core.tree;

import dev.keymaze.core.Search;
import dev.keymaze.core.collect.StateTable;

/**
 * Divides the state space into pages, and numbers them 0, 1, 2, ... in the order that they are first asked for. A page
 * is a block of consecutive cells under one set of flags.
 *
 * <p>An array over all cells and all sets of flags would be far too large, and a hash table of states is slow. An array
 * for each page has the best of both: memory grows with the part of the space that a search reaches, and a state's
 * neighbours are mostly in the same array.
 */
public final class Pages {
    /** What {@link #recent} returns for a page that it cannot find without hashing. */
    static final int UNKNOWN = -1;

    private final int cellBits;
    private final StateTable table;

    // A cache with an entry for each block of cells: the flags that it was last asked for with, and that page's
    // number plus one.
    private final long[] recentFlags;
    private final int[] recentPages;

    /** Creates a numbering whose pages hold {@code 1 << cellBits} cells each. */
    public Pages(Search search, int cellBits) {
        this.cellBits = cellBits;
        this.table = new StateTable(search);
        this.recentFlags = search.longs((search.space().grid().size() >>> cellBits) + 1);
        this.recentPages = search.ints(recentFlags.length);
    }

    /** Returns the number of the page that holds a state. A new page gets the next number. */
    public int of(int cell, long flags) {
        int page = recent(cell, flags);
        return page != UNKNOWN ? page : lookUp(cell >>> cellBits, flags);
    }

    /** Returns the flags of the states on a page. */
    public long flags(int page) {
        return table.flags(page);
    }

    int firstCell(int page) {
        return table.place(page) << cellBits;
    }

    /** Returns the number of the page that holds a state if it is in the cache, or else {@link #UNKNOWN}. */
    int recent(int cell, long flags) {
        int block = cell >>> cellBits;
        return recentFlags[block] == flags ? recentPages[block] - 1 : UNKNOWN;
    }

    private int lookUp(int block, long flags) {
        int page = table.intern(block, flags);
        recentFlags[block] = flags;
        recentPages[block] = page + 1;
        return page;
    }
}
