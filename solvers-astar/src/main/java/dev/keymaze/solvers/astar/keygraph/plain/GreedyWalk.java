package dev.keymaze.solvers.astar.keygraph.plain;

import dev.keymaze.core.Budget;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.graph.ShortestPaths;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import dev.keymaze.solvers.astar.keygraph.search.Strategy;

/**
 * Finds a first route by always going to the nearest missing key, until the goal is nearer. That takes at most one sweep of
 * the graph for each key however hard the map is, and fails only where a one-way leads it into a trap.
 */
final class GreedyWalk implements Strategy {
    private static final int NOWHERE = -1;

    private final Problem problem;
    private final KeyGraph map;
    private boolean hasRun;

    GreedyWalk(Problem problem) {
        this.problem = problem;
        this.map = problem.map;
    }

    @Override
    public boolean canRun() {
        return !hasRun;
    }

    /** Runs to its end, however little work it is given. */
    @Override
    public void run(long work) {
        hasRun = true;
        try (Budget memory = problem.budget.nest()) {
            ShortestPaths paths = new ShortestPaths(map.graph, memory);
            long wanted = problem.keys.all;
            long used = walk(wanted, paths, new IntList(memory));
            // A key that was fetched and never used is a detour to cut out.
            while (used != 0 && used != wanted) {
                wanted = used;
                used = walk(wanted, paths, new IntList(memory));
            }
        }
    }

    /** Returns the keys that the route needs, or 0 if it finds none. */
    private long walk(long wanted, ShortestPaths paths, IntList edges) {
        long held = 0;
        long used = map.keys.required;
        int at = LegGraph.SOURCE;
        while (map.keys.endsAtExit ? at != LegGraph.END : !Bits.within(map.keys.required, held)) {
            int next = nextStop(at, held, wanted & ~held, paths);
            if (next == NOWHERE) {
                return 0;
            }
            paths.addEdges(next, edges);
            for (int node = next; node != at; node = paths.parent(node)) {
                used |= map.needs(node);
            }
            held |= map.gives(next) & wanted;
            at = next;
        }
        problem.offer(edges);
        problem.incumbent.publish();
        return used;
    }

    /** Returns the nearest stop with one of the keys, or the end if that is nearer and the route may end. */
    private int nextStop(int from, long held, long keys, ShortestPaths paths) {
        boolean mayEnd = Bits.within(map.keys.required, held);
        paths.begin(from);
        for (int node = paths.next(); node != ShortestPaths.DONE; node = paths.next()) {
            if (Bits.within(map.needs(node), held)) {
                if (node == LegGraph.END ? mayEnd : (map.gives(node) & keys) != 0) {
                    return node;
                }
                paths.expand(node);
            }
        }
        return NOWHERE;
    }
}
