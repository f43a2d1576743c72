package dev.keymaze.lab.check;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Search;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.collect.BucketQueue;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The cheapest walks from one {@linkplain Places stop} to the next, on a map with no slides. They cross only floor, so
 * they are the same whatever the flags, and each stop's are worked out once.
 */
final class Legs {
    private static final Direction[] DIRECTIONS = Direction.values();

    /** The stops that can be walked to, the same one too, and what each walk costs with its last step. */
    record Ends(IntList stops, LongList costs) {}

    private final Search search;
    private final Places places;
    private final Grid grid;
    private final Terrain terrain;
    private final Map<Integer, Ends> known = new HashMap<>();

    /** The cell before each on the latest flood, or 0. */
    private final int[] parents;

    Legs(Places places, Search search) {
        this.search = search;
        this.places = places;
        this.grid = search.space().grid();
        this.terrain = search.space().terrain();
        this.parents = search.ints(grid.size());
    }

    Ends from(int stop) {
        return known.computeIfAbsent(stop, this::flood);
    }

    /** Adds the cells of a leg, last first, less the stop that it leaves. */
    void trace(int from, int to, IntList cells) {
        flood(from);
        int cell = to;
        do {
            cells.add(cell);
            cell = parents[cell];
        } while (cell != from);
    }

    private Ends flood(int stop) {
        Ends ends = new Ends(new IntList(search), new LongList(search));
        Arrays.fill(parents, 0);
        search.work(parents.length / Integer.SIZE);
        BucketQueue open = new BucketQueue(search);
        spread(stop, 0, open);
        while (!open.isEmpty()) {
            int cell = open.pop();
            long cost = open.highestPopped();
            if (places.isStop(cell)) {
                ends.stops.add(cell);
                ends.costs.add(cost);
            } else {
                spread(cell, cost, open);
            }
        }
        return ends;
    }

    /** Every step into a cell costs the same, so the first way found to it is the cheapest. */
    private void spread(int cell, long cost, BucketQueue open) {
        search.work(1);
        for (Direction direction : DIRECTIONS) {
            int next = cell + grid.offset(direction);
            if (parents[next] == 0 && terrain.trait(next) != Terrain.BLOCKED && terrain.letsOut(cell, direction)) {
                parents[next] = cell;
                open.push(cost + terrain.stepCost(next), next);
            }
        }
    }
}
