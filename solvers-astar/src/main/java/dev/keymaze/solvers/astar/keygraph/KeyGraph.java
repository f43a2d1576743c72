package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Search;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;

/** A maze reduced to what the search needs: a small graph, and what each node takes and gives. */
final class KeyGraph {
    /** A <em>target</em> is a key, by its bit, or this: the end of the route. */
    static final int END = Long.SIZE;

    static final int TARGETS = END + 1;

    final Keys keys;
    final SideBranches branches;
    final Graph graph;

    /** The number of nodes up to the last stop. */
    final int stops;

    final boolean hasOneWays;

    private final Skeleton skeleton;
    private final int[][] stopsOf = new int[TARGETS][];
    private final long[] takes;
    private final long[] passedAt;

    KeyGraph(Skeleton skeleton, Keys keys, Search search) {
        this.skeleton = skeleton;
        this.keys = keys;
        this.stops = skeleton.places.stops;
        this.hasOneWays = search.space().facts().hasOneWays();
        this.branches = new SideBranches(skeleton, keys, search);
        this.graph = skeleton.graph;
        this.takes = search.longs(graph.nodes);
        System.arraycopy(keys.heldAt, 0, takes, 0, keys.heldAt.length);
        this.passedAt = search.longs(stops);
        for (int stop = 0; stop < stops; stop++) {
            passedAt[stop] = graph.chargesToLeave(stop) ? keys.gives[stop] : 0;
        }
        IntList places = new IntList(search);
        for (int key : Bits.indices(keys.all)) {
            places.clear();
            for (int stop = 0; stop < stops; stop++) {
                if (Bits.has(keys.gives[stop], key)) {
                    places.add(stop);
                }
            }
            stopsOf[key] = places.toArray();
            search.work(stops);
        }
        stopsOf[END] = new int[] {Graph.END};
    }

    /** Returns the nodes where a target is met. */
    int[] stopsOf(int target) {
        return stopsOf[target];
    }

    boolean isStopOf(int target, int node) {
        return target == END ? node == Graph.END : Bits.has(gives(node), target);
    }

    /** Returns the keys that a walker must hold to enter a node. */
    long takes(int node) {
        return takes[node];
    }

    long gives(int node) {
        return node < stops ? keys.gives[node] : 0;
    }

    /** Returns the keys at a node, if all that lies past it is strictly farther. */
    long keysPassedAt(int node) {
        return node < stops ? passedAt[node] : 0;
    }

    long junctionAt(int node) {
        return branches.junctionAt(node);
    }

    /** Returns the number of the grid cell that a stop is on. */
    int cell(int stop) {
        return skeleton.places.cell(stop);
    }

    /** Returns every cell on a path of edges from the source. */
    int[] unpack(IntList edges, Memory memory) {
        IntList cells = new IntList(memory);
        cells.add(cell(Graph.SOURCE));
        int node = Graph.SOURCE;
        for (int i = 0; i < edges.size(); i++) {
            skeleton.unpack(node, edges.get(i), cells);
            node = graph.to[edges.get(i)];
        }
        return cells.toArray();
    }
}
