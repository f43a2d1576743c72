package dev.keymaze.core.analysis;

import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;

/** Sweeps a room whose steps all cost 1, a cell at a time. */
final class BreadthFirstSweep implements RoomSweep {
    private final Passages passages;
    private final Memory memory;
    private final int[] offsets;

    /** Stored plus one, so that 0 means unseen. */
    private final int[] costs;

    private final int[] queue;
    private int queued;

    BreadthFirstSweep(Passages passages, Memory memory) {
        this.passages = passages;
        this.memory = memory;
        this.offsets = passages.space.grid().offsets();
        this.costs = memory.ints(passages.space.grid().size());
        this.queue = memory.ints(costs.length);
    }

    @Override
    public void addWay(int goal, IntList entered) {
        passages.descend(goal, cell -> costs[cell] - 1, entered);
    }

    @Override
    public void sweep(int from, int sides, int goal, RimListener listener) {
        for (int i = 0; i < queued; i++) {
            costs[queue[i]] = 0;
        }
        queue[0] = from;
        costs[from] = 1;
        int tail = leave(from, sides, 1);
        for (int head = 1; head < tail && costs[goal] == 0; head++) {
            int cell = queue[head];
            if (passages.isFloor(cell)) {
                tail = leave(cell, passages.sides(cell), tail);
            } else {
                listener.reached(cell, costs[cell] - 1);
            }
            if ((head & 0xFFFF) == 0) {
                memory.work(0xFFFF);
            }
        }
        queued = tail;
        memory.work(tail & 0xFFFF);
    }

    private int leave(int cell, int sides, int firstFree) {
        int cost = costs[cell] + 1;
        int tail = visit(cell, sides, 0, cost, firstFree);
        tail = visit(cell, sides, 1, cost, tail);
        tail = visit(cell, sides, 2, cost, tail);
        tail = visit(cell, sides, 3, cost, tail);
        for (int diagonals = sides & (-1 << Neighbourhood.FIRST_DIAGONAL); diagonals != 0; diagonals &= diagonals - 1) {
            tail = visit(cell, sides, Bits.first(diagonals), cost, tail);
        }
        return tail;
    }

    private int visit(int cell, int sides, int heading, int cost, int tail) {
        int next = cell + offsets[heading];
        if ((costs[next] | (~sides & (1 << heading))) != 0) {
            return tail;
        }
        costs[next] = cost;
        queue[tail] = next;
        return tail + 1;
    }
}
