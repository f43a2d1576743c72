package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Items;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.collect.RowTable;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.ItemLandmarks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Drops a state if one at the same node was expanded at no greater cost and is at least as well off: it has all its
 * helpful flags and items, has opened no other lock, and is the same in all else.
 *
 * <p>The better state can follow any route of the worse at the same cost. It lacks nothing that the route picks up, and
 * holds the price of each lock that only the worse has opened. That fails where a door that opens can hurt, and for a
 * group whose cells differ in their counts, so there the two must be the same. With {@linkplain ItemLandmarks#plenty plenty} of an item, a state
 * is as well off in it as can be.
 */
final class DominanceFilter {
    /** The states to compare with are the latest so many at a node, so that a test takes constant time. */
    private static final int WINDOW = 512;

    private final StateSpace space;
    private final Items items;
    private final ItemLandmarks landmarks;
    private final long[][] marksOfItem;
    private final Budget budget;
    private final long helpfulFlags;

    // By word: the marks that are better on, and those that are better off.
    private final long[] gains;
    private final long[] locks;

    /** The items that some toll takes, so that the marks do not tell how many are held. */
    private final int[] tolled;

    // A state as the bits of which more is better, and the rest.
    private final long[] merits;
    private final long[] rest;

    private final RowTable rests;
    private final StateTable shelves;

    /** For each node and rest: the cost and the merits of each state, one after another. */
    private final List<LongList> expanded = new ArrayList<>();

    DominanceFilter(RuleGraph graph, Budget budget) {
        this.space = graph.space();
        this.items = space.terrain().items();
        this.budget = budget;
        this.helpfulFlags = space.facts().helpfulFlags();
        this.landmarks = graph.items();
        this.marksOfItem = IntStream.range(0, items.names().size())
                .mapToObj(item -> items.marksWhere(trade -> trade.item() == item))
                .toArray(long[][]::new);
        Predicate<Trade> isOrdered =
                trade -> !space.facts().openingCanHurt() && landmarks.price(trade) == landmarks.most(trade.mark());
        this.gains = items.marksWhere(isOrdered.and(trade -> trade.action() == Trade.Action.GAIN));
        this.locks = items.marksWhere(isOrdered.and(trade -> trade.action() == Trade.Action.SPEND));
        this.tolled = IntStream.range(0, graph.legs().marked())
                .mapToObj(landmarks::tradesAt)
                .flatMap(List::stream)
                .filter(trade -> trade.action() == Trade.Action.SPEND_EACH_TIME
                        || (trade.mark() != Trade.NO_MARK && !isOrdered.test(trade)))
                .mapToInt(Trade::item)
                .distinct()
                .toArray();
        this.merits = new long[1 + gains.length];
        this.rest = new long[merits.length + tolled.length];
        this.rests = new RowTable(rest.length, budget);
        this.shelves = new StateTable(budget);
    }

    /** Returns whether a state is worth expanding, and if so remembers it. */
    boolean admits(int node, long state, long cost) {
        split(state);
        int id = shelves.intern(node, rests.intern(rest));
        if (id == expanded.size()) {
            budget.charge(48);
            expanded.add(new LongList(budget));
        }
        LongList shelf = expanded.get(id);
        int width = 1 + merits.length;
        int oldest = Math.max(0, shelf.size() - WINDOW * width);
        budget.work((shelf.size() - oldest) / width / 16);
        for (int at = shelf.size() - width; at >= oldest; at -= width) {
            long lacking = 0;
            for (int word = 0; word < merits.length; word++) {
                lacking |= merits[word] & ~shelf.get(at + 1 + word);
            }
            if (lacking == 0 && shelf.get(at) <= cost) {
                return false;
            }
        }
        shelf.add(cost);
        for (long word : merits) {
            shelf.add(word);
        }
        return true;
    }

    private void split(long state) {
        merits[0] = space.flagsOn(state) & helpfulFlags;
        rest[0] = space.flagsOn(state) & ~helpfulFlags;
        for (int i = 0; i < tolled.length; i++) {
            rest[merits.length + i] = space.held(state, tolled[i]);
        }
        for (int word = 0; word < gains.length; word++) {
            long marks = space.marks(state, word);
            long ordered = gains[word] | locks[word];
            merits[1 + word] = (marks ^ locks[word]) & ordered;
            rest[1 + word] = marks & ~ordered;
            for (long left = tolled.length == 0 ? 0 : marks & ordered; left != 0; left &= left - 1) {
                takeOut(items.firstOf(word * Long.SIZE + Bits.first(left)));
            }
        }
        for (int item = 0; item < marksOfItem.length; item++) {
            for (int word = 0; word < gains.length && space.held(state, item) >= landmarks.plenty(item); word++) {
                merits[1 + word] |= marksOfItem[item][word] & (gains[word] | locks[word]);
            }
        }
    }

    /** What is held, less what the merits account for, must be the same. */
    private void takeOut(Trade trade) {
        for (int i = 0; i < tolled.length; i++) {
            rest[merits.length + i] -= tolled[i] == trade.item() ? trade.change() : 0;
        }
    }
}
