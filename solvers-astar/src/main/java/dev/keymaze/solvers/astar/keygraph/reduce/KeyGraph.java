package dev.keymaze.solvers.astar.keygraph.reduce;

import dev.keymaze.core.Budget;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.Landmarks;
import dev.keymaze.graph.LegGraph;
import java.util.Arrays;
import java.util.BitSet;

/** A maze reduced to what the search needs: a small graph, and the keys that each node needs and gives. */
public final class KeyGraph {
    /** A <em>target</em> is a key, by its bit, or this: the end of the route. */
    public static final int END = Long.SIZE;

    public static final int TARGETS = END + 1;

    public final RelevantKeys keys;
    public final SideBranches branches;
    public final Digraph graph;
    public final Digraph backwards;
    public final PendantTrees trees;

    /** The node where each walker begins, in ascending order. */
    public final int[] sources;

    /** The number of nodes up to the last stop, which is a source or gives a key. */
    public final int stops;

    public final boolean hasOneWays;

    private final LegGraph legs;
    private final boolean isRelabelled;
    private final TreeFolding folding;
    private final int[][] stopsOf = new int[TARGETS][];
    private final long[] needs;
    private final long[] passedAt;

    private KeyGraph(LegGraph legs, Landmarks flood, long asked, boolean isRelabelled, Budget budget) {
        RelevantKeys unfolded = new RelevantKeys(
                flood, legs.terminals(), asked, legs.space().goal().needsExit());
        this.isRelabelled = isRelabelled;
        this.legs = legs;
        this.graph = legs.digraph();
        this.backwards = graph.reversed(budget);
        this.trees = new PendantTrees(graph, backwards, budget);
        this.folding = new TreeFolding(legs, unfolded, trees, budget);
        this.keys = folding.keys();
        this.sources = new int[legs.space().terrain().walkers()];
        Arrays.setAll(sources, legs::source);
        this.stops = Math.max(keys.stops(), sources[sources.length - 1] + 1);
        this.hasOneWays = legs.space().facts().has(RuleKind.ONE_WAYS)
                || legs.space().facts().has(RuleKind.TIME);
        this.needs = budget.longs(graph.nodes());
        System.arraycopy(keys.heldAt, 0, needs, 0, keys.heldAt.length);
        this.passedAt = budget.longs(stops);
        for (int stop = 0; stop < stops; stop++) {
            passedAt[stop] = costsToLeave(stop) ? gives(stop) : 0;
        }
        IntList places = new IntList(budget);
        for (int key : Bits.indices(keys.all)) {
            places.clear();
            for (int stop = 0; stop < stops; stop++) {
                if (Bits.has(gives(stop), key)) {
                    places.add(stop);
                }
            }
            stopsOf[key] = places.toArray();
            budget.work(stops);
        }
        stopsOf[END] = new int[] {LegGraph.END};
        this.branches = new SideBranches(this, trees, budget);
    }

    /** Reduces a maze whose start does not meet the goal, given a sketch of its useful keys and a flood that does not refute it. */
    public static KeyGraph of(LegGraph sketch, Landmarks landmarks, Budget budget) {
        LegGraph legs = sketch.measured(landmarks::reaches, budget);
        return new KeyGraph(legs, landmarks, legs.space().goalFlags() & legs.usefulFlags(), false, budget);
    }

    /** Reduces a measured graph whose nodes need and give what a flood says they do, and whose goal asks for these keys. */
    public static KeyGraph relabelled(LegGraph legs, Landmarks flood, long asked, Budget budget) {
        return new KeyGraph(legs, flood, asked, true, budget);
    }

    /** Counts a state as expanded. The keys of a relabelled graph would mean nothing to a listener, which is not told them. */
    public void countExpanded(int stop, long held, Search search) {
        StateSpace space = search.space();
        search.countExpanded(
                cell(stop),
                isRelabelled ? space.start().flags() : held & ~space.facts().unstableFlags());
    }

    /** Returns whether every edge out of a node costs something, so that all that lies past it is strictly farther. */
    boolean costsToLeave(int node) {
        for (int edge = graph.firstEdge(node); edge < graph.endEdge(node); edge++) {
            if (graph.weight(edge) == 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether the bounds can add and scale costs freely. Only octile maps with huge costs come near the limit. */
    public boolean hasSmallCosts() {
        return graph.hasRoomFor(Long.bitCount(keys.all) + 1);
    }

    /** Returns what every route costs beyond its path in the graph, for the dead ends that were folded away. */
    public long prepaid() {
        return folding.prepaid();
    }

    /** Returns the nodes where a target is met. */
    public int[] stopsOf(int target) {
        return stopsOf[target];
    }

    public boolean isStopOf(int target, int node) {
        return target == END ? node == LegGraph.END : Bits.has(gives(node), target);
    }

    /** Returns the keys that a walker must hold to enter a node. */
    public long needs(int node) {
        return needs[node];
    }

    public long gives(int node) {
        return node < keys.gives.length ? keys.gives[node] : 0;
    }

    /** Returns the keys at a node, if all that lies past it is strictly farther. */
    public long keysPassedAt(int node) {
        return node < stops ? passedAt[node] : 0;
    }

    /** Returns the number of a node's cell, or {@link LegGraph#NO_CELL}. */
    public int cell(int node) {
        return legs.cell(node);
    }

    /** Adds the cells that a walker enters along one edge out of a node. */
    public void unpack(int node, int edge, IntList entered) {
        legs.unpack(node, edge, entered);
    }

    /** Returns every cell on a path of edges from the source. */
    public int[] unpack(IntList edges, Memory memory) {
        IntList cells = new IntList(memory);
        cells.add(cell(LegGraph.SOURCE));
        BitSet visited = new BitSet();
        int node = LegGraph.SOURCE;
        for (int i = 0; i < edges.size(); i++) {
            legs.unpack(node, edges.get(i), cells);
            node = graph.to(edges.get(i));
            folding.addWalks(node, visited, cells);
        }
        if (graph.degree(node) > 0 && legs.heading(graph.firstEdge(node)) == LegGraph.FORCED) {
            legs.unpack(node, graph.firstEdge(node), cells);
        }
        return cells.toArray();
    }
}
