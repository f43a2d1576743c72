package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Search;
import dev.keymaze.core.run.GridWalk;

/** Looks for a first route by a {@link GridWalk}. That cannot be paused, so it starts again with more work until it ends. */
public final class GridWalks implements Strategy {
    private final Incumbent incumbent;
    private final Search search;

    private long allowance = 1 << 20;
    private boolean hasEnded;

    public GridWalks(Incumbent incumbent, Search search) {
        this.incumbent = incumbent;
        this.search = search;
    }

    @Override
    public void run(long work) {
        try (Budget own = Portfolio.spareBudget(search, allowance)) {
            own.attempt(() -> GridWalk.find(search.within(own)))
                    .flatMap(route -> route)
                    .ifPresent(incumbent::offerIfLegal);
            hasEnded = own.workDone() <= allowance;
        }
        allowance *= 2;
    }

    @Override
    public boolean canRun() {
        return !hasEnded && incumbent.route().isEmpty();
    }
}
