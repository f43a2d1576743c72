package dev.keymaze.solvers.bfs;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
import dev.keymaze.core.tree.Links;
import dev.keymaze.core.tree.Pages;

/**
 * The states that a breadth-first search has seen, and the parent of each, in one byte a state. The bytes lie in
 * {@link Pages}. Each is 0 until its state is seen, and then the {@linkplain Links link} to its parent.
 *
 * <p>A state's <em>id</em> is a long with its page's number in the upper half and its cell in the lower.
 */
final class VisitedSet {
    /** What {@link #add} returns for a state that is in the set already. */
    static final long SEEN = -1;

    // A page spans many rows, so that few cells have a neighbour on another page.
    private static final int LEAST_ROWS_ON_A_PAGE = 32;
    private static final int LEAST_CELLS_ON_A_PAGE = 4096;

    private final Search search;
    private final int pageSize;
    private final Pages pages;
    private final Links links;
    private byte[][] linksByPage = {};
    private int pageCount;

    VisitedSet(Search search) {
        Grid grid = search.space().grid();
        this.search = search;
        this.pageSize =
                Math.max(LEAST_CELLS_ON_A_PAGE, 2 * Integer.highestOneBit(LEAST_ROWS_ON_A_PAGE * grid.stride()));
        this.pages = new Pages(search, Integer.numberOfTrailingZeros(pageSize));
        this.links = new Links(search);
    }

    /** Adds the state that has no parent, and returns its id. */
    long addStart(State start) {
        long id = id(start.cell(), start.flags());
        page(id)[index(id)] = Links.ROOT;
        return id;
    }

    /** Adds a state and returns its id, or returns {@link #SEEN}. */
    long add(int cell, long flags, long parent) {
        long id = id(cell, flags);
        if (page(id)[index(id)] != 0) {
            return SEEN;
        }
        page(id)[index(id)] = (byte) links.between(cell(parent), flags(parent), cell, flags);
        return id;
    }

    int cell(long id) {
        return (int) id;
    }

    long flags(long id) {
        return pages.flags(pageNumber(id));
    }

    /** Returns the route from the start to a state in the set. */
    Route routeTo(long last) {
        return links.routeTo(cell(last), flags(last), (cell, flags) -> page(id(cell, flags))[index(cell)]);
    }

    /** Returns the array that holds a state's link. */
    byte[] page(long id) {
        return linksByPage[pageNumber(id)];
    }

    /** Returns where on its page a state's link lies. */
    int index(long id) {
        return cell(id) & (pageSize - 1);
    }

    static int pageNumber(long id) {
        return (int) (id >> Integer.SIZE);
    }

    private long id(int cell, long flags) {
        int page = pages.of(cell, flags);
        if (page == pageCount) {
            if (page == linksByPage.length) {
                linksByPage = search.grow(linksByPage);
            }
            linksByPage[pageCount++] =
                    search.bytes(Math.min(search.space().grid().size(), pageSize));
        }
        return (long) page << Integer.SIZE | cell;
    }
}
