package dev.keymaze.solvers.astar.keygraph;

import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.Trade;
import dev.keymaze.core.search.DistanceTable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongBinaryOperator;

/**
 * The heuristic for a map with nothing to pick up, on which a state is a cell and what is left to pay tolls with. A graph of
 * such a map would have a node for every toll, and no key to bound it by.
 *
 * <p>This is a Lagrangian bound. Let a toll add a multiplier to a step's cost for each item that it takes, and refund the
 * multiplier for each item in hand. No legal route pays more than that refund, so the cheapest way at those prices is a lower
 * bound for any multiplier. One {@link DistanceTable} gives it for every cell.
 */
final class TollHeuristic implements Heuristic {
    private static final Set<RuleKind> UNDERSTOOD =
            EnumSet.of(RuleKind.COSTS, RuleKind.ITEMS, RuleKind.ONE_WAYS, RuleKind.JUMPS, RuleKind.DIAGONALS);

    /** Each multiplier is this many times the last. A finer series takes more time in tables than it saves in states. */
    private static final int GROWTH = 3;

    /** No cell adds more than this, so that no total overflows. To add less only lowers the bound. */
    private static final long MOST_ADDED = 1L << 36;

    private record Bound(long multiplier, DistanceTable table) {
        long from(int cell, long held) {
            return table.cost(cell) - LongMath.saturatedMultiply(multiplier, held);
        }
    }

    static boolean suits(StateSpace space) {
        return space.facts().has(RuleKind.ITEMS)
                && space.facts().hasOnly(UNDERSTOOD)
                && space.terrain().items().markCount() == 0;
    }

    @Override
    public Estimator prepare(Search search) {
        StateSpace space = search.space();
        Terrain terrain = space.terrain();
        State start = space.start();
        int[] tolls = search.ints(space.grid().size());
        for (int cell : terrain.specialCells()) {
            for (Trade trade : terrain.trades(cell)) {
                tolls[cell] = Ints.saturatedCast((long) tolls[cell] - trade.change());
            }
        }
        DistanceTable fares = DistanceTable.repriced(terrain, space.exits(), (cell, cost) -> tolls[(int) cell], search);
        long held = heldIn(space, start.flags());
        // The bound at the start is concave in the multiplier, so once it stops rising it is past its best.
        List<Bound> bounds = new ArrayList<>();
        for (long multiplier = 0, best = -1;
                fares.cost(start.cell()) <= held && multiplier <= MOST_ADDED;
                multiplier =
                        GROWTH * Math.max(multiplier, terrain.neighbourhood().unit())) {
            long each = multiplier;
            LongBinaryOperator price =
                    (cell, cost) -> cost + Math.min(MOST_ADDED, LongMath.saturatedMultiply(each, tolls[(int) cell]));
            Bound bound = new Bound(each, DistanceTable.repriced(terrain, space.exits(), price, search));
            bounds.add(bound);
            if (bound.from(start.cell(), held) <= best) {
                break;
            }
            best = bound.from(start.cell(), held);
            search.raiseLowerBound(best);
        }
        return (cell, flags) -> {
            long left = heldIn(space, flags);
            long highest = fares.cost(cell) > left ? DEAD_END : 0;
            for (int i = 0; i < bounds.size() && highest != DEAD_END; i++) {
                highest = Math.max(highest, bounds.get(i).from(cell, left));
            }
            return highest;
        };
    }

    /** To count all items as one can only make more routes legal. */
    private static long heldIn(StateSpace space, long flags) {
        long held = 0;
        for (int item = 0; item < space.terrain().items().names().size(); item++) {
            held += space.held(flags, item);
        }
        return held;
    }
}
