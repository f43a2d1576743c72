package dev.keymaze.graph;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Chooses and numbers the nodes of a {@link LegGraph}, and says which regions of floor are rooms. */
final class NodeLayout {
    /** With fewer forks than this, finding the regions takes longer than having a node for each fork. */
    private static final int FEW_FORKS = 48;

    final Passages passages;
    final int stops;
    final int terminals;
    final int firstChannel;
    final int firstFloor;

    /** For each cell: its node, or the negative label of {@link FloorRegions}, or else 0. */
    private final int[] labels;

    final IntList cellOfNode;

    /** For each node in the middle of a move, the arc by which that move is forced on. */
    private final Map<Integer, Integer> forcedArcs;

    private final @Nullable FloorRegions regions;

    /** For each region, whether it is a room; or null while each region is a node. */
    private final boolean @Nullable [] rooms;

    /** Lays out a sketch. */
    NodeLayout(Passages passages, Memory memory) {
        this.passages = passages;
        this.labels = memory.ints(passages.space.grid().size());
        this.cellOfNode = new IntList(memory);
        this.forcedArcs = new HashMap<>();
        cellOfNode.add(passages.space.start().cell());
        cellOfNode.add(LegGraph.NO_CELL);
        addSpecialCells(true);
        this.stops = count();
        addSpecialCells(false);
        memory.work(passages.specialCells.length);
        for (int i = 0; i < passages.fixedCells.size(); i++) {
            addNode(passages.fixedCells.get(i));
        }
        this.terminals = count();
        IntList forks = passages.firstForks(FEW_FORKS, terminals);
        this.regions = forks.size() < FEW_FORKS ? null : new FloorRegions(passages, labels, cellOfNode, memory);
        this.rooms = null;
        int[] starts = passages.space.starts();
        for (int walker = 1; walker < starts.length; walker++) {
            cellOfNode.add(starts[walker]);
        }
        this.firstChannel = count();
        addNodesWithNoCell(passages.terrain.jumps().channelCount());
        this.firstFloor = count();
        if (regions == null) {
            addForks(forks);
        } else {
            addNodesWithNoCell(regions.count());
        }
    }

    /** Lays out a measured graph, given which nodes of its sketch can be reached. */
    NodeLayout(NodeLayout sketch, IntPredicate reachable, Memory memory) {
        this.passages = sketch.passages;
        this.stops = sketch.stops;
        this.terminals = sketch.terminals;
        this.firstChannel = sketch.firstChannel;
        this.firstFloor = sketch.firstFloor;
        this.labels = sketch.labels;
        this.forcedArcs = sketch.forcedArcs;
        this.cellOfNode = new IntList(memory);
        cellOfNode.addAll(sketch.cellOfNode, 0, firstFloor);
        this.regions = sketch.regions();
        this.rooms = new boolean[regions.count()];
        boolean[] withNodes = new boolean[rooms.length];
        for (int region = 0; region < rooms.length; region++) {
            rooms[region] = isWorthSweeping(region);
            withNodes[region] = !rooms[region] && reachable.test(firstFloor + region);
        }
        addForks(regions.forksOf(withNodes));
    }

    /** Returns whether the measured graph of this sketch would have a node for most of its cells. */
    boolean shrinksLittle() {
        long nodes = terminals;
        long cells = terminals;
        for (int region = 0; regions != null && region < regions.count(); region++) {
            nodes += isWorthSweeping(region) ? 0 : regions.forks(region);
            cells += regions.cells(region);
        }
        return regions != null && 3 * nodes > 2 * cells;
    }

    private boolean isWorthSweeping(int region) {
        long rim = regions().rimSize(region);
        long forks = regions().forks(region);
        // A corridor is one edge already, and is not swept again for each cell on the rim.
        boolean isOpen = 4 * forks >= regions().cells(region);
        // A search would look at more edges across the room than between its forks.
        boolean hasFewEdges = rim * rim <= 8 * forks;
        // A search goes over the graph once for each key anyway, and a sweep is several times as quick.
        boolean hasFewSweeps = rim <= 8L * (Long.bitCount(passages.usefulFlags) + 2);
        return isOpen && hasFewEdges && hasFewSweeps;
    }

    private void addSpecialCells(boolean onlyStops) {
        for (int cell : passages.specialCells) {
            if (passages.remains(cell) && (!onlyStops || (passages.terrain.sets(cell) & passages.usefulFlags) != 0)) {
                addNode(cell);
            }
        }
    }

    private void addNode(int cell) {
        if (labels[cell] == 0) {
            passages.makeTerminal(cell);
            labels[cell] = count();
            cellOfNode.add(cell);
            for (int arc : Bits.indices(passages.hasLongMoves ? passages.terrain.onwardArcs(cell) : 0)) {
                forcedArcs.put(count(), arc);
                cellOfNode.add(cell);
            }
        }
    }

    private void addForks(IntList forks) {
        for (int i = 0; i < forks.size(); i++) {
            labels[forks.get(i)] = count();
            cellOfNode.add(forks.get(i));
        }
    }

    private void addNodesWithNoCell(int nodes) {
        for (int i = 0; i < nodes; i++) {
            cellOfNode.add(LegGraph.NO_CELL);
        }
    }

    int count() {
        return cellOfNode.size();
    }

    int cell(int node) {
        return cellOfNode.get(node);
    }

    /** Returns the node for standing on a terminal or a fork. */
    int nodeAt(int cell) {
        return labels[cell];
    }

    /** Returns the node for a move that has entered a cell and is forced on by an arc, or by none. */
    int nodeAt(int cell, int forcedArc) {
        int node = labels[cell];
        while (forcedArc(node) != forcedArc) {
            node++;
        }
        return node;
    }

    /** Returns the arc by which a move that comes to a node is forced on, or {@link CompiledTerrain#STOP}. */
    int forcedArc(int node) {
        return passages.hasLongMoves ? forcedArcs.getOrDefault(node, CompiledTerrain.STOP) : CompiledTerrain.STOP;
    }

    boolean hasRegionNodes() {
        return regions != null && rooms == null;
    }

    /** Returns whether a cell lies in a room or, in a sketch, in any region. */
    boolean isInRoom(int cell) {
        return labels[cell] < 0 && (rooms == null || rooms[regions().regionOf(cell)]);
    }

    FloorRegions regions() {
        return Objects.requireNonNull(regions, "the floor is not split into regions");
    }
}
