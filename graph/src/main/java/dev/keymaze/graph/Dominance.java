package dev.keymaze.graph;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.StateTable;
import org.jspecify.annotations.Nullable;

/**
 * A set of states, for dominance pruning. One state <em>dominates</em> another in the same place if it was reached at no
 * greater cost, has every advantage that the other has, and is the same in all else. It can then follow any route of
 * the other, which a search may therefore drop. A search in which cost plays no part gives every state the cost 0.
 */
public final class Dominance {
    /** As a window: every state is remembered. */
    public static final int UNLIMITED = Integer.MAX_VALUE;

    /** Says which parts of a state's flags are <em>advantages</em>: bits that are never worse on than off. */
    public interface Relation {
        /** Returns how many longs the advantages fill. */
        default int words() {
            return 1;
        }

        /** Writes a state's advantages into an array, and returns a number that stands for all its other parts. */
        long split(long flags, long[] advantages);
    }

    private final Relation relation;
    private final int window;
    private final Memory memory;
    private final long[] advantages;

    /** Numbers the groups of states that differ only in their cost and advantages. */
    private final StateTable groupIds;

    /** For each group: the number of states that were added, and then a ring buffer of their costs and advantages. */
    private long[] @Nullable [] groups = {};

    /**
     * Creates an empty set.
     *
     * @param window how many of the latest comparable states to remember, which limits the time that a test takes
     */
    public Dominance(Relation relation, int window, Memory memory) {
        this.relation = relation;
        this.window = window;
        this.memory = memory;
        this.advantages = new long[relation.words()];
        this.groupIds = new StateTable(memory);
    }

    /** Returns a set for states whose flags are all keys. A wider window would take more time than it saves. */
    public static Dominance ofKeys(Memory memory) {
        Relation moreKeys = (keys, advantages) -> {
            advantages[0] = keys;
            return 0;
        };
        return new Dominance(moreKeys, 32, memory);
    }

    /** Returns whether a state of this set dominates the given one. */
    public boolean dominates(int place, long flags, long cost) {
        return holdsComparable(groupOf(place, flags), cost, true);
    }

    /** Returns whether the given state dominates one of this set. */
    public boolean isDominatedBy(int place, long flags, long cost) {
        return holdsComparable(groupOf(place, flags), cost, false);
    }

    /** Adds a state, unless one of this set dominates it, and returns whether it did. */
    public boolean admits(int place, long flags, long cost) {
        int id = groupOf(place, flags);
        boolean isNew = !holdsComparable(id, cost, true);
        if (isNew) {
            append(id, cost);
        }
        return isNew;
    }

    /** Adds a state. */
    public void add(int place, long flags, long cost) {
        append(groupOf(place, flags), cost);
    }

    /** Returns the id of a state's group, and leaves its advantages in {@link #advantages}. */
    private int groupOf(int place, long flags) {
        int id = groupIds.intern(place, relation.split(flags, advantages));
        while (id >= groups.length) {
            groups = memory.grow(groups);
        }
        return id;
    }

    /** Returns whether a group has a state that is at least as good as the one in hand, or else at least as bad. */
    private boolean holdsComparable(int id, long cost, boolean isBetter) {
        long[] group = groups[id];
        if (group == null) {
            return false;
        }
        int width = 1 + advantages.length;
        int kept = (int) Math.min(window, group[0]);
        memory.work(kept / 16);
        // Complementing both sides reverses the order of costs and of sets alike.
        long flip = isBetter ? 0 : -1L;
        for (int at = 1 + (kept - 1) * width; at > 0; at -= width) {
            long lacking = (group[at] ^ flip) > (cost ^ flip) ? 1 : 0;
            for (int word = 0; word < advantages.length; word++) {
                lacking |= (advantages[word] ^ flip) & ~(group[at + 1 + word] ^ flip);
            }
            if (lacking == 0) {
                return true;
            }
        }
        return false;
    }

    private void append(int id, long cost) {
        int width = 1 + advantages.length;
        long[] group = groups[id] == null ? memory.longs(1 + width) : groups[id];
        int at = 1 + (int) (group[0] % window) * width;
        while (at + width > group.length) {
            group = memory.grow(group);
        }
        group[0]++;
        group[at] = cost;
        System.arraycopy(advantages, 0, group, at + 1, advantages.length);
        groups[id] = group;
    }
}
