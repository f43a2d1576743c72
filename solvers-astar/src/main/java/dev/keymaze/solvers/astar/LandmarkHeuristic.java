package dev.keymaze.solvers.astar;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Precomputation;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.search.DistanceTable;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;

/**
 * The landmark heuristic of Goldberg and Harrelson, for many queries on one map. It keeps every cell's distance to a few cells
 * that lie far apart, with the doors open. A way to a landmark by way of the exit is no shorter than the shortest, so
 *
 * <pre>   distance(cell, exit) &gt;= distance(cell, landmark) - distance(exit, landmark)</pre>
 *
 * <p>Where every move costs the same both ways, the cell and the exit may also change places. The tables are a
 * {@link Precomputation}, and take 64 bytes a cell.
 */
public final class LandmarkHeuristic implements Heuristic {
    private static final int LANDMARKS = 16;

    /** The landmarks lie in the largest part of the map that one of so many evenly spread cells is in. */
    private static final int SEEDS = 8;

    /**
     * Distances are scaled down to fewer bits than this, and the bit itself stands for no way. They are kept as floats, which hold
     * such numbers and their halves exactly, and whose absolute value and maximum take one instruction each.
     */
    private static final int NO_WAY_BIT = 22;

    private static final Set<RuleKind> SYMMETRIC = EnumSet.of(
            RuleKind.KEYS, RuleKind.SWITCHES, RuleKind.ITEMS, RuleKind.DIAGONALS, RuleKind.FUNCTIONS, RuleKind.TURNS);
    private static final Precomputation<Tables> TABLES = LandmarkHeuristic::measure;

    /** @param distances those of one cell lie together, and are shifted right by {@code shift} */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    private record Tables(float[] distances, int shift) {}

    /** Creates the heuristic. */
    public LandmarkHeuristic() {}

    @Override
    public Estimator prepare(Search search) {
        StateSpace space = search.space();
        if (!space.goal().needsExit() || search.maze().walkers() > 1) {
            return Heuristic.ZERO.prepare(search);
        }
        Tables tables = search.precomputed(TABLES);
        float[] distances = tables.distances;
        // A walker who starts on a door that never opens cannot come back to it.
        boolean isSymmetric = space.facts().hasOnly(SYMMETRIC)
                && space.terrain().trait(space.start().cell()) != Terrain.BLOCKED;
        // The exits' distances to a landmark span an interval. The bound is how far a cell's distance lies outside it.
        float[] middles = new float[LANDMARKS];
        float[] margins = new float[LANDMARKS];
        int[] exits = space.exits();
        for (int i = 0; i < LANDMARKS; i++) {
            float nearest = isSymmetric ? 1 << NO_WAY_BIT : 0;
            float farthest = 0;
            for (int exit : exits) {
                nearest = Math.min(nearest, distances[exit * LANDMARKS + i]);
                farthest = Math.max(farthest, distances[exit * LANDMARKS + i]);
            }
            middles[i] = (farthest + nearest) / 2;
            margins[i] = (farthest - nearest) / 2 + (tables.shift == 0 ? 0 : 1);
        }
        return (cell, flags) -> {
            float even = 0;
            float odd = 0;
            for (int i = 0, at = cell * LANDMARKS; i < LANDMARKS; i += 2) {
                even = Math.max(even, Math.abs(distances[at + i] - middles[i]) - margins[i]);
                odd = Math.max(odd, Math.abs(distances[at + i + 1] - middles[i + 1]) - margins[i + 1]);
            }
            return (long) Math.max(even, odd) << tables.shift;
        };
    }

    /** Each landmark is the cell that is farthest from all before it. */
    private static Tables measure(Terrain terrain, Budget budget) {
        int cells = terrain.grid().size();
        budget.charge((long) Float.BYTES * cells * LANDMARKS);
        float[] distances = new float[cells * LANDMARKS];
        try (Budget scratch = budget.nest()) {
            long[] toNearest = scratch.longs(cells);
            DistanceTable seed = fromTheLargestPart(terrain, scratch);
            Arrays.setAll(
                    toNearest,
                    cell -> seed.cost(cell) == DistanceTable.UNREACHABLE || terrain.trait(cell) == Terrain.BLOCKED
                            ? -1
                            : seed.cost(cell));
            int landmark = farthest(toNearest);
            // On a symmetric map no distance is over twice the seed's longest. To cut one short only lowers a bound.
            int shift = Math.max(
                    0, Long.SIZE - Long.numberOfLeadingZeros(2 * Math.max(0, toNearest[landmark])) - NO_WAY_BIT);
            for (int i = 0; i < LANDMARKS; i++, landmark = farthest(toNearest)) {
                try (Budget own = scratch.nest()) {
                    DistanceTable table = DistanceTable.withDoorsOpen(terrain, new int[] {landmark}, own);
                    for (int cell = 0; cell < cells; cell++) {
                        distances[cell * LANDMARKS + i] = (float) Math.min(1 << NO_WAY_BIT, table.cost(cell) >> shift);
                        toNearest[cell] = i == 0 && toNearest[cell] >= 0
                                ? table.cost(cell)
                                : Math.min(toNearest[cell], table.cost(cell));
                    }
                }
            }
            return new Tables(distances, shift);
        }
    }

    private static DistanceTable fromTheLargestPart(Terrain terrain, Budget budget) {
        int[] open = ((CompiledTerrain) terrain).openCells().toArray();
        DistanceTable largest = DistanceTable.withDoorsOpen(terrain, new int[0], budget);
        long most = 0;
        for (int seed = 0; seed < SEEDS && 2 * most < open.length; seed++) {
            DistanceTable table = DistanceTable.withDoorsOpen(
                    terrain, new int[] {open[(int) ((2L * seed + 1) * open.length / (2 * SEEDS))]}, budget);
            long reached = Arrays.stream(open)
                    .filter(cell -> table.cost(cell) != DistanceTable.UNREACHABLE)
                    .count();
            largest = reached > most ? table : largest;
            most = Math.max(most, reached);
        }
        return largest;
    }

    private static int farthest(long[] distances) {
        int farthest = 0;
        for (int cell = 0; cell < distances.length; cell++) {
            farthest = distances[cell] > distances[farthest] ? cell : farthest;
        }
        return farthest;
    }
}
