package dev.keymaze.lab.check;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Jumps;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.cell.Cell;
import dev.keymaze.core.cell.CellType;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.cell.Feature;
import dev.keymaze.core.cell.StandardType;
import dev.keymaze.core.collect.IntList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/**
 * Finds what stands between the start and each cell of an unsolvable level. A ghost, which only walls stop, takes the
 * way that breaks the fewest rules, and the first rule that it breaks is the barrier.
 */
final class Barriers {
    /** Not even the ghost gets there. */
    static final int WALLED_OFF = 0;

    /** The ghost broke no rule: the cell is reached, or slides carry the walker past it. */
    static final int NO_BARRIER = -1;

    private static final Direction[] DIRECTIONS = Direction.values();
    private static final Set<CellType> LOCKS = Set.of(StandardType.DOOR, StandardType.SMALL_DOOR, StandardType.GATE);

    private final Maze maze;
    private final PlaceGraph graph;
    private final Reach reach;
    private final Grid grid;
    private final Terrain terrain;
    private final int[] barriers;
    private final BitSet usedChannels = new BitSet();
    private final IntList layer;

    /** Pairs of a cell and its barrier, which take one more broken rule than the present layer. */
    private final IntList later;

    Barriers(Maze maze, PlaceGraph graph, Reach reach) {
        this.maze = maze;
        this.graph = graph;
        this.reach = reach;
        this.grid = graph.space.grid();
        this.terrain = graph.space.terrain();
        this.barriers = graph.search.ints(grid.size());
        this.layer = new IntList(graph.search);
        this.later = new IntList(graph.search);
        enter(graph.space.start().cell(), NO_BARRIER);
        while (!layer.isEmpty()) {
            while (!layer.isEmpty()) {
                spread(layer.removeLast());
            }
            for (int i = 0; i < later.size(); i += 2) {
                enter(later.get(i), later.get(i + 1));
            }
            later.clear();
        }
    }

    /** Returns the features that may refuse entry, depending on flags. */
    static List<Feature> locks(Cell cell) {
        return cell.features().stream()
                .filter(feature -> LOCKS.contains(feature.type()) || !(feature.type() instanceof StandardType))
                .toList();
    }

    /**
     * Returns {@link #WALLED_OFF}, {@link #NO_BARRIER}, a cell that no play enters, or minus a cell that lets no step
     * out in the direction needed.
     */
    int before(int cell) {
        return barriers[cell];
    }

    private void spread(int cell) {
        graph.search.work(1);
        for (Direction direction : DIRECTIONS) {
            offer(cell, cell + grid.offset(direction), terrain.letsOut(cell, direction));
        }
        Jumps jumps = terrain.jumps();
        for (int jump = jumps.firstFrom(cell); jumps.leaves(jump, cell); jump++) {
            int channel = jumps.channel(jump);
            for (int i = 0; !usedChannels.get(channel) && i < jumps.landingCount(channel); i++) {
                offer(cell, jumps.landing(channel, i), true);
            }
            usedChannels.set(channel);
        }
    }

    private void offer(int from, int to, boolean letsOut) {
        if (barriers[to] != WALLED_OFF || isWall(to)) {
            return;
        }
        if (letsOut && !isShut(to)) {
            enter(to, barriers[from]);
        } else {
            int broken = letsOut ? to : -from;
            later.add(to);
            later.add(barriers[from] == NO_BARRIER ? broken : barriers[from]);
        }
    }

    private void enter(int cell, int barrier) {
        if (barriers[cell] == WALLED_OFF) {
            barriers[cell] = barrier;
            layer.add(cell);
        }
    }

    private boolean isWall(int cell) {
        if (terrain.trait(cell) != Terrain.BLOCKED) {
            return false;
        }
        int row = grid.row(cell);
        int column = grid.column(cell);
        if (!grid.contains(row, column)) {
            return true;
        }
        Cell held = maze.cellAt(row, column);
        return held.has(StandardType.WALL)
                || !(held.has(StandardType.GUARD)
                        || maze.isWatched(row, column)
                        || held.has(StandardType.DOOR)
                        || held.has(StandardType.GATE));
    }

    private boolean isShut(int cell) {
        if (terrain.trait(cell) != Terrain.SPECIAL) {
            return terrain.trait(cell) == Terrain.BLOCKED;
        }
        if (terrain.facts().hasSlides()) {
            // A slide may enter a cell where no move ends, so only a missing key proves it shut.
            return (terrain.needs(cell) & terrain.keyFlags() & ~reach.flags()) != 0;
        }
        return !reach.places().get(graph.places.of(cell))
                && !locks(maze.cellAt(grid.position(cell))).isEmpty();
    }
}
