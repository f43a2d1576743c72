package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.collect.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the nodes of the {@link Skeleton}. They come in this order: the source, the end, the stops (cells with a
 * useful key), the other cells with a rule, the channels, and then forks and rooms. Those before the forks are
 * <em>marked</em>.
 *
 * <p>A room is an open stretch of unmarked cells, which has no nodes inside. It is not made one if it is mostly
 * corridors, or if its rim is so long that joining each two cells on it would cost more than it saves.
 */
final class Places {
    static final int NO_CELL = -1;

    /** A graph with fewer forks is quick to search as it is. */
    private static final int FEW_FORKS = 48;

    final Passages passages;

    /** The number of nodes up to the last stop. */
    final int stops;

    final int firstChannel;
    final int marked;

    private final Search search;
    private final IntList cellOfNode;
    private final int[] nodeOfCell;
    private final List<int[]> rims = new ArrayList<>();
    private @Nullable RoomSweep sweep;

    Places(Passages passages, Search search) {
        StateSpace space = search.space();
        this.search = search;
        this.passages = passages;
        this.nodeOfCell = search.ints(space.grid().size());
        this.cellOfNode = new IntList(search);

        cellOfNode.add(space.start().cell());
        cellOfNode.add(NO_CELL);
        markSpecialCells(space.terrain(), true);
        this.stops = count();
        markSpecialCells(space.terrain(), false);
        for (int i = 0; i < passages.fixedCells.size(); i++) {
            mark(passages.fixedCells.get(i));
        }
        this.firstChannel = count();
        for (int channel = 0; channel < space.terrain().jumps().channelCount(); channel++) {
            cellOfNode.add(NO_CELL);
        }
        this.marked = count();
        addForksAndRooms();
    }

    private void markSpecialCells(Terrain terrain, boolean onlyStops) {
        for (int cell : passages.specialCells()) {
            if (passages.remains(cell) && (!onlyStops || (terrain.sets(cell) & passages.usefulFlags()) != 0)) {
                mark(cell);
            }
        }
        search.work(passages.specialCells().length);
    }

    private void mark(int cell) {
        if (nodeOfCell[cell] == 0) {
            passages.mark(cell);
            addNode(cell);
        }
    }

    private void addNode(int cell) {
        nodeOfCell[cell] = count();
        cellOfNode.add(cell);
    }

    private void addForksAndRooms() {
        IntList forks = passages.forks();
        if (forks.size() > FEW_FORKS) {
            sweep = new RoomSweep(passages, search);
            IntList inside = new IntList(search);
            for (int i = 0; i < forks.size(); i++) {
                if (nodeOfCell[forks.get(i)] == 0 && sweep.isInside(forks.get(i))) {
                    survey(sweep, forks.get(i), inside);
                }
            }
        }
        for (int i = 0; i < forks.size(); i++) {
            if (nodeOfCell[forks.get(i)] == 0) {
                addNode(forks.get(i));
            }
        }
    }

    private void survey(RoomSweep surveyor, int first, IntList inside) {
        surveyor.run(first, passages.sides(first), RoomSweep.NOWHERE);
        inside.clear();
        surveyor.addInside(inside);
        int[] rim = new int[surveyor.rimSize()];
        for (int i = 0; i < rim.length; i++) {
            rim[i] = surveyor.rimCell(i);
        }
        surveyor.forget();
        long forks = 0;
        for (int i = 0; i < inside.size(); i++) {
            forks += passages.isFork(inside.get(i)) ? 1 : 0;
        }
        search.work(inside.size());
        // The search sweeps the graph once for each key anyway, and a sweep of the grid is several times as quick.
        int affordableSweeps = 8 * (Long.bitCount(passages.usefulFlags()) + 2);
        boolean isRoom = 4 * forks >= inside.size()
                && rim.length <= affordableSweeps
                && (long) rim.length * rim.length <= 8 * forks;
        for (int i = 0; i < inside.size(); i++) {
            if (isRoom) {
                nodeOfCell[inside.get(i)] = count();
            } else {
                surveyor.close(inside.get(i));
            }
        }
        search.work(inside.size());
        if (isRoom) {
            cellOfNode.add(NO_CELL);
            rims.add(rim);
        }
    }

    int count() {
        return cellOfNode.size();
    }

    /** Returns a node's cell, or {@link #NO_CELL} for the end, a channel or a room. */
    int cell(int node) {
        return cellOfNode.get(node);
    }

    /** Returns the node that a cell is or lies in, or 0 if it is part of a corridor. */
    int node(int cell) {
        return nodeOfCell[cell];
    }

    boolean hasRooms() {
        return !rims.isEmpty();
    }

    boolean isRoom(int node) {
        return node >= marked && node < marked + rims.size();
    }

    int[] rim(int room) {
        return rims.get(room - marked);
    }

    RoomSweep sweep() {
        return Objects.requireNonNull(sweep, "there are no rooms");
    }
}
