package dev.keymaze.graph;

import dev.keymaze.core.Route;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.SparseTree;
import dev.keymaze.core.state.Transition;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The moves from node to node of a measured {@link LegGraph}, under the real rules of the cells that they enter. */
public final class LegMoves implements BestFirst.MoveSource {

    /** Hears of a move, and of the edge that it begins with. */
    @FunctionalInterface
    private interface MoveListener {
        void move(int node, long flags, long cost, int edge);
    }

    private final LegGraph legs;
    private final Digraph graph;
    private final StateSpace space;
    private final Transition transition;

    // For each node: whether the state decides who may enter, and whether entering changes anything that matters.
    private final boolean[] asks;
    private final boolean[] acts;

    /** For each node that does nothing but give one item, that item; or else -1. */
    private final int[] onlyGives;

    private final ItemLandmarks items;

    /** Prepares for a map with one walker, whose items were counted on the sketch of this graph. */
    public LegMoves(LegGraph legs, ItemLandmarks items) {
        this(legs, items, legs.space());
    }

    /** The same, for the states of a fork of the graph's space. */
    public LegMoves(LegGraph legs, ItemLandmarks items, StateSpace fork) {
        this.legs = legs;
        this.graph = legs.digraph();
        this.space = fork;
        this.transition = new Transition(fork);
        Terrain terrain = space.terrain();

        this.asks = new boolean[graph.nodes()];
        this.acts = new boolean[graph.nodes()];
        this.onlyGives = new int[graph.nodes()];
        this.items = items;
        Arrays.fill(onlyGives, -1);
        // A switch with no gate, or a coin that no lock is waiting for, would double the states and change no move.
        long tested = items.testedFlags();
        for (int node = LegGraph.END + 1; node < legs.terminals(); node++) {
            int cell = legs.cell(node);
            List<Trade> trades = items.tradesAt(node);
            asks[node] = terrain.tests(cell) != 0
                    || CompiledTerrain.of(space).kind(cell).hasFunctions();
            acts[node] = ((terrain.mayTurnOn(cell) | terrain.mayTurnOff(cell)) & tested) != 0;
            if (!acts[node] && trades.size() == 1 && trades.get(0).action() == Trade.Action.GAIN) {
                onlyGives[node] = trades.get(0).item();
            }
            for (Trade trade : trades) {
                asks[node] |= trade.action() != Trade.Action.GAIN;
                acts[node] |= trade.change() != 0 && items.plenty(trade.item()) > 0;
            }
        }
    }

    /** Returns a tree that holds the start. */
    public SparseTree newTree(Memory memory) {
        return new SparseTree(LegGraph.SOURCE, space.start().flags(), memory);
    }

    /** Returns whether a state meets the goal. */
    public boolean isGoal(int node, long flags) {
        return legs.cell(node) != LegGraph.NO_CELL && space.isGoal(legs.cell(node), flags);
    }

    /** Counts a state as expanded, and follows its moves. */
    @Override
    public void expand(int node, long flags, long cost, BestFirst loop) {
        if (legs.cell(node) != LegGraph.NO_CELL) {
            loop.search().countExpanded(legs.cell(node), flags);
        }
        loop.search().countGenerated(graph.degree(node));
        list(node, flags, (to, after, price, edge) -> loop.reach(to, after, cost + price));
    }

    /** The flags of a state keep the mode of the start, since its node says what the mode is. */
    private void list(int node, long flags, MoveListener listener) {
        long real = legs.withModeOf(node, flags);
        for (int edge = graph.firstEdge(node), end = graph.endEdge(node); edge < end; edge++) {
            int to = graph.to(edge);
            int heading = legs.heading(edge);
            if (heading == LegGraph.ENTERS && to != LegGraph.END && admits(to, real)) {
                long after = changesFlags(to, real) ? inStartingMode(space.flagsAfter(legs.cell(to), real)) : flags;
                listener.move(to, after, graph.weight(edge), edge);
            } else if (heading >= 0 && transition.step(legs.cell(node), real, heading)) {
                listener.move(legs.nodeAfter(transition), inStartingMode(transition.flags()), transition.cost(), edge);
            }
        }
    }

    private long inStartingMode(long flags) {
        return legs.withModeOf(LegGraph.SOURCE, flags);
    }

    private boolean admits(int node, long flags) {
        return !asks[node] || space.admits(legs.cell(node), flags);
    }

    private boolean changesFlags(int node, long flags) {
        int item = onlyGives[node];
        return acts[node] && (item < 0 || space.held(flags, item) < items.plenty(item));
    }

    /** Returns the route to a state of a tree that these moves grew. */
    public Route routeTo(SparseTree tree, int last) {
        IntList cells = new IntList(Memory.UNMETERED);
        cells.add(legs.cell(LegGraph.SOURCE));
        addCells(tree, last, cells);
        return space.route(cells.toArray());
    }

    /** Adds the cells that are entered on the way from the root of such a tree to a state. */
    public void addCells(SparseTree tree, int last, IntList cells) {
        int[] path = tree.pathTo(last);
        for (int i = 1; i < path.length; i++) {
            int from = tree.place(path[i - 1]);
            long flags = tree.flags(path[i - 1]);
            int edge = cheapestEdge(from, flags, tree.place(path[i]), tree.flags(path[i]));
            if (legs.heading(edge) == LegGraph.ENTERS) {
                legs.unpack(from, edge, cells);
            } else {
                transition.step(legs.cell(from), legs.withModeOf(from, flags), legs.heading(edge));
                cells.addAll(transition.entered(), 0, transition.entered().size());
            }
        }
    }

    private int cheapestEdge(int from, long flags, int to, long flagsAfter) {
        NavigableMap<Long, Integer> edgeByCost = new TreeMap<>();
        list(from, flags, (node, after, cost, edge) -> {
            if (node == to && after == flagsAfter) {
                edgeByCost.putIfAbsent(cost, edge);
            }
        });
        return edgeByCost.firstEntry().getValue();
    }
}
