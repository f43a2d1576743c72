package dev.keymaze.core;

import com.google.common.math.LongMath;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * All of a state but where the walkers stand, in a form that needs no search to read it. Never changed once made.
 *
 * @param flags the flags that are on
 * @param counts how many of each item are held
 * @param marks the items that are taken and the locks that are open
 */
record Holdings(long flags, List<Long> counts, BitSet marks) {
    static final Holdings NOTHING = new Holdings(0, Collections.nCopies(Maze.MAX_ITEM_NAMES, 0L), new BitSet());

    /** Returns what a state of a space holds. */
    static Holdings of(StateSpace space, long flags) {
        Items items = space.terrain().items();
        Holdings holdings = NOTHING.withFlags(space.flagsOn(flags));
        for (int item = 0; item < items.names().size(); item++) {
            holdings = holdings.withMore(item, space.held(flags, item));
        }
        for (int mark = 0; mark < items.markCount(); mark++) {
            holdings = space.isMarked(flags, mark) ? holdings.withMark(mark) : holdings;
        }
        return holdings;
    }

    Holdings withMark(int mark) {
        BitSet more = (BitSet) marks.clone();
        more.set(mark);
        return new Holdings(flags, counts, more);
    }

    Holdings withFlags(long more) {
        return new Holdings(flags | more, counts, marks);
    }

    Holdings withMore(int item, long count) {
        List<Long> more = new ArrayList<>(counts);
        more.set(item, LongMath.saturatedAdd(counts.get(item), count));
        return new Holdings(flags, more, marks);
    }
}
