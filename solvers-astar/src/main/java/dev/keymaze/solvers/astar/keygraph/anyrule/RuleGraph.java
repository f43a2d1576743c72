package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.search.Advantages;
import dev.keymaze.core.search.Dominance;
import dev.keymaze.graph.ExitFares;
import dev.keymaze.graph.ItemLandmarks;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.graph.LegMoves;

/** A measured graph of legs, and all that the searches of it share. */
record RuleGraph(
        LegGraph legs, ItemLandmarks items, LegMoves moves, Targets targets, ExitFares fares, LandmarkTour tour) {
    static RuleGraph of(LegGraph legs, ItemLandmarks items, Search search) {

        Targets targets = new Targets(legs, items, search);
        return new RuleGraph(
                legs,
                items,
                new LegMoves(legs, items),
                targets,
                new ExitFares(legs, items, search),
                new LandmarkTour(legs.space(), items, targets, search.budget()));
    }

    /** Returns an empty set of states, for one search to prune by. */
    Dominance newDominance(Memory memory) {
        return new Dominance(new Advantages(space(), -1L, trade -> true, items::plenty, memory), 512, memory);
    }

    StateSpace space() {
        return legs.space();
    }
}
