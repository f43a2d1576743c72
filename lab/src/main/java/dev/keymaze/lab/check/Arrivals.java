package dev.keymaze.lab.check;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.collect.StateTable;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Lists the ways that play can arrive in each place, to look for one that cannot win.
 *
 * <p>Arrivals that differ only in <em>pooled</em> flags, which must be helpful ones, count as one, with just the flags
 * that all of them are sure to have. Every real arrival covers its pooled one, so if all those can win, no play gets
 * stuck; one that cannot is only a suspect. Pooling the keys makes one arrival of 2^keys. With nothing pooled, the list
 * is exact.
 */
final class Arrivals {
    private final PlaceGraph graph;
    private final Prospects prospects;
    private final long pooled;
    private final StateTable arrivals;
    private final LongList sureFlags;
    private final BitSet queued = new BitSet();

    /** For each pooled flag, those that are on whenever it is: a key behind a door implies that door's key. */
    private final long[] implied = new long[Long.SIZE];

    private IntList queue;
    private IntList spareQueue;

    /** The pooled flags that some arrival may have. */
    private long found;

    private boolean impliedChanged;

    Arrivals(PlaceGraph graph, long helpful, long pooled) {
        this.graph = graph;
        this.prospects = new Prospects(graph, helpful);
        this.pooled = pooled;
        this.arrivals = new StateTable(graph.search);
        this.sureFlags = new LongList(graph.search);
        this.queue = new IntList(graph.search);
        this.spareQueue = new IntList(graph.search);
        Arrays.fill(implied, -1L);
        long flags = graph.space.start().flags();
        arrive(graph.start(), flags, flags & pooled, flags & pooled);
    }

    /** Returns whether there is a suspect. It stops at the first, since more arrivals can only make one worse off. */
    boolean anySuspect() {
        return spread(true);
    }

    /** Returns the places that have a suspect. */
    BitSet suspectPlaces() {
        spread(false);
        BitSet places = new BitSet();
        for (int arrival = 0; arrival < arrivals.size(); arrival++) {
            if (isSuspect(arrival)) {
                places.set(arrivals.place(arrival));
            }
        }
        return places;
    }

    /** Follows moves until nothing changes, and returns whether it stopped at a suspect instead. */
    private boolean spread(boolean stopAtSuspect) {
        while (!queue.isEmpty()) {
            IntList layer = queue;
            queue = spareQueue;
            spareQueue = layer;
            for (int i = 0; i < layer.size(); i++) {
                queued.clear(layer.get(i));
                if (stopAtSuspect && isSuspect(layer.get(i))) {
                    return true;
                }
                expand(layer.get(i));
            }
            layer.clear();
            if (queue.isEmpty() && impliedChanged) {
                impliedChanged = false;
                for (int arrival = 0; arrival < arrivals.size(); arrival++) {
                    enqueue(arrival);
                }
            }
        }
        return false;
    }

    private boolean isSuspect(int arrival) {
        int place = arrivals.place(arrival);
        return !graph.isRelay(place) && !prospects.canWin(place, arrivals.flags(arrival) | sureFlags.get(arrival));
    }

    private void expand(int arrival) {
        int place = arrivals.place(arrival);
        long sure = sureFlags.get(arrival);
        if (graph.isGoal(place, arrivals.flags(arrival) | sure)) {
            return;
        }
        int count = graph.expand(place, arrivals.flags(arrival) | found);
        for (int move = 0; move < count; move++) {
            int target = graph.target(move);
            long gained = graph.sets(target) & pooled;
            long sureThere = sure | gained;
            for (long needs = graph.needs(target) & pooled; needs != 0; needs &= needs - 1) {
                sureThere |= implied[Long.numberOfTrailingZeros(needs)];
            }
            arrive(target, graph.flags(move), sureThere, gained);
        }
    }

    private void arrive(int place, long flags, long sure, long gained) {
        for (long rest = gained; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            impliedChanged |= (implied[bit] & ~sure) != 0 || (found & 1L << bit) == 0;
            implied[bit] &= sure;
        }
        found |= gained;
        int arrival = arrivals.intern(place, flags & ~pooled);
        if (arrival == sureFlags.size()) {
            sureFlags.add(sure);
            enqueue(arrival);
        } else if ((sureFlags.get(arrival) & ~sure) != 0) {
            sureFlags.set(arrival, sureFlags.get(arrival) & sure);
            enqueue(arrival);
        }
    }

    private void enqueue(int arrival) {
        if (!queued.get(arrival)) {
            queued.set(arrival);
            queue.add(arrival);
        }
    }
}
