package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.core.Budget;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Improves the incumbent by simulated annealing over its {@link Itinerary}, and proves nothing. Each run begins hot from
 * the incumbent and cools. Many short runs suit corridors, and a few long ones open floor. So the lengths go 1, 2, 1, 4, 1, 2, 1, 8 and so on, which gives
 * each length an equal share of the time, however much of that there is.
 */
public final class Annealing implements Strategy {
    /**
     * The first temperatures of the runs, in turn, as shares of an average leg. Open floor does best with the cooler. Corridors
     * need the hotter, since the walk round a loop cannot be changed a little at a time.
     */
    private static final double[] HOT = {0.5, 2};

    /** A run ends at this share of its first temperature. */
    private static final double COLD = 0.05;

    /** Most runs that are moved have no more stops than this, as in Or-opt. */
    private static final int SHORT_RUN = 3;

    private final Itinerary itinerary;
    private final Incumbent incumbent;
    private final Budget budget;
    private final SplittableRandom random = new SplittableRandom(0);

    private boolean canVary = true;
    private int runs;

    private long variationsLeft;
    private double temperature;
    private double cooling;

    // The cheapest itinerary of this run, until it has been offered.
    private int @Nullable [] best;
    private long bestCost;
    private long nextOffer;

    public Annealing(Itinerary itinerary, Incumbent incumbent, Budget budget) {
        this.itinerary = itinerary;
        this.incumbent = incumbent;
        this.budget = budget;
    }

    @Override
    public boolean canRun() {
        return canVary && incumbent.route().isPresent();
    }

    @Override
    public void run(long work) {
        long end = budget.workDone() + work;
        while (budget.workDone() < end && (variationsLeft-- > 0 || beginRun())) {
            temperature *= cooling;
            // The Metropolis rule, with the random threshold drawn first so that pricing can stop once it is passed.
            vary((long) (temperature * random.nextExponential()));
            if (itinerary.cost() < bestCost) {
                best = itinerary.stops();
                bestCost = itinerary.cost();
            }
            budget.work(1);
        }
        if (budget.workDone() >= nextOffer) {
            offerBest();
        }
    }

    /** Listing a route's cells takes far longer than finding it, so within a run this is done ever less often. */
    private void offerBest() {
        if (best != null) {
            itinerary.offer(best);
            best = null;
            nextOffer = budget.workDone() / 8 * 9;
        }
    }

    private boolean beginRun() {
        offerBest();
        canVary = itinerary.restart();
        int legs = itinerary.movable() + 1;
        int length = Integer.lowestOneBit(++runs);
        variationsLeft = 2L * legs * legs * length;
        bestCost = itinerary.cost();
        temperature = HOT[runs / length / 2 % HOT.length] * bestCost / legs;
        cooling = StrictMath.pow(COLD, 1.0 / variationsLeft);
        return canVary;
    }

    /** Of ten variations, two reverse a run, three move a short one, two move any, and three change which stops are made. */
    private void vary(long allowed) {
        int kind = random.nextInt(itinerary.canExchange() ? 10 : 7);
        int movable = itinerary.movable();
        if (kind >= 7 || movable < 2) {
            if (itinerary.canExchange()) {
                itinerary.exchange(random, allowed);
            }
            return;
        }
        int from = 1 + random.nextInt(movable);
        // What is moved comes to lie just beyond the stop at this index, which is the near stop or the one short of it.
        int near = itinerary.indexNear(from, random);
        int to = Math.max(
                1, Math.min(movable, kind < 2 || random.nextBoolean() ? near + Integer.signum(from - near) : near));
        if (to == from) {
            return;
        }
        int low = Math.min(from, to);
        int high = Math.max(from, to) + 1;
        // A long run ends where the gap that it leaves can be closed by a short leg, or else anywhere.
        int length = kind < 5 ? 0 : Math.abs(itinerary.indexNear(from < to ? from - 1 : from + 1, random) - from);
        if (length < 1 || length >= high - low) {
            length = 1 + random.nextInt(Math.min(kind < 5 ? SHORT_RUN : movable, high - low - 1));
        }
        boolean reversesMoved = kind < 2 || random.nextBoolean();
        itinerary.reorder(
                from < to
                        ? new Itinerary.Swap(low, low + length, high, reversesMoved, kind < 2)
                        : new Itinerary.Swap(low, high - length, high, kind < 2, reversesMoved),
                allowed);
    }
}
