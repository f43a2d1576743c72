package dev.keymaze.lab.check;

import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/**
 * Flags and items that can only help. One state <em>covers</em> another in the same place if it has at least the
 * other's gains and is the same in all else. It can then copy every move that the other makes, and still cover it.
 */
final class HelpfulGains {
    final long flags;
    final List<Trade> items;
    private final BitSet marks = new BitSet();

    HelpfulGains(long flags, List<Trade> items) {
        this.flags = flags;
        this.items = items;
        for (Trade item : items) {
            marks.set(item.mark());
        }
    }

    /** Returns all that a level has, less what the walker starts with. */
    static HelpfulGains of(StateSpace space, ItemRoles roles) {
        long start = space.start().flags();
        List<Trade> items = space.facts().openingCanHurt() ? new ArrayList<>() : roles.all(Trade.Action.GAIN);
        items.removeIf(item -> space.isMarked(start, item.mark()));
        return new HelpfulGains(space.facts().helpfulFlags() & ~space.flagsOn(start), items);
    }

    boolean has(Trade trade) {
        return marks.get(trade.mark());
    }

    HelpfulGains less(long lostFlags, List<Trade> lostItems) {
        List<Trade> rest = new ArrayList<>(items);
        rest.removeAll(Set.copyOf(lostItems));
        return new HelpfulGains(flags & ~lostFlags, rest);
    }

    /** Returns a state with none of these gains. */
    long forgone(StateSpace space, long state) {
        return space.forgoing(state, flags, items);
    }

    /** Returns whether one state has all of these gains that another has. */
    boolean hasAll(StateSpace space, long state, long other) {
        boolean all = (space.flagsOn(other) & ~space.flagsOn(state)) == 0;
        for (int i = 0; all && state != other && i < items.size(); i++) {
            all = space.isMarked(state, items.get(i).mark())
                    || !space.isMarked(other, items.get(i).mark());
        }
        return all;
    }
}
