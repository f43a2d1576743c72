package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.graph.ExitFares;
import dev.keymaze.graph.ItemLandmarks;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.graph.LegMoves;

/**
 * A measured graph of legs, with the tables that all searches of it under the real rules share.
 */
record RuleGraph(
        LegGraph legs, ItemLandmarks items, LegMoves moves, Targets targets, ExitFares fares, LandmarkTour tour) {
    static RuleGraph of(LegGraph legs, ItemLandmarks items, Search search) {

        Targets targets = new Targets(legs, items, search);
        LandmarkTour tour = new LandmarkTour(legs.space(), items, targets, search.budget());
        return new RuleGraph(legs, items, new LegMoves(legs, items), targets, new ExitFares(legs, items, search), tour);
    }

    StateSpace space() {
        return legs.space();
    }
}
