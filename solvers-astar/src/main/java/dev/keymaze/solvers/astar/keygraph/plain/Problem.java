package dev.keymaze.solvers.astar.keygraph.plain;

import com.google.common.base.Suppliers;
import dev.keymaze.core.Budget;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.bound.RelaxedTour;
import dev.keymaze.solvers.astar.keygraph.bound.TourBound;
import dev.keymaze.solvers.astar.keygraph.legs.Leg;
import dev.keymaze.solvers.astar.keygraph.legs.Legs;
import dev.keymaze.solvers.astar.keygraph.legs.OpenDoorDistances;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import dev.keymaze.solvers.astar.keygraph.reduce.RelevantKeys;
import dev.keymaze.solvers.astar.keygraph.search.Incumbent;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What the strategies for one walker share: the reduced map, what has been worked out about it, and the incumbent. */
final class Problem {
    final KeyGraph map;
    final RelevantKeys keys;
    final Search search;
    final Budget budget;
    final Legs legs;
    final Incumbent incumbent;

    // These take a sweep of the graph for each key, which a first route should not wait for.
    final Supplier<DueBranches> dueBranches;

    /** The bound on a tour of the required keys, or nothing if there is no such tour. */
    final Supplier<Optional<TourBound>> bound;

    private int[] incumbentStops = {};

    Problem(KeyGraph map, Incumbent incumbent, Search search) {
        this.map = map;
        this.keys = map.keys;
        this.search = search;
        this.budget = search.budget();
        this.legs = new Legs(map, budget);
        this.incumbent = incumbent;
        this.dueBranches = Suppliers.memoize(() -> new DueBranches(map, legs.distances));
        this.bound = Suppliers.memoize(() -> boundOn(keys.required, legs.distances, budget));
    }

    /** Returns the bound on a tour of any keys, at any distances. */
    Optional<TourBound> boundOn(long wanted, OpenDoorDistances distances, Memory memory) {
        return TourBound.over(
                new RelaxedTour(wanted, keys.before, LegGraph.SOURCE, distances::target, keys.endsAtExit), memory);
    }

    /** Offers the incumbent a chain of legs that borrows no key. */
    void offer(List<Leg> plan) {
        try (Budget scratch = budget.nest()) {
            IntList edges = new IntList(scratch);
            plan.forEach(leg -> legs.addEdges(leg, edges));
            offer(edges);
        }
    }

    /** Offers the incumbent a legal path of edges from the source to the goal. */
    void offer(IntList edges) {
        try (Budget scratch = budget.nest()) {
            IntList stops = new IntList(scratch);
            stops.add(LegGraph.SOURCE);
            long held = 0;
            long cost = 0;
            for (int i = 0; i < edges.size(); i++) {
                int node = map.graph.to(edges.get(i));
                if (node == LegGraph.END || !Bits.within(map.gives(node), held)) {
                    stops.add(node);
                }
                held |= map.gives(node);
                cost += map.graph.weight(edges.get(i));
            }
            if (cost < incumbent.cost()) {
                incumbent.offer(search.space().route(map.unpack(edges, scratch)), cost);
                incumbentStops = stops.toArray();
            }
        }
    }

    /** Returns the source, each stop where the incumbent picks up a key, and the end if it has one. */
    int[] incumbentStops() {
        return incumbentStops;
    }
}
