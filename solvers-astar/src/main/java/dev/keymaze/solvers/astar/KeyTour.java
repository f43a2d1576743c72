package dev.keymaze.solvers.astar;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Search;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.SpanningForest;
import java.util.Arrays;

/**
 * A lower bound on the distance from a cell, past some keys, to the goal, as if there were no walls. Such a walk has
 * three parts. The first reaches some key, and is no shorter than the way to the nearest. The second joins all the
 * keys, and is no shorter than their minimum spanning tree. The third goes from some key to an exit, and is no shorter
 * than the least such distance.
 *
 * <pre>
 *    x . . a . . . b . . $      from x: 3 to a, a tree of 4 + 2, and 3 from b to the exit
 *                  .
 *                  c
 * </pre>
 */
final class KeyTour {

    private final Search search;
    private final Grid grid;
    private final Neighbourhood moves;

    // For each key: where it lies, which may be in several cells, and the least distance to the end.
    private final Box[] places;
    private final long[] toEnd;
    private final SpanningForest forest;

    // What follows the first key depends only on the set of keys, so it is worked out once for each.
    private final StateTable keySets;
    private final LongList remainders;
    private long lastKeys;
    private long lastRemainder;

    // The forest asks for these, but this bound has no use for them.
    private final long[] noMultipliers = new long[Long.SIZE];
    private final int[] degrees = new int[Long.SIZE];

    KeyTour(Search search, long keys, Nearest end) {
        this.search = search;
        this.grid = search.space().grid();
        this.moves = search.maze().moves();
        this.keySets = new StateTable(search);
        this.remainders = new LongList(search);
        int count = Long.SIZE - Long.numberOfLeadingZeros(keys);
        this.places = new Box[count];
        this.toEnd = new long[count];
        long[] between = new long[count * count];
        this.forest = new SpanningForest(count, between, search);
        locate(keys, end);
        for (int from = 0; from < count; from++) {
            for (int to = 0; to < count; to++) {
                between[from * count + to] = places[from].distanceFrom(places[to], moves);
            }
        }
    }

    private void locate(long keys, Nearest end) {
        Arrays.fill(places, Box.EMPTY);
        Arrays.fill(toEnd, Long.MAX_VALUE);
        Terrain terrain = search.space().terrain();
        for (int cell : terrain.specialCells()) {
            search.work(1);
            for (long rest = terrain.sets(cell) & keys; rest != 0; rest &= rest - 1) {
                int key = Long.numberOfTrailingZeros(rest);
                places[key] = places[key].including(grid.row(cell), grid.column(cell));
                toEnd[key] = Math.min(toEnd[key], end.distance(cell));
            }
        }
    }

    /** Returns the bound for a tour of these keys, which must be at least one. */
    long length(int cell, long keys) {
        int row = grid.row(cell);
        int column = cell - row * grid.stride();
        long toFirst = Long.MAX_VALUE;
        for (long rest = keys; rest != 0; rest &= rest - 1) {
            toFirst = Math.min(toFirst, places[Long.numberOfTrailingZeros(rest)].distanceFrom(row, column, moves));
        }
        return toFirst + (keys == lastKeys ? lastRemainder : remainder(keys));
    }

    private long remainder(long keys) {
        int id = keySets.intern(0, keys);
        if (id == remainders.size()) {
            remainders.add(treeAndLastLeg(keys));
        }
        lastKeys = keys;
        lastRemainder = remainders.get(id);
        return lastRemainder;
    }

    private long treeAndLastLeg(long keys) {
        long lastLeg = Long.MAX_VALUE;
        forest.clear();
        for (long rest = keys; rest != 0; rest &= rest - 1) {
            forest.add(Bits.first(rest));
            lastLeg = Math.min(lastLeg, toEnd[Bits.first(rest)]);
        }
        return forest.span(noMultipliers, degrees) + lastLeg;
    }
}
