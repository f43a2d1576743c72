package dev.keymaze.core.paging;

import dev.keymaze.core.Search;
import dev.keymaze.core.collect.StateTable;

/**
 * Numbers pages of states 0, 1, 2, ... as they are first asked for. A page is a run of consecutive cells under one set
 * of flags, and is found by hash. A store that keeps an array for each page takes memory in step with the states that
 * a search reaches, and not with cells times flag sets, while a state's neighbours are mostly an index away.
 */
public final class Pages {
    /** What {@link #recent} returns where it would take a search of the table to tell. */
    public static final int UNKNOWN = -1;

    private final int cellBits;
    private final StateTable table;

    // For each run of cells: the flags that it was last asked for with, and that page's number plus one.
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

    /** Returns the number of the page that holds a state if its cells were last asked for with these flags, or {@link #UNKNOWN}. */
    public int recent(int cell, long flags) {
        int run = cell >>> cellBits;
        return recentFlags[run] == flags ? recentPages[run] - 1 : UNKNOWN;
    }

    /** Returns the first cell on a page. */
    public int firstCell(int page) {
        return table.place(page) << cellBits;
    }

    /** Returns the flags of the states on a page. */
    public long flags(int page) {
        return table.flags(page);
    }

    private int lookUp(int run, long flags) {
        int page = table.intern(run, flags);
        recentFlags[run] = flags;
        recentPages[run] = page + 1;
        return page;
    }
}
