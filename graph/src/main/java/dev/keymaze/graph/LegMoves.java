package dev.keymaze.graph;

import dev.keymaze.core.Facts;
import dev.keymaze.core.Grid;
import dev.keymaze.core.Jumps;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Route;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.SparseTree;
import java.util.Arrays;
import java.util.List;

/** The moves from node to node of a measured {@link LegGraph}, under the real rules of the cells that they enter. */
public final class LegMoves implements BestFirst.MoveSource {
    /** Hears of a move, which follows one edge and then perhaps another, or none if that is {@link #NO_EDGE}. */
    @FunctionalInterface
    private interface MoveListener {
        void move(int node, long flags, long cost, int edge, int secondEdge);
    }

    private static final int NO_EDGE = LegGraph.NO_EDGE;

    private final LegGraph legs;
    private final Digraph graph;
    private final StateSpace space;
    private final Terrain terrain;

    // For each node: whether the state decides who may enter, and whether entering changes anything that matters.
    private final boolean[] asks;
    private final boolean[] acts;

    /** For each node that does nothing but give one item, that item; or else -1. */
    private final int[] onlyGives;

    private final ItemLandmarks items;

    /** Prepares for a map with one walker that it {@link #takes}, whose items were counted on the sketch of this graph. */
    public LegMoves(LegGraph legs, ItemLandmarks items) {
        this(legs, items, legs.space());
    }

    /** The same, for the states of a fork of the graph's space. */
    public LegMoves(LegGraph legs, ItemLandmarks items, StateSpace fork) {
        this.legs = legs;
        this.graph = legs.digraph();
        this.space = fork;
        this.terrain = space.terrain();

        this.asks = new boolean[graph.nodes()];
        this.acts = new boolean[graph.nodes()];
        this.onlyGives = new int[graph.nodes()];
        this.items = items;
        Arrays.fill(onlyGives, -1);
        // A switch with no gate, or a coin that no lock is waiting for, would double the states and change no move.
        long tested = items.testedFlags();
        for (int node = LegGraph.END + 1; node < legs.marked(); node++) {
            int cell = legs.cell(node);
            List<Trade> trades = items.tradesAt(node);
            asks[node] = terrain.tests(cell) != 0;
            acts[node] = ((terrain.sets(cell) | terrain.flips(cell)) & tested) != 0;
            if (!acts[node] && trades.size() == 1 && trades.get(0).action() == Trade.Action.GAIN) {
                onlyGives[node] = trades.get(0).item();
            }
            for (Trade trade : trades) {
                asks[node] |= trade.action() != Trade.Action.GAIN;
                acts[node] |= trade.change() != 0 && items.plenty(trade.item()) > 0;
            }
        }
    }

    /** Returns whether the graph of a maze has all its moves. */
    public static boolean takes(StateSpace space) {
        // The graph does not tell a jump off the start from a step, and only a step has rules of its own.
        Jumps jumps = space.terrain().jumps();
        int start = space.start().cell();
        Facts facts = space.facts();
        return !facts.hasSlides()
                && !facts.hasFunctions()
                && !(facts.hasStepRules() && jumps.leaves(jumps.firstFrom(start), start));
    }

    /** Returns a tree that holds the start. */
    public SparseTree newTree(Memory memory) {
        return new SparseTree(LegGraph.SOURCE, space.start().flags(), memory);
    }

    /** Returns whether a state meets the goal. */
    public boolean isGoal(int node, long flags) {
        return node < legs.marked() && space.isGoal(legs.cell(node), flags);
    }

    /** Counts a state as expanded, and follows its moves. */
    @Override
    public void expand(int node, long flags, long cost, BestFirst loop) {
        if (legs.cell(node) != LegGraph.NO_CELL) {
            loop.search().countExpanded(legs.cell(node), flags);
        }
        loop.search().countGenerated(graph.degree(node));
        list(node, flags, (to, after, price, edge, secondEdge) -> loop.reach(to, after, cost + price));
    }

    private void list(int node, long flags, MoveListener listener) {
        int teleport = teleportFrom(node);
        for (int edge = graph.firstEdge(node), end = graph.endEdge(node); edge < end; edge++) {
            int to = graph.to(edge);
            if (to == LegGraph.END || edge == teleport) {
                continue;
            }
            if (legs.cell(to) != LegGraph.NO_CELL || !acts[node]) {
                follow(flags, weight(node, edge, flags), edge, NO_EDGE, listener);
                continue;
            }
            // By way of the channel's own node, a jump could land where it began and set that cell off again.
            for (int landing = graph.firstEdge(to); landing < graph.endEdge(to); landing++) {
                if (legs.cell(graph.to(landing)) != legs.cell(node)) {
                    follow(flags, graph.weight(edge) + graph.weight(landing), edge, landing, listener);
                }
            }
        }
    }

    /** With rules for steps, an edge into or out of a special cell is one step, whose cost may depend on the state. */
    private long weight(int node, int edge, long flags) {
        int from = legs.cell(node);
        int to = legs.cell(graph.to(edge));
        if (!terrain.facts().hasStepRules()
                || from == LegGraph.NO_CELL
                || to == LegGraph.NO_CELL
                || (terrain.tests(from) | terrain.tests(to)) == 0) {
            return graph.weight(edge);
        }
        Grid grid = terrain.grid();
        return space.stepCost(
                from, Neighbourhood.heading(grid.row(to) - grid.row(from), grid.column(to) - grid.column(from)), flags);
    }

    private void follow(long flags, long cost, int edge, int secondEdge, MoveListener listener) {
        int to = graph.to(secondEdge == NO_EDGE ? edge : secondEdge);
        if (cost == StateSpace.SHUT || !admits(to, flags)) {
            return;
        }

        long after = enter(to, flags);
        int teleport = teleportFrom(to);
        if (teleport != NO_EDGE && admits(graph.to(teleport), after)) {
            listener.move(graph.to(teleport), enter(graph.to(teleport), after), cost, edge, teleport);
        } else {
            listener.move(to, after, cost, edge, secondEdge);
        }
    }

    private int teleportFrom(int node) {
        return terrain.teleports().count() == 0 ? NO_EDGE : legs.teleportEdge(node);
    }

    private boolean admits(int node, long flags) {
        return !asks[node] || space.admits(legs.cell(node), flags);
    }

    private long enter(int node, long flags) {
        int item = onlyGives[node];
        boolean matters = acts[node] && (item < 0 || space.held(flags, item) < items.plenty(item));
        return matters ? space.flagsAfter(legs.cell(node), flags) : flags;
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
            int state = path[i];
            long[] cheapest = {Digraph.FAR, NO_EDGE, NO_EDGE};
            list(from, tree.flags(path[i - 1]), (to, after, cost, edge, secondEdge) -> {
                if (to == tree.place(state) && after == tree.flags(state) && cost < cheapest[0]) {
                    cheapest[0] = cost;
                    cheapest[1] = edge;
                    cheapest[2] = secondEdge;
                }
            });
            legs.unpack(from, (int) cheapest[1], cells);
            if (cheapest[2] != NO_EDGE) {
                legs.unpack(graph.to((int) cheapest[1]), (int) cheapest[2], cells);
            }
        }
    }
}
