package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Search;
import dev.keymaze.solvers.astar.keygraph.bound.Relaxations;
import dev.keymaze.solvers.astar.keygraph.legs.LegCache;
import dev.keymaze.solvers.astar.keygraph.legs.LegFinder;
import dev.keymaze.solvers.astar.keygraph.legs.OpenDoorDistances;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import dev.keymaze.solvers.astar.keygraph.reduce.RelevantKeys;
import org.jspecify.annotations.Nullable;

/** What all the strategies of one search share: the reduced map, what is known of it, and the best route so far. */
final class Problem {
    final KeyGraph map;
    final RelevantKeys keys;
    final Search search;
    final Budget budget;
    final OpenDoorDistances distances;
    final LegCache legs;
    final Relaxations relaxations;
    final Incumbent incumbent;
    private @Nullable DueBranches dueBranches;

    Problem(KeyGraph map, Search search) {
        this.map = map;
        this.keys = map.keys;
        this.search = search;
        this.budget = search.budget();
        this.distances = new OpenDoorDistances(map, budget);
        LegFinder finder = new LegFinder(map, distances, budget);
        this.legs = new LegCache(map, finder, budget);
        this.relaxations = new Relaxations(map, distances, budget);
        this.incumbent = new Incumbent(map, finder, search);
    }

    /** It takes distances, which a first route should not wait for. */
    DueBranches dueBranches() {
        if (dueBranches == null) {
            dueBranches = new DueBranches(map, distances);
        }
        return dueBranches;
    }
}
