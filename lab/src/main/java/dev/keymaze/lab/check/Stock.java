package dev.keymaze.lab.check;

import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The supply of one item, and the demand for it, as a designer would count them. A group of cells counts once.
 *
 * @param inReach how many are in hand at the start, or are taken by some play
 * @param locks how many locks for it are still shut, and are not walled off
 * @param price what those locks ask for in all
 */
record Stock(String item, long inReach, int locks, long price) {
    /** Returns the stock of each item, by its name. */
    static Map<String, Stock> ofEachItem(
            LevelContents contents, StateSpace space, ReachSearch play, Barriers barriers) {
        Map<String, Stock> stocks = new LinkedHashMap<>();
        long start = space.start().flags();
        for (String item : space.terrain().items().names()) {
            stocks.put(item, new Stock(item, space.held(start, stocks.size()), 0, 0));
        }
        BitSet counted = new BitSet();
        for (int cell : contents.tradeCells) {
            for (Trade trade : space.terrain().trades(cell)) {
                boolean isAtHand = trade.change() > 0 ? play.getsOnto(cell) : !barriers.isWalledOff(cell);
                // Marks are shifted by one, so that trades with no mark share a bit that is never set.
                if (isAtHand && space.isDue(trade, start) && !counted.get(trade.mark() + 1)) {
                    counted.set(trade.mark() + 1, trade.mark() != Trade.NO_MARK);
                    stocks.computeIfPresent(contents.itemOf(trade), (item, stock) -> stock.plus(trade));
                }
            }
        }
        return stocks;
    }

    private Stock plus(Trade trade) {
        return trade.change() > 0
                ? new Stock(item, inReach + trade.count(), locks, price)
                : new Stock(item, inReach, locks + 1, price + trade.count());
    }

    /** Returns "2 small keys in reach, for 3 doors" or "2 coins in reach, for 1 lock that asks for 3". */
    @Override
    public String toString() {
        String asks = (locks == 1 ? " that asks for " : " that ask for ") + price + (locks == 1 ? "" : " in all");
        return inReach + " " + Phrases.items(item, inReach) + " in reach, for " + locks
                + (Phrases.isKey(item) ? " door" : " lock") + (locks == 1 ? "" : "s") + (price == locks ? "" : asks);
    }
}
