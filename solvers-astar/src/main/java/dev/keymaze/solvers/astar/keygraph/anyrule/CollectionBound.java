package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Budget;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.bound.HeldKarpBound;
import dev.keymaze.solvers.astar.keygraph.bound.Subgradient;
import dev.keymaze.solvers.astar.keygraph.legs.Target;
import dev.keymaze.solvers.astar.keygraph.search.Strategy;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Raises the lower bound where every route takes more items than a {@link LandmarkTour} can hold. The route is a tour of those
 * items, at no less than their distances with every door open, so the {@link HeldKarpBound} of that tour holds for it.
 */
final class CollectionBound implements Strategy {
    /** Legs of a single step need multipliers of about a thousandth of one. */
    private static final int FINEST_FRACTION = 12;

    // The steps of the subgradient method, as shares of a typical leg, shrink from the first to the last in this many
    // turns.
    private static final double FIRST_STEP = 0.2;
    private static final double LAST_STEP = 0.001;
    private static final int TURNS = 24;
    private static final int ROUNDS_IN_A_TURN = 60;

    private final int[] marks;
    private final Targets targets;
    private final Budget budget;
    private final long[] multipliers;
    private final HeldKarpBound.Points points;
    private @Nullable HeldKarpBound bound;
    private int fraction;
    private int turn;
    private long lowerBound;

    CollectionBound(RuleGraph graph, Budget budget) {
        this.marks = graph.items().requiredItems();
        this.targets = graph.targets();
        this.budget = budget;
        this.multipliers = new long[marks.length];
        int[] all = IntStream.range(0, marks.length).toArray();
        this.points = new HeldKarpBound.Points(all, all, all);
    }

    @Override
    public boolean canRun() {
        return turn < TURNS && (bound != null || targets.hasRoomFor(2 * marks.length));
    }

    @Override
    public void run(long work) {
        List<Target> places = Arrays.stream(marks).mapToObj(targets::item).toList();
        bound = bound == null ? measure(places) : bound;
        Subgradient method = new Subgradient(ROUNDS_IN_A_TURN, step(turn), step(++turn), 0.5, Long.MIN_VALUE);
        long scaled = bound.tune(
                multipliers, points, point -> scaled(places.get(point).distances()[LegGraph.SOURCE]), method);
        lowerBound = Math.max(lowerBound, Math.min(Digraph.FAR, -(-scaled >> fraction)));
    }

    private static double step(int turn) {
        return FIRST_STEP * StrictMath.pow(LAST_STEP / FIRST_STEP, (double) turn / TURNS);
    }

    private HeldKarpBound measure(List<Target> places) {
        int size = places.size();
        long[] legs = budget.longs(size * size);
        Arrays.setAll(legs, i -> places.get(i / size).distanceBetween(places.get(i % size)));
        budget.work(legs.length / 4);
        long longest =
                Arrays.stream(legs).filter(leg -> leg < Digraph.FAR).max().orElse(0);
        fraction = Math.max(0, FINEST_FRACTION - (Long.SIZE - Long.numberOfLeadingZeros(longest / size)));
        Arrays.setAll(legs, i -> scaled(legs[i]));
        long[] toEnd = new long[size];
        Arrays.setAll(toEnd, point -> scaled(places.get(point).distanceTo(targets.end)));
        return new HeldKarpBound(points, legs, toEnd, budget);
    }

    /** A cost that is cut short only lowers the bound, and no sum of these overflows. */
    private long scaled(long cost) {
        return Math.min(cost, (Digraph.FAR / marks.length) >> fraction) << fraction;
    }

    @Override
    public long lowerBound() {
        return lowerBound;
    }
}
