package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.legs.LegFinder;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import org.jspecify.annotations.Nullable;

/** The cheapest legal route found so far. */
final class Incumbent {
    private final KeyGraph map;
    private final LegFinder finder;
    private final Search search;
    private Budget routeMemory;
    private long cost = Digraph.FAR;
    private @Nullable Route route;
    private int[] stops = {};
    private boolean published = true;

    Incumbent(KeyGraph map, LegFinder finder, Search search) {
        this.map = map;
        this.finder = finder;
        this.search = search;
        this.routeMemory = search.budget().nest();
    }

    /** Returns its cost less what is {@linkplain KeyGraph#prepaid prepaid}, or {@link Digraph#FAR} if there is none yet. Nothing as dear is worth exploring. */
    long cost() {
        return cost;
    }

    boolean exists() {
        return route != null;
    }

    /** Offers a plan that borrows no key. */
    void offer(Plan plan) {
        try (Budget scratch = search.budget().nest()) {
            IntList edges = new IntList(scratch);
            int from = LegGraph.SOURCE;
            for (Plan.Visit visit : plan.visits()) {
                finder.addEdges(from, visit.target(), visit.leg(), edges);
                from = visit.leg().stop();
            }
            offer(edges);
        }
    }

    /** Offers a legal path of edges from the source to the goal. */
    void offer(IntList edges) {
        long total = 0;
        for (int i = 0; i < edges.size(); i++) {
            total += map.graph.weight(edges.get(i));
        }
        if (total < cost) {
            routeMemory.close();
            routeMemory = search.budget().nest();
            route = search.space().route(map.unpack(edges, routeMemory));
            stops = stopsAlong(edges);
            cost = total;
            published = false;
        }
    }

    private int[] stopsAlong(IntList edges) {
        IntList calls = new IntList(routeMemory);
        calls.add(LegGraph.SOURCE);
        long held = 0;
        for (int i = 0; i < edges.size(); i++) {
            int node = map.graph.to(edges.get(i));
            if (node == LegGraph.END || !Bits.within(map.gives(node), held)) {
                calls.add(node);
                held |= map.gives(node);
            }
        }
        return calls.toArray();
    }

    /** Returns the source, each stop where the route picks up a key, and the end if it has one. */
    int[] stops() {
        return stops;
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
