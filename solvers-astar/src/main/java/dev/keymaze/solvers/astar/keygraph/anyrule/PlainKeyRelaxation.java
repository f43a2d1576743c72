package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Search;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.ItemLandmarks;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.plain.PlainKeys;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import dev.keymaze.solvers.astar.keygraph.search.Incumbent;
import dev.keymaze.solvers.astar.keygraph.search.Portfolio;
import dev.keymaze.solvers.astar.keygraph.search.Strategy;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Solves a maze as if it had only plain keys, by giving the nodes of its graph new {@link PlainKeyLabels}. Every real
 * route is legal there at no greater cost, so each lower bound holds for the real maze. A route that is found there is
 * offered to the real incumbent if it replays. If the cheapest does, the two meet and the maze is solved.
 */
final class PlainKeyRelaxation implements Strategy {

    private final PlainKeyLabels labels;
    private final Incumbent real;
    private final Search search;

    private @Nullable Portfolio portfolio;
    private @Nullable Incumbent relaxed;
    private long lowerBound;
    private boolean canRun;

    PlainKeyRelaxation(LegGraph legs, ItemLandmarks items, Incumbent real, Search search) {

        this.labels = new PlainKeyLabels(legs, items, search);
        this.real = real;
        this.search = search.within(Portfolio.spareBudget(search, Portfolio.FOREVER));
        this.canRun = labels.areOfUse();
    }

    @Override
    public void run(long work) {
        canRun = search.budget().attempt(() -> advance(work)).orElse(false);
        if (!canRun) {
            portfolio = null;
            search.budget().close();
        }
    }

    /** Returns whether there is more to do. */
    private boolean advance(long work) {
        if (portfolio == null || relaxed == null) {
            Optional<KeyGraph> map = labels.reduce(search.budget());
            if (map.isEmpty() || !map.get().hasSmallCosts()) {
                lowerBound = map.isEmpty() ? Digraph.FAR : 0;
                return false;
            }
            relaxed = new Incumbent(search, map.get().prepaid(), real::offerIfLegal);
            portfolio = PlainKeys.portfolio(map.get(), relaxed, search);
        }
        boolean goesOn = portfolio.run(work);
        relaxed.publish();
        lowerBound = portfolio.lowerBound();
        return goesOn;
    }

    @Override
    public boolean canRun() {
        return canRun;
    }

    @Override
    public long lowerBound() {
        return lowerBound;
    }
}
