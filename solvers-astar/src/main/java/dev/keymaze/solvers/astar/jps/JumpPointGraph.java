package dev.keymaze.solvers.astar.jps;

import static dev.keymaze.core.Neighbourhood.FIRST_DIAGONAL;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Grid;
import dev.keymaze.core.Precomputation;
import dev.keymaze.core.Terrain;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The jump points of one terrain, numbered from 0, and the legs out of each. All its searches share it. The legs are found as they
 * are asked for, so a single query pays for no more than it needs.
 */
final class JumpPointGraph {
    static final Precomputation<JumpPointGraph> OF_TERRAIN = JumpPointGraph::new;

    /** About what the legs of a jump point take, and its place in the tree of a search. */
    private static final int BYTES_OF_A_POINT = 80;

    /** Landmarks take about as long to measure as expanding this many jump points for each cell does. */
    private static final int EXPANSIONS_OF_A_CELL = 2;

    final JumpPointIndex index;
    final int points;

    /** The trees of finished searches. To clear one is far quicker than to make one. */
    final Queue<JumpPointTree> spareTrees = new ConcurrentLinkedQueue<>();

    private final int stride;

    /** For each word of cells, how many jump points come before it. */
    private final int[] pointsBefore;

    /** The row and the column of each jump point. */
    private final int[] places;

    /** For each jump point and straight heading: the jump points that are one leg on, each with the heading of its arrival. */
    private final AtomicReferenceArray<int @Nullable []> legs;

    private final long priceOfLandmarks;
    private final AtomicLong expansions = new AtomicLong();
    private volatile long lastQuery;

    private JumpPointGraph(Terrain terrain, Budget budget) {
        this.index = new JumpPointIndex(terrain, budget);
        Grid grid = terrain.grid();
        this.stride = grid.stride();
        this.pointsBefore = budget.ints(CellBits.wordCount(grid) + 1);
        for (int word = 1; word < pointsBefore.length; word++) {
            pointsBefore[word] = pointsBefore[word - 1] + Long.bitCount(index.anyJumpPoints.word(word - 1));
        }
        this.points = pointsBefore[pointsBefore.length - 1];
        budget.charge((long) BYTES_OF_A_POINT * points);
        this.places = budget.ints(2 * points);
        this.legs = new AtomicReferenceArray<>(FIRST_DIAGONAL * points);
        for (int point = 0, cell = 0; point < points; point++) {
            cell = index.anyJumpPoints.firstAfter(cell);
            places[2 * point] = grid.row(cell);
            places[2 * point + 1] = grid.column(cell);
        }
        this.priceOfLandmarks = (long) EXPANSIONS_OF_A_CELL * grid.size();
    }

    int row(int point) {
        return places[2 * point];
    }

    int column(int point) {
        return places[2 * point + 1];
    }

    /** Returns the number of the jump point on a cell, times four, plus the heading of a leg that ends there. */
    int arrival(int cell, int heading) {
        int point = pointsBefore[cell >>> 6] + Long.bitCount(index.anyJumpPoints.word(cell >>> 6) & ~(-1L << cell));
        return point * FIRST_DIAGONAL + heading;
    }

    /** Returns what {@link JumpScan#onward} would, in an array that must not be changed. */
    int[] onward(int point, int heading, JumpScan scan) {
        int[] known = legs.get(point * FIRST_DIAGONAL + heading);
        if (known == null) {
            known = scan.onward(row(point) * stride + column(point), heading);
            legs.lazySet(point * FIRST_DIAGONAL + heading, known);
        }
        return known;
    }

    /** Counts a search towards the landmarks, unless it only repeats the last, as one that is being timed does. */
    void countSearch(int start, int exit, long expanded) {
        long query = (long) start << Integer.SIZE | exit;
        if (query != lastQuery && !hasPaidForLandmarks()) {
            lastQuery = query;
            expansions.addAndGet(expanded);
        }
    }

    /** Returns whether the searches so far have taken as long as landmarks would, which at worst doubles their time. */
    boolean hasPaidForLandmarks() {
        return expansions.get() >= priceOfLandmarks;
    }

    void putOffLandmarks() {
        expansions.set(-priceOfLandmarks);
    }
}
