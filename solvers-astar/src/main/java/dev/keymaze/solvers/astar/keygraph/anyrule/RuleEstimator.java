package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Budget;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.graph.Digraph;
import dev.keymaze.solvers.astar.keygraph.bound.RestOfTour;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The heuristic under the real rules: the highest of the {@link LandmarkTour} and the bound of each {@link Shortage}.
 */
final class RuleEstimator {
    private static final int BYTES_OF_AN_OBJECT = 64;

    /** The part of the bounds that depends on the flags alone, and is worked out once for each set of them. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    private record Bounds(RestOfTour tour, Shortage.InState[] shortagesNow) {}

    private final LandmarkTour tour;
    private final List<Shortage> shortages;
    private final Budget budget;
    private final StateTable states;
    private final List<Bounds> boundsOfState = new ArrayList<>();

    /** @param tuning the work that may go on tuning the bound of each item */
    RuleEstimator(RuleGraph graph, long tuning, Budget budget) {
        this.tour = graph.tour();
        this.shortages = IntStream.range(
                        0, graph.space().terrain().items().names().size())
                .filter(item -> graph.items().plenty(item) > 0)
                .mapToObj(item -> new Shortage(item, graph, tuning, budget))
                .toList();
        this.budget = budget;
        this.states = new StateTable(budget);
    }

    /** Returns the bound, which is at least {@link Digraph#FAR} if there is no route. */
    long estimate(int node, long flags) {
        Bounds bounds = boundsOf(flags);
        long highest = bounds.tour.from(node);
        for (int i = 0; i < bounds.shortagesNow.length && highest < Digraph.FAR; i++) {
            highest = Math.max(highest, bounds.shortagesNow[i].bound(node));
        }
        return highest;
    }

    private Bounds boundsOf(long flags) {
        int id = states.intern(0, flags);
        if (id == boundsOfState.size()) {
            Shortage.InState[] shortagesNow = new Shortage.InState[shortages.size()];
            for (int i = 0; i < shortagesNow.length; i++) {
                shortagesNow[i] = shortages.get(i).in(flags);
            }
            budget.charge(BYTES_OF_AN_OBJECT * (1L + shortagesNow.length));
            boundsOfState.add(new Bounds(tour.of(flags), shortagesNow));
        }
        return boundsOfState.get(id);
    }
}
