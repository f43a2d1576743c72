package dev.keymaze.lab.check;

import dev.keymaze.core.Search;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.StateTable;

/**
 * A set of states that keeps only the best. One state <em>covers</em> another in the same place if it has at least the
 * other's helpful flags and just the same other flags. It can then copy every move that the other makes, and still
 * cover it afterwards.
 */
final class Dominance {
    private static final int END = -1;

    private final long helpful;
    private final Search search;

    // States that differ only in helpful flags share a linked list.
    private final StateTable lists;
    private final IntList heads;
    private final LongList entries;
    private final IntList links;

    Dominance(long helpful, Search search, Memory memory) {
        this.helpful = helpful;
        this.search = search;
        this.lists = new StateTable(memory);
        this.heads = new IntList(memory);
        this.entries = new LongList(memory);
        this.links = new IntList(memory);
    }

    /** Returns whether some state in the set covers this one. */
    boolean covers(int place, long flags) {
        return contains(lists.find(place, flags & ~helpful), flags, flags);
    }

    /** Returns whether this very state is still in the set. */
    boolean holds(int place, long flags) {
        return contains(lists.find(place, flags & ~helpful), flags, -1L);
    }

    /** Adds a state in place of those that it covers. Returns false, and does nothing, if it is covered itself. */
    boolean add(int place, long flags) {
        int list = lists.intern(place, flags & ~helpful);
        if (list == heads.size()) {
            heads.add(END);
        } else if (contains(list, flags, flags)) {
            return false;
        }
        int added = entries.size();
        entries.add(flags);
        links.add(END);
        int last = added;
        for (int entry = heads.get(list); entry != END; entry = links.get(entry)) {
            if ((entries.get(entry) & ~flags) != 0) {
                links.set(last, entry);
                last = entry;
            }
        }
        links.set(last, END);
        heads.set(list, added);
        return true;
    }

    private boolean contains(int list, long flags, long compared) {
        for (int entry = list == StateTable.ABSENT ? END : heads.get(list); entry != END; entry = links.get(entry)) {
            if ((entries.get(entry) & compared) == flags) {
                return true;
            }
            search.work(1);
        }
        return false;
    }
}
