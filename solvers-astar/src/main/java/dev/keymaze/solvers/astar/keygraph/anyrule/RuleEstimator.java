package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Budget;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.graph.Digraph;
import dev.keymaze.solvers.astar.keygraph.bound.RestOfTour;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The highest of the lower bounds on the rest of a route from a node: the {@link LandmarkTour} and each {@link Shortage}. */
final class RuleEstimator {
    private static final int BYTES_OF_AN_OBJECT = 64;

    /** All that does not depend on where the walker stands. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    private record Outlook(RestOfTour tour, Shortage.Account[] accounts) {}

    private final LandmarkTour tour;
    private final List<Shortage> shortages;
    private final Budget budget;
    private final StateTable states;
    private final List<Outlook> outlooks = new ArrayList<>();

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
        Outlook outlook = outlookOf(flags);
        long highest = outlook.tour.from(node);
        for (int i = 0; i < outlook.accounts.length && highest < Digraph.FAR; i++) {
            highest = Math.max(highest, outlook.accounts[i].bound(node));
        }
        return highest;
    }

    private Outlook outlookOf(long flags) {
        int id = states.intern(0, flags);
        if (id == outlooks.size()) {
            Shortage.Account[] accounts = new Shortage.Account[shortages.size()];
            for (int i = 0; i < accounts.length; i++) {
                accounts[i] = shortages.get(i).accountOf(flags);
            }
            budget.charge(BYTES_OF_AN_OBJECT * (1L + accounts.length));
            outlooks.add(new Outlook(tour.of(flags), accounts));
        }
        return outlooks.get(id);
    }
}
