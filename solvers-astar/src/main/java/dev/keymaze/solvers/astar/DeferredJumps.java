package dev.keymaze.solvers.astar;

import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Jumps;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.BucketQueue;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.core.tree.CheapestWays;

/**
 * Makes each jump wait its turn in the queue, as a negative item. Were jumps listed along with steps, each portal that
 * offered a cheaper way into its channel would list the whole channel again, and n portals could cost n². Here a
 * jump's priority is the least that any of its landings would get, so the cheapest way into a channel comes up first.
 */
final class DeferredJumps {
    private final Search search;
    private final Jumps jumps;
    private final CheapestWays ways;
    private final Heuristic.Estimator estimator;

    private final IntList waitingStates;
    private final IntList waitingJumps;

    // For each channel and flags, the least estimate from a landing.
    private final StateTable channels;
    private final LongList leastEstimates;
    private final Moves landings;

    DeferredJumps(Search search, CheapestWays ways, Heuristic.Estimator estimator) {
        this.search = search;
        this.jumps = search.space().terrain().jumps();
        this.ways = ways;
        this.estimator = estimator;
        this.waitingStates = new IntList(search);
        this.waitingJumps = new IntList(search);
        this.channels = new StateTable(search);
        this.leastEstimates = new LongList(search);
        this.landings = search.space().newMoves(search);
    }

    static boolean isJump(int item) {
        return item < 0;
    }

    /** Queues each jump that leaves a state. */
    void defer(int state, BucketQueue open) {
        int cell = ways.cell(state);
        for (int jump = jumps.firstFrom(cell); jumps.leaves(jump, cell); jump++) {
            long estimate = leastEstimate(jumps.channel(jump), ways.flags(state));
            if (estimate != Heuristic.DEAD_END) {
                open.push(ways.cost(state) + jumps.cost(jump) + estimate, ~waitingJumps.size());
                waitingStates.add(state);
                waitingJumps.add(jump);
            }
        }
    }

    /** Returns the state that a queued jump leaves. */
    int origin(int item) {
        return waitingStates.get(~item);
    }

    /** Lists the moves of a queued jump. */
    Moves take(int item) {
        int state = origin(item);
        return search.jump(waitingJumps.get(~item), ways.flags(state), ways.cost(state));
    }

    private long leastEstimate(int channel, long flags) {
        int id = channels.intern(channel, flags);
        if (id == leastEstimates.size()) {
            long least = Heuristic.DEAD_END;
            landings.landingsOf(channel, flags);
            for (int i = 0; i < landings.count(); i++) {
                search.work(1);
                least = Math.min(least, estimator.estimate(landings.cell(i), landings.flags(i)));
            }
            leastEstimates.add(least);
        }
        return leastEstimates.get(id);
    }
}
