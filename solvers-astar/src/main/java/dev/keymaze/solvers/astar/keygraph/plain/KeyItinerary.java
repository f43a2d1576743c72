package dev.keymaze.solvers.astar.keygraph.plain;

import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.legs.Leg;
import dev.keymaze.solvers.astar.keygraph.legs.Legs;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import dev.keymaze.solvers.astar.keygraph.search.Itinerary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;

/**
 * An itinerary of plain keys, priced exactly. Each stop is for a key that the walker lacks, and is reached by the cheapest
 * leg that the keys in hand allow. A variation is first priced with the doors open, which rejects most of them cheaply.
 */
final class KeyItinerary implements Itinerary {
    private final Problem problem;
    private final KeyGraph map;

    // The source comes first, and the end last if there is one. With each stop go the keys held and the cost so far.
    private final int[] stops = new int[KeyGraph.TARGETS + 1];
    private final long[] held = new long[stops.length];
    private final long[] costs = new long[stops.length];
    private int size = 1;

    // The same for the variation being priced, but with the cost of each leg alone, complemented while it is a bound.
    private final int[] trial = new int[stops.length + 1];
    private final long[] trialHeld = new long[stops.length];
    private final long[] trialLegs = new long[stops.length];

    KeyItinerary(Problem problem) {
        this.problem = problem;
        this.map = problem.map;
    }

    @Override
    public boolean restart() {
        int[] best = problem.incumbentStops();
        System.arraycopy(best, 0, trial, 0, best.length);
        adopt(best.length, Digraph.FAR - 1);
        return true;
    }

    @Override
    public int movable() {
        return Math.max(0, size - (map.keys.endsAtExit ? 2 : 1));
    }

    @Override
    public long cost() {
        return costs[size - 1];
    }

    @Override
    public int[] stops() {
        return Arrays.copyOf(stops, size);
    }

    @Override
    public void reorder(Swap swap, long allowed) {
        System.arraycopy(stops, 0, trial, 0, size);
        swap.applyTo(trial);
        adopt(size, cost() + allowed);
    }

    @Override
    public void exchange(SplittableRandom random, long allowed) {
        System.arraycopy(stops, 0, trial, 0, size);
        int kind = movable() == 0 ? 0 : random.nextInt(3);
        int trialSize = size;
        if (kind != 0) {
            int dropped = 1 + random.nextInt(movable());
            System.arraycopy(trial, dropped + 1, trial, dropped, --trialSize - dropped);
        }
        long lacking = map.keys.all;
        for (int i = 1; i < trialSize; i++) {
            lacking &= ~map.gives(trial[i]);
        }
        if (kind != 1 && lacking != 0) {
            int[] places = map.stopsOf(Bits.indices(lacking)[random.nextInt(Long.bitCount(lacking))]);
            int added = 1 + random.nextInt(1 + movable() + trialSize - size);
            System.arraycopy(trial, added, trial, added + 1, trialSize++ - added);
            trial[added] = places[random.nextInt(places.length)];
        }
        adopt(trialSize, cost() + allowed);
    }

    /** Takes over the variation in {@link #trial}, if it is legal and costs no more than a limit. */
    private void adopt(int trialSize, long limit) {
        problem.budget.work(1);
        int first = Arrays.mismatch(stops, 0, size, trial, 0, trialSize);
        if (first < 0) {
            return;
        }
        int shift = size - trialSize;
        int sameFrom = trialSize;
        while (sameFrom > first && sameFrom + shift > first && trial[sameFrom - 1] == stops[sameFrom - 1 + shift]) {
            sameFrom--;
        }
        // From a stop that has the same keys and the same stops to come, the legs are the same too.
        int end = first;
        long total = costs[first - 1];
        long keys = held[first - 1];
        trialHeld[first - 1] = keys;
        for (; end < trialSize && (end <= sameFrom || keys != held[end - 1 + shift]); end++) {
            int stop = trial[end];
            if (!Bits.within(map.needs(stop), keys) || (stop != LegGraph.END && Bits.within(map.gives(stop), keys))) {
                return;
            }
            long bound = problem.legs.distances.to(targetAt(stop, keys))[trial[end - 1]];
            total += bound;
            if (total > limit) {
                return;
            }
            trialLegs[end] = ~bound;
            keys |= map.gives(stop);
            trialHeld[end] = keys;
        }
        total += end < trialSize ? cost() - costs[end - 1 + shift] : 0;
        if ((end < trialSize || Bits.within(map.keys.required, keys)) && fits(first, end, limit - total)) {
            takeOver(trialSize, first, end);
        }
    }

    /** Replaces the bounds on some legs by their true costs, cached ones first. Returns whether that fits in the slack. */
    private boolean fits(int first, int end, long slack) {
        long left = slack;
        for (int pass = 0; pass < 2; pass++) {
            for (int i = first; i < end && left >= 0; i++) {
                if (trialLegs[i] < 0) {
                    long keys = trialHeld[i - 1];
                    int target = targetAt(trial[i], keys);
                    Legs.Answer answer = pass == 0
                            ? problem.legs.known(trial[i - 1], target, keys)
                            : problem.legs.find(trial[i - 1], target, keys);
                    if (answer != null) {
                        Leg leg = answer.to(trial[i]);
                        long cost = leg == null ? Digraph.FAR : leg.cost();
                        left -= cost - ~trialLegs[i];
                        trialLegs[i] = cost;
                    }
                    problem.budget.work(1);
                }
            }
        }
        return left >= 0;
    }

    private void takeOver(int trialSize, int first, int end) {
        for (int i = end; i < trialSize; i++) {
            int old = i + size - trialSize;
            trialLegs[i] = costs[old] - costs[old - 1];
            trialHeld[i] = held[old];
        }
        for (int i = first; i < trialSize; i++) {
            stops[i] = trial[i];
            held[i] = trialHeld[i];
            costs[i] = costs[i - 1] + trialLegs[i];
        }
        size = trialSize;
    }

    private int targetAt(int stop, long keys) {
        return stop == LegGraph.END ? KeyGraph.END : Bits.first(map.gives(stop) & ~keys);
    }

    @Override
    public void offer(int[] order) {
        List<Leg> plan = new ArrayList<>();
        long keys = 0;
        for (int i = 1; i < order.length; i++) {
            Legs.Answer answer = problem.legs.find(order[i - 1], targetAt(order[i], keys), keys);
            plan.add(Objects.requireNonNull(answer.to(order[i])));
            keys |= map.gives(order[i]);
        }
        problem.offer(plan);
    }
}
