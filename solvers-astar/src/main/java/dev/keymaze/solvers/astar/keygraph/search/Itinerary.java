package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.legs.Leg;
import dev.keymaze.solvers.astar.keygraph.legs.LegCache;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * A legal route as the stops that it calls at, each for a key that it lacks, by the cheapest leg that the keys in hand
 * allow. It can price a variation on itself, and take that over.
 */
final class Itinerary {
    private final Problem problem;
    private final KeyGraph map;

    // The source comes first, and the end last if there is one. With each call go the keys held and the cost so far.
    private final int[] stops = new int[KeyGraph.TARGETS + 1];
    private final long[] held = new long[stops.length];
    private final long[] costs = new long[stops.length];
    private int size = 1;

    // The same for the variation being priced, with the cost of each leg alone. It is negated while it is only a bound.
    private final long[] trialHeld = new long[stops.length];
    private final long[] trialLegs = new long[stops.length];

    Itinerary(Problem problem) {
        this.problem = problem;
        this.map = problem.map;
    }

    long cost() {
        return costs[size - 1];
    }

    /** Copies the stops into an array, and returns how many there are. */
    int copyTo(int[] copy) {
        System.arraycopy(stops, 0, copy, 0, size);
        return size;
    }

    /** Takes over a variation if it is legal and costs no more than a limit, and returns whether it did. */
    boolean adopt(int[] trial, int trialSize, long limit) {
        int first = Arrays.mismatch(stops, 0, size, trial, 0, trialSize);
        if (first < 0) {
            return false;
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
            if (!Bits.within(map.takes(stop), keys) || (stop != LegGraph.END && Bits.within(map.gives(stop), keys))) {
                return false;
            }
            long bound = problem.distances.to(targetAt(stop, keys)).costs()[trial[end - 1]];
            total += bound;
            if (total > limit) {
                return false;
            }
            trialLegs[end] = ~bound;
            keys |= map.gives(stop);
            trialHeld[end] = keys;
        }
        total += end < trialSize ? cost() - costs[end - 1 + shift] : 0;
        if ((end == trialSize && !Bits.within(map.keys.required, keys)) || !fits(trial, first, end, limit - total)) {
            return false;
        }
        takeOver(trial, trialSize, first, end);
        return true;
    }

    /** Raises the bounds on some legs to their true costs, those that take no search first, while the slack lasts. */
    private boolean fits(int[] trial, int first, int end, long slack) {
        long left = slack;
        for (int pass = 0; pass < 2; pass++) {
            for (int call = first; call < end && left >= 0; call++) {
                if (trialLegs[call] < 0) {
                    long keys = trialHeld[call - 1];
                    int target = targetAt(trial[call], keys);
                    LegCache.Answer answer = pass == 0
                            ? problem.legs.known(trial[call - 1], target, keys)
                            : problem.legs.find(trial[call - 1], target, keys);
                    if (answer != null) {
                        Leg leg = answer.to(trial[call]);
                        long cost = leg == null ? Digraph.FAR : leg.cost();
                        left -= cost - ~trialLegs[call];
                        trialLegs[call] = cost;
                    }
                    problem.budget.work(1);
                }
            }
        }
        return left >= 0;
    }

    private void takeOver(int[] trial, int trialSize, int first, int end) {
        for (int call = end; call < trialSize; call++) {
            int old = call + size - trialSize;
            trialLegs[call] = costs[old] - costs[old - 1];
            trialHeld[call] = held[old];
        }
        for (int call = first; call < trialSize; call++) {
            stops[call] = trial[call];
            held[call] = trialHeld[call];
            costs[call] = costs[call - 1] + trialLegs[call];
        }
        size = trialSize;
    }

    private int targetAt(int stop, long keys) {
        return stop == LegGraph.END ? KeyGraph.END : Bits.first(map.gives(stop) & ~keys);
    }

    Plan plan() {
        List<Plan.Visit> visits = new ArrayList<>();
        for (int call = 1; call < size; call++) {
            int target = targetAt(stops[call], held[call - 1]);
            Leg leg = problem.legs.find(stops[call - 1], target, held[call - 1]).to(stops[call]);
            visits.add(new Plan.Visit(target, Objects.requireNonNull(leg)));
        }
        return new Plan(cost(), visits);
    }
}
