package dev.keymaze.core.tree;

import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
import dev.keymaze.core.search.SearchTree;

/**
 * A search tree over the states of a grid: the least known cost of each, its parent, and whether it is closed. All
 * three fit in one long, and the longs lie in {@link Pages}. A state's id is its page's number and its index there.
 */
public final class CheapestWays implements SearchTree {
    private static final int CELL_BITS = 7;
    private static final int CELL_MASK = (1 << CELL_BITS) - 1;

    // From its highest bits down, a state's word holds its cost, the closed bit and its link. It is 0 until reached.
    private static final long CLOSED = 1L << Links.BITS;
    private static final int COST_SHIFT = Links.BITS + 1;

    /** Half of what a word can hold. Only a great many dear diagonals, as switches can force, add up to it. */
    private static final long MOST_COST = Long.MAX_VALUE >>> COST_SHIFT;

    private static final long[] UNREACHED = new long[1 << CELL_BITS];

    private final Search search;
    private final Neighbourhood neighbourhood;
    private final int stride;

    private final Pages pages;
    private long[][] wordsByPage = new long[16][];
    private int pageCount;
    private final Links links;
    private final int start;

    /** Creates a tree that holds the start, open and at cost 0. */
    public CheapestWays(Search search) {
        this.search = search;
        this.neighbourhood = search.maze().moves();
        this.stride = search.space().grid().stride();
        this.pages = new Pages(search, CELL_BITS);
        this.links = new Links(search);
        State first = search.space().start();
        this.start = open(id(first.cell(), first.flags()), 0, Links.ROOT);
    }

    @Override
    public int start() {
        return start;
    }

    @Override
    public int improve(int cell, long flags, long cost, int fromCell, long fromFlags) {
        int id = id(cell, flags);
        return cost < costIn(word(id)) ? open(id, cost, links.between(fromCell, fromFlags, cell, flags)) : NO_BETTER;
    }

    /** Does what {@link #improve} does, more quickly, for a step on a heading that keeps the flags. */
    public int improveByStep(int cell, long flags, long cost, int heading) {
        int id = id(cell, flags);
        return cost < costIn(word(id)) ? open(id, cost, Links.STEP + heading) : NO_BETTER;
    }

    private int open(int id, long cost, int link) {
        if (cost >= MOST_COST) {
            throw new ArithmeticException("a total has outgrown " + MOST_COST);
        }
        wordsByPage[id >>> CELL_BITS][id & CELL_MASK] = cost << COST_SHIFT | link;
        return id;
    }

    /**
     * Returns a bit for each {@linkplain Neighbourhood heading} on which a step over plain floor, from a state at this
     * cost, may {@link #improve} its neighbour. Most steps do not, and the processor cannot predict which, so a search
     * is faster if it rules them out with this, which has no such branch.
     */
    public int promisingSteps(int cell, long flags, long cost) {
        long[] above = recentWords(cell - stride, flags);
        long[] level = recentWords(cell, flags);
        long[] below = recentWords(cell + stride, flags);
        int up = (cell - stride) & CELL_MASK;
        int at = cell & CELL_MASK;
        int down = (cell + stride) & CELL_MASK;
        long straight = cost + neighbourhood.unit();
        int steps = undercuts(straight, above, up)
                | undercuts(straight, below, down) << 1
                | undercuts(straight, level, at - 1) << 2
                | undercuts(straight, level, at + 1) << 3;
        if (neighbourhood == Neighbourhood.FOUR) {
            return steps;
        }
        long diagonal = cost + neighbourhood.stepCost(Neighbourhood.FIRST_DIAGONAL);
        return steps
                | undercuts(diagonal, above, up - 1) << 4
                | undercuts(diagonal, below, down + 1) << 5
                | undercuts(diagonal, above, up + 1) << 6
                | undercuts(diagonal, below, down - 1) << 7;
    }

    private long[] recentWords(int cell, long flags) {
        int page = pages.recent(cell, flags);
        return page == Pages.UNKNOWN ? UNREACHED : wordsByPage[page];
    }

    /** Returns 1 if a cost is below that of the state at an index, or if the index is off the page; otherwise 0. */
    private static int undercuts(long cost, long[] words, int index) {
        return index < 0 || index >= words.length ? 1 : (int) ((cost - costIn(words[index])) >>> (Long.SIZE - 1));
    }

    /** Subtracting 1 turns the word 0 into the highest cost. In any other word it changes only the link, which is not 0. */
    private static long costIn(long word) {
        return (word - 1) >>> COST_SHIFT;
    }

    @Override
    public boolean close(int id) {
        long word = word(id);
        wordsByPage[id >>> CELL_BITS][id & CELL_MASK] = word | CLOSED;
        return (word & CLOSED) == 0;
    }

    /** Returns a state's cell. */
    public int cell(int id) {
        return pages.firstCell(id >>> CELL_BITS) | (id & CELL_MASK);
    }

    @Override
    public int place(int id) {
        return cell(id);
    }

    @Override
    public long flags(int id) {
        return pages.flags(id >>> CELL_BITS);
    }

    @Override
    public long cost(int id) {
        return word(id) >>> COST_SHIFT;
    }

    /** Returns the cheapest known route from the start to a state. */
    public Route routeTo(int id) {
        return links.routeTo(cell(id), flags(id), (cell, flags) -> (int) (word(id(cell, flags)) & (CLOSED - 1)));
    }

    private long word(int id) {
        return wordsByPage[id >>> CELL_BITS][id & CELL_MASK];
    }

    private int id(int cell, long flags) {
        int page = pages.of(cell, flags);
        if (page == pageCount) {
            addPage();
        }
        return page << CELL_BITS | (cell & CELL_MASK);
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
}
