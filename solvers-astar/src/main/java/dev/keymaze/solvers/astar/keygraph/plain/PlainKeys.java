package dev.keymaze.solvers.astar.keygraph.plain;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.graph.DetourSearch;
import dev.keymaze.graph.Landmarks;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import dev.keymaze.solvers.astar.keygraph.search.Annealing;
import dev.keymaze.solvers.astar.keygraph.search.Incumbent;
import dev.keymaze.solvers.astar.keygraph.search.Portfolio;
import dev.keymaze.solvers.astar.keygraph.team.TeamModel;
import java.util.Optional;

/** Solves a map on which more keys can only help, for one walker or a team. */
public final class PlainKeys {
    /** What the counters count: a state is a stop and the keys in hand, and a move is a leg. */
    public static final String STATE_UNIT = "key to key";

    /** Thick doors leave few sets of keys within reach. With more states than this for each cell, the graph mostly wins. */
    private static final long STATES_PER_CELL = 64;

    // Most maps are settled in the first few turns by the strategy that suits them, and should not pay for the others.
    private static final long SECOND_STARTS = 16 * Portfolio.TURN;
    private static final long WALK_STARTS = 200 * Portfolio.TURN;
    private static final long ANNEALING_STARTS = 2000 * Portfolio.TURN;

    private PlainKeys() {}

    /** Returns the outcome, or nothing if the graph would not fit in the budget for building it, or its costs are too large. */
    public static Optional<Outcome> solve(LegGraph sketch, Budget building, Search search) {
        Landmarks flood = new Landmarks(sketch, search);
        Optional<Outcome> answer =
                flood.required().isEmpty() ? Optional.of(search.noRoute()) : cellByCell(sketch, flood, search);
        return answer.or(() -> building.attempt(() -> KeyGraph.of(sketch, flood, building))
                .filter(KeyGraph::hasSmallCosts)
                .flatMap(map -> portfolio(map, new Incumbent(search, map.prepaid(), search::offer), search)
                        .solve(Portfolio.FOREVER)));
    }

    private static Optional<Outcome> cellByCell(LegGraph sketch, Landmarks flood, Search search) {
        if (!DetourSearch.suits(sketch, flood)) {
            return Optional.empty();
        }
        search.countIn(Solver.CELL_AND_FLAGS);
        long states = Math.min(
                STATES_PER_CELL * search.space().grid().size(), search.budget().statesLeft() / 2);
        try (Budget trial =
                search.budget().nest(Limits.NONE.withMaxStates(states).withMaxBytes(search.bytesLeft() / 2))) {
            return trial.attempt(() -> DetourSearch.solve(sketch, flood, search.within(trial)));
        }
    }

    /** Returns the strategies for a reduced map. */
    public static Portfolio portfolio(KeyGraph map, Incumbent incumbent, Search search) {
        search.countIn(STATE_UNIT);
        if (map.sources.length > 1) {
            return TeamModel.portfolio(map, incumbent, search);
        }
        Problem problem = new Problem(map, incumbent, search);
        GreedyWalk walk = new GreedyWalk(problem);
        // The first bound takes a sweep of the graph for each key, and a route should not wait long for that.
        if ((long) map.graph.nodes() * Long.bitCount(map.keys.all) > WALK_STARTS) {
            walk.run(Portfolio.FOREVER);
        }
        boolean hasOptionalKeys = map.keys.all != map.keys.required;
        Portfolio portfolio = new Portfolio(incumbent, search)
                .addExact(new BranchAndBound(problem), hasOptionalKeys ? SECOND_STARTS : 0);
        if (problem.bound.get().isPresent()) {
            portfolio.addExact(new DecrementalRelaxation(problem), hasOptionalKeys ? 0 : SECOND_STARTS);
        }
        return portfolio
                .addWalk(walk, WALK_STARTS)
                .addHeuristic(new Annealing(new KeyItinerary(problem), incumbent, search.budget()), ANNEALING_STARTS);
    }
}
