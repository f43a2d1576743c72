package dev.keymaze.core;

import java.util.List;
import java.util.function.Predicate;

/**
 * A map's items and locks. Each that is taken or opened once has a <em>mark</em>: the number of the bit by which a state
 * remembers that. The cells of a group share one mark.
 *
 * @param names the names that items and locks use, in the order that they first appear, row by row
 * @param firstTrades for each mark, the trade of its first cell. The others of a group differ at most in their count.
 */
public record Items(List<String> names, List<Trade> firstTrades) {
    /** Returns the number of marks. */
    public int markCount() {
        return firstTrades.size();
    }

    /** Returns the trade of a mark's first cell. */
    public Trade firstOf(int mark) {
        return firstTrades.get(mark);
    }

    /** Returns a bit for each mark whose first trade passes a test, in words as {@link StateSpace#marks} has them. */
    public long[] marksWhere(Predicate<Trade> test) {
        long[] words = new long[(markCount() + Long.SIZE - 1) / Long.SIZE];
        for (Trade trade : firstTrades) {
            words[trade.mark() / Long.SIZE] |= test.test(trade) ? 1L << trade.mark() : 0;
        }
        return words;
    }
}
