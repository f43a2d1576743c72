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
    private static final int NO_SUSPECT = -1;

    private final PlaceGraph graph;
    private final Prospects prospects;
    private final long helpful;
    private final long pooled;
    private final StateTable arrivals;
    private final LongList sureFlags;
    private final BitSet queued = new BitSet();

    /** For each pooled flag, the helpful ones that are on whenever it is: a key behind a door implies that door's key. */
    private final long[] implied = new long[Long.SIZE];

    private IntList queue;
    private IntList spareQueue;

    /** The pooled flags that some arrival may have. */
    private long found;

    private boolean impliedChanged;

    private Arrivals(PlaceGraph graph, Prospects prospects, long helpful, long pooled) {
        this.graph = graph;
        this.prospects = prospects;
        this.helpful = helpful;
        this.pooled = pooled;
        this.arrivals = new StateTable(graph.search);
        this.sureFlags = new LongList(graph.search);
        this.queue = new IntList(graph.search);
        this.spareQueue = new IntList(graph.search);
        Arrays.fill(implied, -1L);
        long flags = graph.space.start().flags();
        arrive(graph.start(), flags, flags & pooled, flags & pooled);
    }

    /**
     * Returns whether some play gets stuck. It begins with every key pooled. While there is a suspect, it stops pooling
     * some keys that would let it win and tries again, so it tells apart few keys besides those that matter.
     */
    static boolean anyDoomed(PlaceGraph graph, Level level) {
        Prospects prospects = new Prospects(graph, level);
        long pooled = level.helpful & graph.space.terrain().keyFlags();
        while (true) {
            Arrivals arrivals = new Arrivals(graph, prospects, level.helpful, pooled);
            int suspect = arrivals.spread(true);
            if (suspect == NO_SUSPECT || pooled == 0) {
                return suspect != NO_SUSPECT;
            }
            pooled &= ~arrivals.keysToWin(suspect);
        }
    }

    /** Returns the places that have a suspect when all helpful flags are pooled. */
    static BitSet suspectPlaces(PlaceGraph graph, Level level) {
        Arrivals all = new Arrivals(graph, new Prospects(graph, level), level.helpful, level.helpful);
        all.spread(false);
        BitSet places = new BitSet();
        for (int arrival = 0; arrival < all.arrivals.size(); arrival++) {
            if (all.isSuspect(arrival)) {
                places.set(all.arrivals.place(arrival));
            }
        }
        return places;
    }

    /** Returns pooled keys that a suspect would win with, none of them spare; or all, if even they would not do. */
    private long keysToWin(int suspect) {
        long flags = arrivals.flags(suspect) | sureFlags.get(suspect);
        long keys = pooled;
        for (long rest = pooled; rest != 0; rest &= rest - 1) {
            long fewer = keys & ~Long.lowestOneBit(rest);
            keys = prospects.canWin(arrivals.place(suspect), flags | fewer) ? fewer : keys;
        }
        return keys;
    }

    /** Follows moves until nothing changes. It may stop at the first suspect, since more arrivals cannot clear it. */
    private int spread(boolean stopAtSuspect) {
        while (!queue.isEmpty()) {
            IntList layer = queue;
            queue = spareQueue;
            spareQueue = layer;
            for (int i = 0; i < layer.size(); i++) {
                queued.clear(layer.get(i));
                if (stopAtSuspect && isSuspect(layer.get(i))) {
                    return layer.get(i);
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
        return NO_SUSPECT;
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
            long brought = 0;
            for (long needs = graph.needs(target) & pooled; needs != 0; needs &= needs - 1) {
                brought |= implied[Long.numberOfTrailingZeros(needs)];
            }
            // An arrival that lacks what a key implies cannot have that key.
            if ((brought & ~pooled & ~arrivals.flags(arrival)) == 0) {
                long gained = graph.sets(target) & pooled;
                arrive(target, graph.flags(move), sure | gained | (brought & pooled), gained);
            }
        }
    }

    private void arrive(int place, long flags, long sure, long gained) {
        long certain = sure | (flags & helpful & ~pooled);
        for (long rest = gained; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            impliedChanged |= (implied[bit] & ~certain) != 0 || (found & 1L << bit) == 0;
            implied[bit] &= certain;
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
