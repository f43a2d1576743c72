package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Jumps;
import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.collect.IntList;
import java.util.BitSet;

/**
 * The maze as a graph: each corridor of its {@link Passages} is one edge, and each channel is a node that its jumps go
 * through. Distances are unchanged, since a cheapest route never turns round in a corridor.
 *
 * <p>Nodes come in this order: the source, the end, the stops (cells with a useful key), the other cells with a rule,
 * the channels, and the forks. All but the forks are <em>marked</em>: they have entries in {@link #needs} and
 * {@link #gives}.
 */
final class Skeleton {
    private static final int NO_CELL = -1;

    final Graph graph;

    /** The flags that entering each marked node takes and gives, less those that the walker starts with. */
    final long[] needs;

    final long[] gives;

    /** The number of nodes up to the last stop. */
    final int stops;

    /** The nodes where a route may begin or end, or that have more than two-way corridors. */
    final BitSet pinned = new BitSet();

    private final Search search;
    private final StateSpace space;
    private final Terrain terrain;
    private final Jumps jumps;
    private final Passages passages;
    private final IntList cellOfNode;
    private final int[] nodeOfCell;
    private final int firstChannel;
    private final boolean unitSteps;

    /** The heading on which each edge leaves its node, if it is a corridor. */
    private final byte[] headings;

    Skeleton(Search search) {
        this.search = search;
        this.space = search.space();
        this.terrain = space.terrain();
        this.jumps = terrain.jumps();
        this.unitSteps = space.facts().minStepCost() == 1 && space.facts().maxMoveCost() == 1;
        IntList fixed = fixedCells();
        this.passages = new Passages(search, fixed);
        this.nodeOfCell = search.ints(space.grid().size());
        this.cellOfNode = new IntList(search);

        cellOfNode.add(space.start().cell());
        cellOfNode.add(NO_CELL);
        markSpecialCells(passages.usefulFlags());
        this.stops = cellOfNode.size();
        markSpecialCells(0);
        for (int i = 0; i < fixed.size(); i++) {
            pinned.set(mark(fixed.get(i)));
        }
        this.firstChannel = cellOfNode.size();
        for (int channel = 0; channel < jumps.channelCount(); channel++) {
            cellOfNode.add(NO_CELL);
        }
        pinned.set(Graph.SOURCE, Graph.END + 1);
        pinned.set(firstChannel, cellOfNode.size());
        this.needs = search.longs(cellOfNode.size());
        this.gives = search.longs(cellOfNode.size());
        for (int node = Graph.END + 1; node < firstChannel; node++) {
            needs[node] = terrain.needs(cell(node)) & ~space.start().flags();
            gives[node] = terrain.sets(cell(node)) & passages.usefulFlags();
        }
        addForks();
        this.headings = search.bytes(Passages.DIRECTIONS.length * cellOfNode.size());
        this.graph = connect();
    }

    private IntList fixedCells() {
        IntList fixed = new IntList(search);
        fixed.add(space.start().cell());
        if (space.goal().needsExit()) {
            for (int exit : space.exits()) {
                fixed.add(exit);
            }
        }
        for (int jump = 0; jump < jumps.count(); jump++) {
            fixed.add(jumps.origin(jump));
        }
        for (int channel = 0; channel < jumps.channelCount(); channel++) {
            for (int i = 0; i < jumps.landingCount(channel); i++) {
                fixed.add(jumps.landing(channel, i));
            }
        }
        return fixed;
    }

    /** Marks the remaining special cells that give one of these flags or, given none, all of them. */
    private void markSpecialCells(long flags) {
        for (int cell : passages.specialCells()) {
            if (passages.remains(cell) && (flags == 0 || (terrain.sets(cell) & flags) != 0)) {
                mark(cell);
            }
        }
        search.work(passages.specialCells().length);
    }

    private int mark(int cell) {
        if (nodeOfCell[cell] == 0) {
            passages.mark(cell);
            addNode(cell);
        }
        return nodeOfCell[cell];
    }

    private void addNode(int cell) {
        nodeOfCell[cell] = cellOfNode.size();
        cellOfNode.add(cell);
    }

    private void addForks() {
        int stride = space.grid().stride();
        for (int rowStart = stride; rowStart < nodeOfCell.length; rowStart += stride) {
            for (int cell = rowStart; cell < rowStart + stride; cell++) {
                if (passages.isFork(cell)) {
                    addNode(cell);
                }
            }
            search.work(stride);
        }
    }

    private Graph connect() {
        Graph.Builder builder = new Graph.Builder(cellOfNode.size(), headings.length + 2 * jumps.count(), search);
        for (int node = 0; node < cellOfNode.size(); node++) {
            int cell = cell(node);
            if (cell != NO_CELL) {
                addCorridors(builder, node, cell);
                if (node < firstChannel) {
                    addJumpsAndExit(builder, node, cell);
                }
            } else if (node != Graph.END) {
                addLandings(builder, node - firstChannel, NO_CELL, 0);
            }
            builder.endNode();
            search.work(Passages.DIRECTIONS.length);
        }
        return builder.build();
    }

    private void addCorridors(Graph.Builder builder, int node, int from) {
        int slot = Passages.DIRECTIONS.length * node;
        for (int sides = passages.sides(from); sides != 0; sides &= sides - 1) {
            int first = Integer.numberOfTrailingZeros(sides);
            int cell = from;
            long cost = 0;
            for (int heading = first; heading >= 0; heading = passages.onward(cell, heading)) {
                cell = passages.neighbour(cell, heading);
                cost += unitSteps ? 1 : terrain.stepCost(cell);
            }
            boolean letsOut = node >= firstChannel || terrain.letsOut(from, Passages.DIRECTIONS[first]);
            if (letsOut && terrain.trait(cell) != Terrain.BLOCKED) {
                builder.addEdge(nodeOfCell[cell], cost);
                headings[slot++] = (byte) (first + 1);
            } else {
                pinned.set(node);
                pinned.set(nodeOfCell[cell]);
            }
        }
    }

    private void addJumpsAndExit(Graph.Builder builder, int node, int cell) {
        for (int jump = jumps.firstFrom(cell); jumps.leaves(jump, cell); jump++) {
            if (node == Graph.SOURCE) {
                // Through the channel it could land on the start itself, and so gain what only entering gives.
                addLandings(builder, jumps.channel(jump), cell, jumps.cost(jump));
            } else {
                builder.addEdge(firstChannel + jumps.channel(jump), jumps.cost(jump));
            }
        }
        if (space.goal().needsExit() && space.isExit(cell)) {
            builder.addEdge(Graph.END, 0);
        }
    }

    private void addLandings(Graph.Builder builder, int channel, int except, int cost) {
        for (int i = 0; i < jumps.landingCount(channel); i++) {
            if (jumps.landing(channel, i) != except) {
                builder.addEdge(nodeOfCell[jumps.landing(channel, i)], cost);
            }
        }
    }

    int cell(int node) {
        return cellOfNode.get(node);
    }

    /** Adds the cells that a walker enters along an edge out of a node. */
    void unpack(int node, int edge, IntList entered) {
        int rank = edge - graph.first[node];
        int heading = rank < Passages.DIRECTIONS.length ? headings[Passages.DIRECTIONS.length * node + rank] - 1 : -1;
        if (heading < 0 && cell(graph.to[edge]) != NO_CELL) {
            entered.add(cell(graph.to[edge]));
        }
        for (int cell = cell(node); heading >= 0; heading = passages.onward(cell, heading)) {
            cell = passages.neighbour(cell, heading);
            entered.add(cell);
        }
    }
}
