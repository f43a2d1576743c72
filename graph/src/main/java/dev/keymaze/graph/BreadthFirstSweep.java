package dev.keymaze.graph;

import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;

/** Sweeps a room whose steps all cost 1, a cell at a time. */
final class BreadthFirstSweep implements RoomSweep {
    private static final int CELLS_BETWEEN_CHECKS = 1 << 16;

    private final Passages passages;
    private final Memory memory;
    private final int stride;
    private final boolean hasDiagonals;

    /** Stored plus one, so that 0 means unseen. A cell with no passage has -1; any two others side by side are joined. */
    private final int[] costs;

    private final int[] queue;
    private int queued;

    BreadthFirstSweep(Passages passages, Memory memory) {
        this.passages = passages;
        this.memory = memory;
        this.stride = passages.space.grid().stride();
        this.hasDiagonals = passages.terrain.neighbourhood() != Neighbourhood.FOUR;
        this.costs = memory.ints(passages.space.grid().size());
        this.queue = memory.ints(costs.length);
        for (int cell = 0; cell < costs.length; cell++) {
            costs[cell] = Integer.signum(passages.sides(cell)) - 1;
        }
        memory.work(costs.length / 4);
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
        queued = leave(from, sides, 1);
        for (int head = 1; head < queued && costs[goal] <= 0; ) {
            int cell = queue[head];
            if (passages.isFloor(cell)) {
                int end = crossFloor(head);
                memory.work((long) end - head);
                head = end;
            } else {
                listener.reached(cell, costs[cell] - 1);
                head++;
            }
        }
    }

    /** Leaves the queue's cells from one on, for a while and up to the next on the rim. Returns where it stopped. */
    private int crossFloor(int first) {
        int head = first;
        int tail = queued;
        for (int end = first + CELLS_BETWEEN_CHECKS;
                head < Math.min(tail, end) && passages.isFloor(queue[head]);
                head++) {
            int cell = queue[head];
            int cost = costs[cell] + 1;
            tail = visit(cell - stride, cost, tail);
            tail = visit(cell + stride, cost, tail);
            tail = visit(cell - 1, cost, tail);
            tail = visit(cell + 1, cost, tail);
            if (hasDiagonals) {
                tail = leave(cell, passages.sides(cell) & (-1 << Neighbourhood.FIRST_DIAGONAL), tail);
            }
        }
        queued = tail;
        return head;
    }

    private int leave(int cell, int sides, int firstFree) {
        int tail = firstFree;
        for (int rest = sides; rest != 0; rest &= rest - 1) {
            tail = visit(passages.neighbour(cell, Bits.first(rest)), costs[cell] + 1, tail);
        }
        return tail;
    }

    private int visit(int cell, int cost, int tail) {
        if (costs[cell] != 0) {
            return tail;
        }
        costs[cell] = cost;
        queue[tail] = cell;
        return tail + 1;
    }
}
