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
    private int filed;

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
        filed = origin;
        for (int rest = sides; rest != 0; rest &= rest - 1) {
            plainEnd = visit(passages.neighbour(from, Integer.numberOfTrailingZeros(rest)), origin, plainEnd);
        }
        fileOthers(0);
        int layerStart = 0;
        for (long cost = 0; goal == NOWHERE || state[goal] != CLOSED; ) {
            while (!weighted.isEmpty() && weighted.leastPriority() == cost) {
                plainEnd = expand(weighted.pop(), plainEnd);
                fileOthers(cost);
                search.work(1);
            }
            int layerEnd = plainEnd;
            if (layerStart == layerEnd && weighted.isEmpty()) {
                break;
            }
            cost = layerStart < layerEnd ? cost + 1 : weighted.leastPriority();
            plainEnd = expandLayer(layerStart, layerEnd);
            fileOthers(cost);
            search.work(layerEnd - layerStart);
            layerStart = layerEnd;
        }
    }

    private int expandLayer(int start, int end) {
        int tail = end;
        for (int entry = start; entry < end; entry++) {
            tail = expand(entry, tail);
        }
        return tail;
    }

    private int expand(int entry, int firstFree) {
        int cell = cells[entry];
        int tail = visit(cell - stride, entry, firstFree);
        tail = visit(cell + stride, entry, tail);
        tail = visit(cell - 1, entry, tail);
        return visit(cell + 1, entry, tail);
    }

    /** This makes no call, so that the loop round it keeps its arrays in registers. */
    private int visit(int cell, int parent, int tail) {
        byte found = state[cell];
        if (found == CLOSED) {
            return tail;
        }
        state[cell] = CLOSED;
        int entry = found == PLAIN ? tail : --otherStart;
        cells[entry] = cell;
        parents[entry] = parent;
        return found == PLAIN ? tail + 1 : tail;
    }

    /** Sorts out the cells other than plain ones that were found, from cells at this cost, since the last call. */
    private void fileOthers(long cost) {
        while (filed > otherStart) {
            int cell = cells[--filed];
            if (passages.isMarked(cell)) {
                rim.add(filed);
                rimCosts.add(cost + terrain.stepCost(cell));
            } else {
                weighted.push(cost + terrain.stepCost(cell), filed);
            }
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
