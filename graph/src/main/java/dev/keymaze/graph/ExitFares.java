package dev.keymaze.graph;

import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.MinHeap;
import java.util.Arrays;

/**
 * The <em>fare</em> from each node: the least of an item that a walker must hold or still pick up to get to an exit.
 *
 * <p>Follow a route back from the exit, each time to the node from which this one was first entered. That is a path,
 * and the route first comes to its locks in their order. So it needs what each asks for, over all that the earlier ones
 * took. A lock of several cells would be counted for each, so it only asks, and takes nothing.
 */
public final class ExitFares {
    private final StateSpace space;
    private final ItemLandmarks items;
    private final Digraph backwards;
    private final int terminals;
    private final int[] cellsOfMark;
    private final MinHeap queue;

    /** Prepares for the graph that the items were counted on, or for the same graph measured. */
    public ExitFares(LegGraph legs, ItemLandmarks items, Memory memory) {
        this.space = legs.space();
        this.items = items;
        this.backwards = legs.digraph().reversed(memory);
        this.terminals = legs.terminals();
        this.cellsOfMark = memory.ints(space.terrain().items().markCount());
        this.queue = new MinHeap(memory);
        for (int node = 0; node < terminals; node++) {
            for (Trade trade : items.tradesAt(node)) {
                if (trade.mark() != Trade.NO_MARK) {
                    cellsOfMark[trade.mark()]++;
                }
            }
        }
    }

    /** Returns the fare from each node, given the locks that are open in a state; {@link Digraph#FAR} if there is no way. */
    public long[] of(int item, long flags, Memory memory) {
        long[] fares = memory.longs(backwards.nodes());
        Arrays.fill(fares, Digraph.FAR);
        fares[LegGraph.END] = 0;
        queue.clear();
        queue.push(0, LegGraph.END);
        while (!queue.isEmpty()) {
            long fare = queue.leastPriority();
            int node = queue.pop();
            if (fare > fares[node] || (node < terminals && !items.flood().reaches(node))) {
                continue;
            }
            long before = node < terminals ? toEnter(node, item, flags, fare) : fare;
            for (int edge = backwards.firstEdge(node); edge < backwards.endEdge(node); edge++) {
                if (before < fares[backwards.to(edge)]) {
                    fares[backwards.to(edge)] = before;
                    queue.push(before, backwards.to(edge));
                }
            }
            memory.work(1 + backwards.degree(node) / 8);
        }
        return fares;
    }

    private long toEnter(int node, int item, long flags, long onward) {
        long asked = 0;
        long taken = 0;
        for (Trade lock : items.tradesAt(node)) {
            boolean isOnce = lock.mark() != Trade.NO_MARK;
            if (lock.item() == item && lock.action() != Trade.Action.GAIN && space.isDue(lock, flags)) {
                asked = Math.max(asked, items.price(lock));
                taken += isOnce && cellsOfMark[lock.mark()] > 1 ? 0 : -lock.change();
            }
        }
        return Math.max(asked, taken + onward);
    }
}
