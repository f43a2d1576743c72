package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Items;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.RowTable;
import dev.keymaze.graph.Digraph;
import dev.keymaze.graph.ExitFares;
import dev.keymaze.graph.ItemLandmarks;
import dev.keymaze.graph.LegGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * How many of one item a state still has to pick up to pay the locks ahead of it, and the {@link PickupBound} on the
 * rest of the route that follows from that.
 */
final class Shortage {
    /** With more items of a name than this, tables of the distances between them cost more than they save. */
    private static final int MOST_TABLED = 256;

    /** The shortage with one set of flags, wherever the walker stands. */
    final class InState {
        private final long state;
        private final long held;
        private final long owed;
        private final long left;
        private final long[] fares;
        private int refundedPickups;
        private long refund;

        private InState(long state) {
            this.state = state;
            this.held = space.held(state, item);
            long untaken = 0;
            long unpaid = 0;
            for (int mark : marks) {
                untaken += space.isMarked(state, mark) ? 0 : items.most(mark);
            }
            for (int mark : requiredLocks) {
                unpaid += space.isMarked(state, mark)
                        ? 0
                        : items.price(space.terrain().items().firstOf(mark));
            }
            // It must still pay the required locks that are shut. Also, it has so far had at most the supply less
            // what is untaken, and by the end it must have had the demand.
            this.owed = Math.max(unpaid - held, items.demand(item) - (items.supply(item) - untaken));
            this.left = untaken;
            this.fares = faresOf(state);
        }

        /** Returns the fewest more that must be taken from a node, or {@code Integer.MAX_VALUE} if too few are left. */
        private int pickups(int node) {
            long lacking = Math.max(owed, fares[node] - held);
            return lacking <= 0 ? 0 : lacking > left ? Integer.MAX_VALUE : (int) ((lacking + largest - 1) / largest);
        }

        long bound(int node) {
            int pickups = pickups(node);
            if (pickups == Integer.MAX_VALUE) {
                return Digraph.FAR;
            }
            if (pickups == 0 || marks.length > MOST_TABLED) {
                return 0;
            }
            if (pickups != refundedPickups) {
                refundedPickups = pickups;
                refund = pickupBound().refund(pickups, space, state);
            }
            return refund < 0 ? Digraph.FAR : pickupBound().from(node, pickups, refund);
        }
    }

    private final int item;
    private final StateSpace space;
    private final ItemLandmarks items;
    private final Targets targets;
    private final ExitFares exitFares;
    private final long tuning;
    private final Budget budget;
    private final int[] marks;
    private final int[] requiredLocks;
    private final int largest;

    // The ExitFares are cached for each set of this item's locks that are open.
    private final long[] lockMarks;
    private final long[] openLocks;
    private final RowTable lockSets;
    private final List<long[]> faresOfSet = new ArrayList<>();

    private @Nullable PickupBound pickupBound;

    Shortage(int item, RuleGraph graph, long tuning, Budget budget) {
        this.item = item;
        this.space = graph.space();
        this.items = graph.items();
        this.targets = graph.targets();
        this.exitFares = graph.fares();
        this.tuning = tuning;
        this.budget = budget;
        Items all = space.terrain().items();
        IntPredicate isOfTheItem = mark -> all.firstOf(mark).item() == item;
        this.marks = Arrays.stream(items.obtainableItems()).filter(isOfTheItem).toArray();
        this.requiredLocks =
                Arrays.stream(items.requiredLocks()).filter(isOfTheItem).toArray();
        this.largest = Arrays.stream(marks).map(items::most).max().orElse(1);
        this.lockMarks = all.marksWhere(trade -> trade.item() == item && trade.action() == Trade.Action.SPEND);
        this.openLocks = new long[lockMarks.length];
        this.lockSets = new RowTable(lockMarks.length, budget);
    }

    InState in(long state) {
        budget.work(marks.length / 8);
        return new InState(state);
    }

    private long[] faresOf(long state) {
        for (int word = 0; word < openLocks.length && space.goal().needsExit(); word++) {
            openLocks[word] = space.marks(state, word) & lockMarks[word];
        }
        int id = lockSets.intern(openLocks);
        if (id == faresOfSet.size()) {
            faresOfSet.add(space.goal().needsExit() ? exitFares.of(item, state, budget) : budget.longs(targets.nodes));
        }
        return faresOfSet.get(id);
    }

    private PickupBound pickupBound() {
        if (pickupBound == null) {
            int pickupsAtStart = new InState(space.start().flags()).pickups(LegGraph.SOURCE);
            pickupBound = new PickupBound(marks, pickupsAtStart, targets, tuning, budget);
        }
        return pickupBound;
    }
}
