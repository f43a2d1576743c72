package dev.keymaze.graph;

import dev.keymaze.core.collect.BucketQueue;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;

/**
 * Sweeps a room by Dijkstra's algorithm, whatever its steps cost. Cells are queued by their cost in whole grains. No
 * step is cheaper than a grain, so no cell can lower the cost of another in its bucket, and their order is free.
 */
final class DijkstraSweep implements RoomSweep {
    private final Passages passages;
    private final Memory memory;
    private final int grainBits;
    private final BucketQueue queue;

    /** The source comes first. */
    private final IntList touched;

    /** Stored plus one, so that 0 means unseen; and negated once final. */
    private final long[] costs;

    private final byte[] arrivalHeadings;

    DijkstraSweep(Passages passages, Memory memory) {
        this.passages = passages;
        this.memory = memory;
        long cheapestStep = passages.space.facts().minCellCost()
                * passages.terrain.neighbourhood().unit();
        this.grainBits = 63 - Long.numberOfLeadingZeros(cheapestStep | 1);
        this.queue = new BucketQueue(memory);
        this.touched = new IntList(memory);
        this.costs = memory.longs(passages.space.grid().size());
        this.arrivalHeadings = memory.bytes(costs.length);
    }

    @Override
    public void addWay(int goal, IntList entered) {
        int start = entered.size();
        for (int cell = goal; cell != touched.get(0); cell = passages.neighbour(cell, arrivalHeadings[cell] ^ 1)) {
            entered.add(cell);
        }
        entered.reverseFrom(start);
    }

    @Override
    public void sweep(int from, int sides, int goal, RimListener listener) {
        while (!touched.isEmpty()) {
            costs[touched.removeLast()] = 0;
        }
        queue.clear(0);
        touched.add(from);
        costs[from] = -1;
        leave(from, sides, 1);
        while (!queue.isEmpty() && costs[goal] >= 0) {
            int cell = queue.pop();
            long cost = costs[cell];
            if (cost > 0) {
                costs[cell] = -cost;
                if (passages.isFloor(cell)) {
                    leave(cell, passages.sides(cell), cost);
                } else {
                    listener.reached(cell, cost - 1);
                }
            }
        }
    }

    private void leave(int cell, int sides, long here) {
        for (int rest = sides; rest != 0; rest &= rest - 1) {
            int heading = Integer.numberOfTrailingZeros(rest);
            int next = passages.neighbour(cell, heading);
            long known = costs[next];
            long cost = known < 0 ? 0 : here + passages.stepCost(cell, heading);
            if (known == 0 || cost < known) {
                if (known == 0) {
                    touched.add(next);
                }
                costs[next] = cost;
                arrivalHeadings[next] = (byte) heading;
                queue.push(cost >>> grainBits, next);
            }
        }
        memory.work(1);
    }
}
