package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.core.analysis.ExitFares;
import dev.keymaze.core.analysis.ItemLandmarks;
import dev.keymaze.core.analysis.LegGraph;
import dev.keymaze.core.analysis.LegMoves;

/**
 * A measured graph of legs, and all that the searches of it share.
 *
 * @param gains a bit for the mark of each item
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
record RuleGraph(
        LegGraph legs,
        ItemLandmarks items,
        LegMoves moves,
        Targets targets,
        ExitFares fares,
        LandmarkTour tour,
        long[] gains) {
    static RuleGraph of(LegGraph legs, ItemLandmarks items, Search search) {

        Targets targets = new Targets(legs, items, search);
        return new RuleGraph(
                legs,
                items,
                new LegMoves(legs, items),
                targets,
                new ExitFares(legs, items, search),
                new LandmarkTour(legs.space(), items, targets, search.budget()),
                legs.space().terrain().items().marksWhere(trade -> trade.action() == Trade.Action.GAIN));
    }

    StateSpace space() {
        return legs.space();
    }

    /** Returns the number of helpful flags and items that a state has taken. No move lowers it. */
    long taken(long state) {
        long count = Long.bitCount(space().flagsOn(state) & space().facts().helpfulFlags());
        for (int word = 0; word < gains.length; word++) {
            count += Long.bitCount(space().marks(state, word) & gains[word]);
        }
        return count;
    }
}
