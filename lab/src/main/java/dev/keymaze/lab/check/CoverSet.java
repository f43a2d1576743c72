package dev.keymaze.lab.check;

import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.StateTable;

/** A set of states that says whether one of them {@linkplain HelpfulGains covers} another. */
final class CoverSet {
    private static final int END = -1;

    private final StateSpace space;
    private final HelpfulGains gains;
    private final Memory memory;

    // States that differ only in their gains share a linked list.
    private final StateTable lists;
    private final IntList heads;
    private final LongList entries;
    private final IntList links;

    CoverSet(StateSpace space, HelpfulGains gains, Memory memory) {
        this.space = space;
        this.gains = gains;
        this.memory = memory;
        this.lists = new StateTable(memory);
        this.heads = new IntList(memory);
        this.entries = new LongList(memory);
        this.links = new IntList(memory);
    }

    boolean covers(int place, long flags) {
        return holds(place, flags, true);
    }

    boolean isCoveredBy(int place, long flags) {
        return holds(place, flags, false);
    }

    boolean addUnlessCovered(int place, long flags) {
        boolean isNew = !covers(place, flags);
        if (isNew) {
            add(place, flags);
        }
        return isNew;
    }

    void add(int place, long flags) {
        int list = lists.intern(place, gains.forgone(space, flags));
        if (list == heads.size()) {
            heads.add(END);
        }
        links.add(heads.get(list));
        heads.set(list, entries.size());
        entries.add(flags);
    }

    private boolean holds(int place, long flags, boolean richer) {
        int list = lists.find(place, gains.forgone(space, flags));
        for (int entry = list == StateTable.ABSENT ? END : heads.get(list); entry != END; entry = links.get(entry)) {
            long held = entries.get(entry);
            if (richer ? gains.hasAll(space, held, flags) : gains.hasAll(space, flags, held)) {
                return true;
            }
            memory.work(1);
        }
        return false;
    }
}
