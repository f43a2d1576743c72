package dev.keymaze.lab.check;

import dev.keymaze.core.Items;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.Trade;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** What a map's trades say of each item, whichever cell types state them. */
final class ItemRoles {
    private final Terrain terrain;
    private final Items items;

    /** Marks of groups whose cells differ in their count, so that it matters which is entered first. */
    private final BitSet unevenMarks = new BitSet();

    private final BitSet spent = new BitSet();
    private final BitSet askedForAgain = new BitSet();

    ItemRoles(Terrain terrain) {
        this.terrain = terrain;
        this.items = terrain.items();
        for (int cell : items.names().isEmpty() ? new int[0] : terrain.specialCells()) {
            for (Trade trade : terrain.trades(cell)) {
                if (trade.action().happensOnce() && !trade.equals(items.firstOf(trade.mark()))) {
                    unevenMarks.set(trade.mark());
                }
                if (trade.change() < 0) {
                    spent.set(trade.item());
                }
                if (!isSettledOnce(trade)) {
                    askedForAgain.set(trade.item());
                }
            }
        }
    }

    /** Returns whether a trade happens once, and alike wherever and whenever it does. */
    boolean isSettledOnce(Trade trade) {
        return trade.action().happensOnce() && !unevenMarks.get(trade.mark());
    }

    /** Returns whether a walker who has made a trade can always enter its cell again, at no price. */
    boolean staysOpen(Trade trade) {
        return isSettledOnce(trade) || (trade.change() == 0 && !isSpent(trade.item()));
    }

    int spendingLocksAt(int cell) {
        int locks = 0;
        for (Trade trade : spent.isEmpty() ? List.<Trade>of() : terrain.trades(cell)) {
            locks += trade.change() < 0 ? 1 : 0;
        }
        return locks;
    }

    boolean isSpent(int item) {
        return spent.get(item);
    }

    /** Returns whether all that can ever be asked of an item is the sum of its locks that are still shut. */
    boolean onlyOpensLocks(int item) {
        return !askedForAgain.get(item);
    }

    /** Returns a trade for each item or lock that is {@linkplain #isSettledOnce settled once}. */
    List<Trade> all(Trade.Action action) {
        List<Trade> trades = new ArrayList<>();
        for (int mark = 0; mark < items.markCount(); mark++) {
            if (items.firstOf(mark).action() == action && !unevenMarks.get(mark)) {
                trades.add(items.firstOf(mark));
            }
        }
        return trades;
    }
}
