package dev.keymaze.solvers.astar.keygraph.team;

import dev.keymaze.core.Budget;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.search.SparseTree;
import dev.keymaze.graph.Bits;
import dev.keymaze.solvers.astar.keygraph.legs.Leg;
import dev.keymaze.solvers.astar.keygraph.legs.LegCache;
import dev.keymaze.solvers.astar.keygraph.legs.LegFinder;
import dev.keymaze.solvers.astar.keygraph.legs.OpenDoorDistances;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import org.jspecify.annotations.Nullable;

/** The legs of a team's walkers, and the route that a chain of them makes. */
final class TeamLegs {
    final OpenDoorDistances distances;
    private final KeyGraph map;
    private final TeamStates states;
    private final LegFinder finder;
    private final LegCache cache;

    TeamLegs(KeyGraph map, TeamStates states, Budget budget) {
        this.map = map;
        this.states = states;
        this.distances = new OpenDoorDistances(map, budget);
        this.finder = new LegFinder(map, distances, budget);
        this.cache = new LegCache(map, finder, budget);
    }

    /** Returns whether {@link #find} would take no search. */
    boolean areKnown(int from, int target, long held) {
        return distances.directLeg(from, target, held) != null || cache.known(from, target, held) != null;
    }

    /** Returns the cheapest leg to each stop of a target. */
    @Nullable
    Leg find(int from, int target, long held) {
        return cache.cheapest(from, target, held, distances);
    }

    /** Returns the cells of a route to a state of a search. */
    int[] cellsTo(int last, SparseTree tree, Memory memory) {
        Relay relay = new Relay(map, memory);
        IntList edges = new IntList(memory);
        int[] path = tree.pathTo(last);
        for (int i = 1; i < path.length; i++) {
            edges.clear();
            relay.add(retrace(path[i - 1], path[i], tree, edges), edges);
        }
        return relay.cells();
    }

    /**
     * The tree does not say who went where. This adds the edges of a leg that fits, and returns the stop that it
     * leaves.
     */
    private int retrace(int state, int next, SparseTree tree, IntList edges) {
        long held = tree.flags(state);
        long after = tree.flags(next);
        for (int target : after == held ? new int[] {KeyGraph.END} : Bits.indices(after & ~held)) {
            for (int walker = 0; walker < map.sources.length; walker++) {
                int from = states.stop(tree.place(state), walker);
                for (Leg leg = find(from, target, held); leg != null; leg = leg.next()) {
                    if (tree.cost(state) + leg.cost() <= tree.cost(next)
                            && (held | map.gives(leg.stop())) == after
                            && states.after(tree.place(state), walker, leg.stop(), after) == tree.place(next)) {
                        finder.addEdges(from, target, leg, edges);
                        return from;
                    }
                }
            }
        }
        throw new IllegalStateException("no leg leads from a state to the next");
    }
}
