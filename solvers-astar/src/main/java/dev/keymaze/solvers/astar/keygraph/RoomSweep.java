package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Search;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.collect.MinHeap;

/**
 * Dijkstra's algorithm on the unmarked cells of {@link Passages}, as far as the marked cells on their rim. It holds the
 * results of one sweep until they are {@linkplain #forget forgotten}.
 *
 * <p>A step's cost depends only on the cell entered, so the first way found to a cell is a cheapest one. Cells that
 * cost 1 are taken a layer at a time; only the others go through a heap.
 */
final class RoomSweep {
    /** As a goal: sweep as far as the room goes. */
    static final int NOWHERE = -1;

    private static final byte CLOSED = 0;
    private static final byte PLAIN = 1;
    private static final byte WEIGHTED = 2;
    private static final byte RIM = 3;
    private static final int NO_PARENT = -1;

    private final Search search;
    private final Terrain terrain;
    private final Passages passages;
    private final int stride;
    private final byte[] state;

    // An entry is a cell and the entry that it was reached from. Plain cells fill these from the front, others from the
    // back.
    private final int[] cells;
    private final int[] parents;
    private int plainEnd;
    private int otherStart;

    private final MinHeap weighted;
    private final IntList rim;
    private final LongList rimCosts;

    RoomSweep(Passages passages, Search search) {
        int size = search.space().grid().size();
        this.search = search;
        this.terrain = search.space().terrain();
        this.passages = passages;
        this.stride = search.space().grid().stride();
        this.state = search.bytes(size);
        this.cells = search.ints(size);
        this.parents = search.ints(size);
        this.otherStart = size;
        this.weighted = new MinHeap(search);
        this.rim = new IntList(search);
        this.rimCosts = new LongList(search);
        for (int cell = 0; cell < size; cell++) {
            state[cell] = passages.remains(cell) ? stateOf(cell) : CLOSED;
        }
        search.work(size);
    }

    private byte stateOf(int cell) {
        if (passages.isMarked(cell)) {
            return RIM;
        }
        return terrain.trait(cell) == Terrain.PLAIN ? PLAIN : WEIGHTED;
    }

    /** Returns whether a cell is unmarked and was not {@linkplain #close closed}. */
    boolean isInside(int cell) {
        return state[cell] == PLAIN || state[cell] == WEIGHTED;
    }

    /** Sweeps from a cell, leaving it by the given sides, until the goal on the rim is found. */
    void run(int from, int sides, int goal) {
        cells[--otherStart] = from;
        parents[otherStart] = NO_PARENT;
        state[from] = CLOSED;
        int origin = otherStart;
        for (int rest = sides; rest != 0; rest &= rest - 1) {
            plainEnd = visit(passages.neighbour(from, Integer.numberOfTrailingZeros(rest)), origin, 0, plainEnd);
        }
        int layerStart = 0;
        for (long cost = 0; goal == NOWHERE || state[goal] != CLOSED; ) {
            while (!weighted.isEmpty() && weighted.leastPriority() == cost) {
                plainEnd = expand(weighted.pop(), cost, plainEnd);
                search.work(1);
            }
            int layerEnd = plainEnd;
            if (layerStart == layerEnd && weighted.isEmpty()) {
                break;
            }
            cost = layerStart < layerEnd ? cost + 1 : weighted.leastPriority();
            plainEnd = expandLayer(layerStart, layerEnd, cost);
            search.work(layerEnd - layerStart);
            layerStart = layerEnd;
        }
    }

    private int expandLayer(int start, int end, long cost) {
        int tail = end;
        for (int entry = start; entry < end; entry++) {
            tail = expand(entry, cost, tail);
        }
        return tail;
    }

    private int expand(int entry, long cost, int firstFree) {
        int cell = cells[entry];
        int tail = visit(cell - stride, entry, cost, firstFree);
        tail = visit(cell + stride, entry, cost, tail);
        tail = visit(cell - 1, entry, cost, tail);
        return visit(cell + 1, entry, cost, tail);
    }

    private int visit(int cell, int parent, long cost, int tail) {
        byte found = state[cell];
        if (found == CLOSED) {
            return tail;
        }
        state[cell] = CLOSED;
        if (found != PLAIN) {
            visitOther(cell, parent, cost + terrain.stepCost(cell), found == RIM);
            return tail;
        }
        cells[tail] = cell;
        parents[tail] = parent;
        return tail + 1;
    }

    private void visitOther(int cell, int parent, long cost, boolean isRim) {
        cells[--otherStart] = cell;
        parents[otherStart] = parent;
        if (isRim) {
            rim.add(otherStart);
            rimCosts.add(cost);
        } else {
            weighted.push(cost, otherStart);
        }
    }

    int rimSize() {
        return rim.size();
    }

    int rimCell(int index) {
        return cells[rim.get(index)];
    }

    long rimCost(int index) {
        return rimCosts.get(index);
    }

    /** Adds the unmarked cells that were swept. */
    void addInside(IntList inside) {
        for (int entry = 0; entry < plainEnd; entry++) {
            inside.add(cells[entry]);
        }
        for (int entry = otherStart; entry < cells.length; entry++) {
            if (!passages.isMarked(cells[entry])) {
                inside.add(cells[entry]);
            }
        }
    }

    /** Adds the cells entered on the way to a cell on the rim that was found. */
    void addPath(int goal, IntList entered) {
        int index = 0;
        while (rimCell(index) != goal) {
            index++;
        }
        int start = entered.size();
        for (int entry = rim.get(index); parents[entry] != NO_PARENT; entry = parents[entry]) {
            entered.add(cells[entry]);
        }
        entered.reverseFrom(start);
    }

    void forget() {
        for (int entry = 0; entry < plainEnd; entry++) {
            state[cells[entry]] = PLAIN;
        }
        for (; otherStart < cells.length; otherStart++) {
            state[cells[otherStart]] = stateOf(cells[otherStart]);
        }
        search.work(plainEnd);
        plainEnd = 0;
        weighted.clear();
        rim.clear();
        rimCosts.clear();
    }

    /** Keeps later sweeps out of a cell. */
    void close(int cell) {
        state[cell] = CLOSED;
    }
}
