package dev.keymaze.solvers.astar.keygraph.team;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.ArrayList;
import java.util.List;

/**
 * The walkers who start in one connected part of the graph, leaving aside its end node. Crews affect each other only
 * through the keys that they pick up.
 *
 * @param first the index of its first walker, in a list of stops that goes crew by crew
 * @param starts the source of each of its walkers, in ascending order
 * @param keys the keys that lie in its part
 * @param doors the keys that the doors in its part need
 * @param duties the required keys that lie in no other part
 * @param hasExit whether its part has an exit
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
record Crew(int first, int[] starts, long keys, long doors, long duties, boolean hasExit) {
    /** Returns one more than the index of its last walker. */
    int end() {
        return first + starts.length;
    }

    static List<Crew> allOf(KeyGraph map, Memory memory) {
        int[] partOf = partsOf(map, memory);
        int parts = map.sources.length;
        long[] keys = new long[parts];
        long[] doors = new long[parts];
        for (int node = 0; node < partOf.length; node++) {
            if (partOf[node] != 0) {
                keys[partOf[node] - 1] |= map.gives(node);
                doors[partOf[node] - 1] |= map.needs(node);
            }
        }
        boolean[] hasExit = new boolean[parts];
        for (int edge = map.backwards.firstEdge(LegGraph.END); edge < map.backwards.endEdge(LegGraph.END); edge++) {
            int exit = map.backwards.to(edge);
            if (partOf[exit] != 0) {
                hasExit[partOf[exit] - 1] = true;
            }
        }
        long seen = 0;
        long shared = 0;
        for (long ofPart : keys) {
            shared |= seen & ofPart;
            seen |= ofPart;
        }
        List<Crew> crews = new ArrayList<>();
        IntList starts = new IntList(memory);
        for (int part = 0, first = 0; first < parts; part++, first += starts.size()) {
            starts.clear();
            for (int source : map.sources) {
                if (partOf[source] == part + 1) {
                    starts.add(source);
                }
            }
            long duties = keys[part] & map.keys.required & ~shared;
            crews.add(new Crew(first, starts.toArray(), keys[part], doors[part], duties, hasExit[part]));
            memory.work(parts / 8);
        }
        return crews;
    }

    /** Numbers the parts that have a walker from 1, and returns each node's, or 0. */
    private static int[] partsOf(KeyGraph map, Memory memory) {
        int[] partOf = memory.ints(map.graph.nodes());
        Digraph[] bothWays = {map.graph, map.backwards};
        IntList open = new IntList(memory);
        int parts = 0;
        for (int source : map.sources) {
            if (partOf[source] == 0) {
                partOf[source] = ++parts;
                open.add(source);
            }
            while (!open.isEmpty()) {
                int node = open.removeLast();
                for (Digraph graph : bothWays) {
                    for (int edge = graph.firstEdge(node); edge < graph.endEdge(node); edge++) {
                        if (partOf[graph.to(edge)] == 0 && graph.to(edge) != LegGraph.END) {
                            partOf[graph.to(edge)] = parts;
                            open.add(graph.to(edge));
                        }
                    }
                }
                memory.work(1);
            }
        }
        return partOf;
    }
}
