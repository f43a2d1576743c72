package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.graph.DetourSearch;
import dev.keymaze.graph.Landmarks;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import dev.keymaze.solvers.astar.keygraph.search.Portfolio;
import dev.keymaze.solvers.astar.keygraph.team.TeamSearch;
import java.util.Optional;

/** Solves a map on which more keys can only help, for one walker or a team. */
final class PlainKeySolution {
    static final String STATE_UNIT = "key to key";

    /** Thick doors leave few sets of keys within reach. With more states than this for each cell, the graph mostly wins. */
    private static final long STATES_PER_CELL = 64;

    private PlainKeySolution() {}

    /** Returns the outcome, or nothing if the graph would not leave room for a search, or its costs are too large. */
    static Optional<Outcome> solve(Search search) {
        try (Budget building = search.budget().nest(Limits.NONE.withMaxBytes(search.bytesLeft() / 2))) {
            return building.attempt(() -> LegGraph.sketch(search.space(), LegGraph.Keep.USEFUL_KEYS, building))
                    .flatMap(sketch -> solve(sketch, building, search));
        }
    }

    private static Optional<Outcome> solve(LegGraph sketch, Budget building, Search search) {
        Landmarks flood = new Landmarks(sketch, search);
        Optional<Outcome> answer =
                flood.required().isEmpty() ? Optional.of(search.noRoute()) : cellByCell(sketch, flood, search);
        if (answer.isPresent()) {
            return answer;
        }
        search.countIn(STATE_UNIT);
        return building.attempt(() -> KeyGraph.of(sketch, flood, building))
                .filter(KeyGraph::hasSmallCosts)
                .map(map -> map.sources.length > 1 ? TeamSearch.solve(map, search) : Portfolio.solve(map, search));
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
}
