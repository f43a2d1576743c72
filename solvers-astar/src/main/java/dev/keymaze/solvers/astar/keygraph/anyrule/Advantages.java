package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Items;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.RowTable;
import dev.keymaze.graph.Dominance;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The {@link Dominance} relation on the states of a maze. An advantage is a helpful flag that is on, an item that has
 * been taken, or a lock that has not been paid yet.
 *
 * <p>The dominating state can follow any route of the other at the same cost. It lacks nothing that the route picks up,
 * and it still holds the price of each lock that only the other has opened. That argument fails where a door that
 * opens can take a move away, and for a group whose cells differ in their counts, so there the two states must agree.
 */
final class Advantages implements Dominance.Relation {
    private final StateSpace space;
    private final Items items;
    private final long helpfulFlags;

    // Sets of marks, in words: the items that are better taken, the locks that are better shut, and both by item.
    private final long[] gains;
    private final long[] locks;
    private final long[][] marksOfItem;

    /** The items whose number in hand does not follow from the marks, because of a toll or an uneven group. */
    private final int[] counted;

    /** What two states must agree in: the other flags, the other marks, the counted items, and where a team stands. */
    private final long[] rest;

    private final RowTable restIds;

    /** Creates the relation for the states of one space. */
    Advantages(StateSpace space, Memory memory) {
        this.space = space;
        this.items = space.terrain().items();
        this.helpfulFlags = space.facts().helpfulFlags();

        BitSet uneven = new BitSet();
        BitSet countedItems = new BitSet();
        for (int cell : items.names().isEmpty() ? new int[0] : space.terrain().specialCells()) {
            noteIrregular(space.terrain().trades(cell), uneven, countedItems);
        }
        Predicate<Trade> isOrdered = trade -> !space.facts().openingCanHurt() && !uneven.get(trade.mark());
        this.gains = items.marksWhere(isOrdered.and(trade -> trade.action() == Trade.Action.GAIN));
        this.locks = items.marksWhere(isOrdered.and(trade -> trade.action() == Trade.Action.SPEND));
        this.marksOfItem = IntStream.range(0, items.names().size())
                .mapToObj(item -> items.marksWhere(isOrdered.and(trade -> trade.item() == item)))
                .toArray(long[][]::new);
        this.counted = countedItems.stream().toArray();
        this.rest = new long[1 + gains.length + counted.length + space.terrain().walkers() - 1];
        this.restIds = new RowTable(rest.length, memory);
    }

    private void noteIrregular(List<Trade> trades, BitSet uneven, BitSet countedItems) {
        for (Trade trade : trades) {
            if (trade.action() == Trade.Action.SPEND_EACH_TIME) {
                countedItems.set(trade.item());
            } else if (trade.action().happensOnce() && !trade.equals(items.firstOf(trade.mark()))) {
                countedItems.set(trade.item());
                uneven.set(trade.mark());
            }
        }
    }

    @Override
    public int words() {
        return 1 + gains.length;
    }

    @Override
    public long split(long state, long[] advantages) {
        advantages[0] = space.flagsOn(state) & helpfulFlags;
        rest[0] = space.flagsOn(state) & ~helpfulFlags;
        int next = 1;
        for (int word = 0; word < gains.length; word++) {
            long ordered = gains[word] | locks[word];
            advantages[1 + word] = (space.marks(state, word) ^ locks[word]) & ordered;
            rest[next++] = space.marks(state, word) & ~ordered;
        }
        for (int item : counted) {
            rest[next++] = heldBeyondAdvantages(state, item);
        }
        for (int walker = 0; next < rest.length; walker++) {
            rest[next++] = space.waiting(state, walker);
        }
        return rest.length == 1 ? rest[0] : restIds.intern(rest);
    }

    /** Returns how many of an item are in hand, less what the marks that are compared as advantages account for. */
    private long heldBeyondAdvantages(long state, int item) {
        long held = space.held(state, item);
        for (int word = 0; word < gains.length; word++) {
            for (long left = space.marks(state, word) & marksOfItem[item][word]; left != 0; left &= left - 1) {
                held -= items.firstOf(word * Long.SIZE + Long.numberOfTrailingZeros(left))
                        .change();
            }
        }
        return held;
    }
}
