package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Search;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.ItemLandmarks;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.graph.ShortestPaths;
import dev.keymaze.solvers.astar.keygraph.legs.Target;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Where the flags and items of a measured {@link LegGraph} lie, and how far each node is from them with all doors open. */
final class Targets {

    /** The exits or, if the goal asks for none, anywhere. */
    final Target end;

    final int nodes;

    private final LegGraph legs;
    private final ItemLandmarks items;
    private final Search search;
    private final ShortestPaths backwards;
    private final Map<Integer, Target> ofMark = new HashMap<>();
    private final Map<Integer, Target> ofNode = new HashMap<>();

    Targets(LegGraph legs, ItemLandmarks items, Search search) {
        this.legs = legs;
        this.items = items;
        this.search = search;
        this.nodes = legs.digraph().nodes();
        this.backwards = new ShortestPaths(legs.digraph().reversed(search), search);
        this.end = legs.space().goal().needsExit()
                ? measure(new int[] {LegGraph.END})
                : new Target(new int[0], search.longs(nodes));
    }

    Target key(int flag) {
        return at(node -> Bits.has(items.flood().gives(node), flag));
    }

    Target item(int mark) {
        return ofMark.computeIfAbsent(mark, unused -> at(node -> items.hasMark(node, mark)));
    }

    Target node(int node) {
        return ofNode.computeIfAbsent(node, unused -> measure(new int[] {node}));
    }

    /** Returns whether the distances to so many targets take no more than a small share of the memory. */
    boolean hasRoomFor(int targets) {
        return Long.BYTES * ((long) targets - ofNode.size()) * nodes < search.bytesLeft() / 4;
    }

    private Target at(IntPredicate isThere) {
        int[] places = IntStream.range(LegGraph.END + 1, legs.terminals())
                .filter(node -> items.flood().reaches(node) && isThere.test(node))
                .toArray();
        return places.length == 1 ? node(places[0]) : measure(places);
    }

    private Target measure(int[] sources) {
        return new Target(sources, backwards.costsFrom(sources, search));
    }
}
