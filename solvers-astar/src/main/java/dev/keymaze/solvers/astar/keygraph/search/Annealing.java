package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Improves the best route by simulated annealing, and proves nothing. A variation moves or reverses a run of its
 * {@link Itinerary}'s stops, or drops a stop, adds one, or does both. Each run begins hot from the best route and
 * cools. There is no telling how much time is left, so each is longer than the last.
 */
final class Annealing implements Strategy {
    // Temperatures, as shares of an average leg.
    private static final double HOT = 0.5;
    private static final double COLD = 0.02;

    /** How much longer each run is than the last. */
    private static final double GROWTH = 1.5;

    private final Problem problem;
    private final KeyGraph map;
    private final Itinerary present;
    private final SplittableRandom random = new SplittableRandom(0);
    private final int[] trial = new int[KeyGraph.TARGETS + 2];
    private int size;

    private double variationsInRun;
    private long variationsLeft;
    private double temperature;
    private double cooling;
    private @Nullable Plan best;
    private long nextOffer;

    Annealing(Problem problem) {
        this.problem = problem;
        this.map = problem.map;
        this.present = new Itinerary(problem);
        this.variationsInRun = Math.pow(Long.bitCount(map.keys.all) + 1, 2);
    }

    @Override
    public void runUntil(long workMark) {
        while (problem.budget.workDone() < workMark) {
            if (variationsLeft-- == 0) {
                beginRun();
            }
            temperature *= cooling;
            size = present.copyTo(trial);
            if (vary()
                    && present.adopt(trial, size, present.cost() + (long) (temperature * random.nextExponential()))
                    && present.cost() < (best == null ? problem.incumbent.cost() : best.cost())) {
                best = present.plan();
            }
            problem.budget.work(2);
        }
        if (problem.budget.workDone() >= nextOffer) {
            offerBest();
        }
    }

    /** Listing a route's cells takes far longer than finding it, so within a run this is done ever less often. */
    private void offerBest() {
        if (best != null) {
            problem.incumbent.offer(best);
            best = null;
            nextOffer = problem.budget.workDone() / 8 * 9;
        }
    }

    private void beginRun() {
        offerBest();
        int[] stops = problem.incumbent.stops();
        present.adopt(stops, stops.length, Digraph.FAR - 1);
        variationsInRun *= GROWTH;
        variationsLeft = (long) variationsInRun;
        temperature = HOT * present.cost() / stops.length;
        cooling = StrictMath.pow(COLD / HOT, 1 / variationsInRun);
    }

    /** Changes the trial at random, and returns false if the change that it chose cannot be made. */
    private boolean vary() {
        int kind = random.nextInt(10);
        int calls = calls();
        if (calls == 0) {
            return insert();
        }
        int from = 1 + random.nextInt(calls);
        int to = 1 + random.nextInt(calls);
        int low = Math.min(from, to);
        int high = Math.max(from, to) + 1;
        if (kind < 2) {
            reverse(low, high);
        } else if (kind < 7) {
            // Two neighbouring runs change places. One is short more often than not, and may turn round.
            int length = 1 + random.nextInt(kind < 5 ? Math.min(3, high - low) : high - low);
            int split = from < to ? low + length : high - length;
            boolean turns = random.nextBoolean();
            reverse(low, turns && from < to ? low : split);
            reverse(turns && from >= to ? high : split, high);
            reverse(low, high);
        } else {
            if (kind != 7) {
                remove(from);
            }
            return kind == 8 || insert();
        }
        return true;
    }

    /** Returns the number of stops for keys. */
    private int calls() {
        return size - (map.keys.endsAtExit ? 2 : 1);
    }

    private void reverse(int from, int to) {
        for (int i = from, j = to - 1; i < j; i++, j--) {
            int stop = trial[i];
            trial[i] = trial[j];
            trial[j] = stop;
        }
    }

    private void remove(int index) {
        System.arraycopy(trial, index + 1, trial, index, --size - index);
    }

    private boolean insert() {
        long lacking = map.keys.all;
        for (int call = 1; call < size; call++) {
            lacking &= ~map.gives(trial[call]);
        }
        if (lacking == 0) {
            return false;
        }
        for (int skipped = random.nextInt(Long.bitCount(lacking)); skipped > 0; skipped--) {
            lacking &= lacking - 1;
        }
        int[] places = map.stopsOf(Bits.first(lacking));
        int index = 1 + random.nextInt(calls() + 1);
        System.arraycopy(trial, index, trial, index + 1, size++ - index);
        trial[index] = places[random.nextInt(places.length)];
        return true;
    }
}
