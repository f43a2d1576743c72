package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.ItemLandmarks;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.search.Annealing;
import dev.keymaze.solvers.astar.keygraph.search.Beams;
import dev.keymaze.solvers.astar.keygraph.search.GridWalks;
import dev.keymaze.solvers.astar.keygraph.search.Incumbent;
import dev.keymaze.solvers.astar.keygraph.search.Model;
import dev.keymaze.solvers.astar.keygraph.search.ModelSearch;
import dev.keymaze.solvers.astar.keygraph.search.Portfolio;
import dev.keymaze.solvers.astar.keygraph.search.Strategy;
import java.util.Optional;
import java.util.function.Function;

/**
 * Solves a map on which more is not always better, in three stages. The {@link PlainKeyRelaxation} runs alone at first,
 * and settles most maps. Then a search under the real rules joins it. If that proves hard, it starts again with
 * bounds that take longer to tune.
 */
public final class AnyRules {
    private static final String STATE_UNIT = "special cell and flags";

    // The work of the first stage, beside that which grows with the graph, and of the second.
    private static final long RELAXATION_ALONE = 1 << 20;
    private static final long UNTUNED = 1 << 20;

    /** The most work that may go on tuning the bound of one item: about a tenth of a second. */
    private static final long TUNING = 1 << 24;

    /** Most searches end within this much work, and should not pay for a route that is not the answer. */
    private static final long ROUTES_START = 64 * Portfolio.TURN;

    /** Annealing a few hundred stops has mostly settled after this much work, which takes a few seconds. */
    private static final long SEARCH_AFTER_ANNEALING = 1 << 27;

    private final Search search;
    private final ItemLandmarks items;
    private final Incumbent incumbent;
    private final Strategy relaxation;
    private final Strategy walk;

    /** The most legs that a route can need: one to each flag and item, and one to the end. */
    private final int mostLegs;

    private AnyRules(LegGraph legs, ItemLandmarks items, Search search) {
        this.search = search;
        this.items = items;
        this.incumbent = new Incumbent(search, 0, search::offer);
        this.relaxation = new PlainKeyRelaxation(legs, items, incumbent, search);
        this.walk = new GridWalks(incumbent, search);
        this.mostLegs = 1 + Long.bitCount(items.testedFlags()) + items.obtainableItems().length;
    }

    /**
     * Returns the outcome, or nothing if the graph would not fit in the budget for building it, its costs are too large,
     * or it lacks some moves, as it does those of a team.
     */
    public static Optional<Outcome> solve(LegGraph sketch, Budget building, Search search) {
        search.countIn(STATE_UNIT);
        ItemLandmarks items = new ItemLandmarks(sketch, search.budget());
        if (items.refutes()) {
            return Optional.of(search.noRoute());
        }
        return building.attempt(() -> sketch.measured(items.flood()::reaches, building))
                .flatMap(legs -> new AnyRules(legs, items, search).solve(legs));
    }

    private Optional<Outcome> solve(LegGraph legs) {
        boolean canSearch = search.maze().walkers() == 1 && legs.digraph().hasRoomFor(mostLegs);

        // Reducing the relaxation takes a few sweeps of the graph for each key, before it can search at all.
        long alone = RELAXATION_ALONE + 4L * Long.SIZE * legs.digraph().nodes();
        Optional<Outcome> answer =
                new Portfolio(incumbent, search).addExact(relaxation, 0).solve(canSearch ? alone : Portfolio.FOREVER);
        if (answer.isPresent() || !canSearch) {
            return answer;
        }
        search.countIn(STATE_UNIT);
        RuleGraph graph = RuleGraph.of(legs, items, search);
        Strategy annealing = new Annealing(new PickupItinerary(graph, incumbent, search), incumbent, search.budget());
        if (items.requiredItems().length > Long.SIZE && items.requiredItems(Long.SIZE).length == 0) {
            return collect(graph, annealing);
        }
        return searchFor(items.obtainableItems().length > 0 ? UNTUNED : Portfolio.FOREVER, 0, graph, annealing)
                .or(() -> searchFor(Portfolio.FOREVER, TUNING, graph, annealing));
    }

    /** With so many items to fetch, a search seldom ends. So a route and a bound come first, and may even meet. */
    private Optional<Outcome> collect(RuleGraph graph, Strategy annealing) {
        Strategy bound = new CollectionBound(graph, search.budget());
        Portfolio portfolio = new Portfolio(incumbent, search)
                .addExact(bound, Portfolio.TURN)
                .addWalk(walk, 0)
                .addHeuristic(annealing, 0);
        return portfolio.solve(Portfolio.FOREVER).or(() -> {
            Model exact = new RuleModel(graph, new RuleEstimator(graph, 0, search.budget()), 0, incumbent, search);
            return portfolio
                    .addExact(new ModelSearch(exact, ModelSearch.EXACT, incumbent, search), SEARCH_AFTER_ANNEALING)
                    .addExact(relaxation, 0)
                    .solve(Portfolio.FOREVER);
        });
    }

    private Optional<Outcome> searchFor(long work, long tuning, RuleGraph graph, Strategy annealing) {
        try (Budget tables = search.budget().nest()) {
            Search stage = search.within(tables);
            RuleEstimator estimator = new RuleEstimator(graph, tuning, tables);
            Model exact = new RuleModel(graph, estimator, 0, incumbent, tables);
            // A hurried route wastes items on locks, so one kind of beam charges about a leg for each that it opens.
            Function<Memory, Model> thrifty =
                    memory -> new RuleModel(graph, estimator, 1 + search.lowerBound() / mostLegs, incumbent, memory);
            Function<Memory, Model> hurried = memory -> new RuleModel(graph, estimator, 0, incumbent, memory);
            return new Portfolio(incumbent, stage)
                    .addExact(new ModelSearch(exact, ModelSearch.EXACT, incumbent, stage), 0)
                    .addExact(relaxation, 0)
                    .addWalk(walk, ROUTES_START)
                    .addHeuristic(new Beams(thrifty, incumbent, stage), ROUTES_START)
                    .addHeuristic(new Beams(hurried, incumbent, stage), ROUTES_START)
                    .addHeuristic(annealing, ROUTES_START)
                    .solve(work);
        }
    }
}
