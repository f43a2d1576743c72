package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Outcome;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.IntList;
import org.jspecify.annotations.Nullable;

/** The cheapest legal route found so far. */
final class Incumbent {
    private final KeyGraph map;
    private final LegFinder finder;
    private final Search search;
    private final Loan routeMemory;
    private long cost = Graph.FAR;
    private @Nullable Route route;
    private boolean published = true;

    Incumbent(KeyGraph map, LegFinder finder, Search search) {
        this.map = map;
        this.finder = finder;
        this.search = search;
        this.routeMemory = new Loan(search);
    }

    /** Returns its cost, or {@link Graph#FAR} if there is none yet. Nothing as dear is worth exploring. */
    long cost() {
        return cost;
    }

    /** Offers a plan that borrows no key. */
    void offer(Plan plan) {
        Loan scratch = new Loan(search);
        IntList edges = new IntList(scratch);
        int from = Graph.SOURCE;
        for (Plan.Leg leg : plan.legs()) {
            finder.addEdges(from, leg.target(), leg.way(), edges);
            from = leg.way().stop();
        }
        offer(edges);
        scratch.repay();
    }

    /** Offers a legal path of edges from the source to the goal. */
    void offer(IntList edges) {
        long total = 0;
        for (int i = 0; i < edges.size(); i++) {
            total += map.graph.weight[edges.get(i)];
        }
        if (total < cost) {
            routeMemory.repay();
            route = search.space().route(map.unpack(edges, routeMemory));
            cost = total;
            published = false;
        }
    }

    /** Hands a new route to the search, for it to return if a limit is reached. */
    void publish() {
        if (!published && route != null) {
            search.offer(route);
            published = true;
        }
    }

    /** Returns the outcome, once it is proven that nothing is cheaper. */
    Outcome asAnswer() {
        return route == null ? search.noRoute() : search.solved(route);
    }
}
