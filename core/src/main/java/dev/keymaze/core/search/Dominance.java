package dev.keymaze.core.search;

import dev.keymaze.core.collect.Memory;
import org.jspecify.annotations.Nullable;

/**
 * Finds the states that are no cheaper than an earlier one with all their <em>merits</em>: bits of which more is never
 * worse. States that can be compared share a <em>shelf</em>. Only the latest on a shelf are kept, so that a test takes
 * constant time.
 */
public final class Dominance {
    private final int width;
    private final int window;
    private final Memory memory;

    /** For each shelf: the number of states that it has had, and then a ring of their costs and merits. */
    private long[] @Nullable [] shelves = {};

    /** Creates a table for so many words of merits, which keeps so many states on a shelf. */
    public Dominance(int words, int window, Memory memory) {
        this.width = 1 + words;
        this.window = window;
        this.memory = memory;
    }

    /** Returns a table for states whose merits are their keys. Comparing with more takes longer than it saves. */
    public static Dominance ofKeys(Memory memory) {
        return new Dominance(1, 32, memory);
    }

    /** Returns whether no state on a shelf is as good as this one, and if so puts it there. Shelves count from 0. */
    public boolean admits(int number, long cost, long... merits) {
        while (number >= shelves.length) {
            shelves = memory.grow(shelves);
        }
        long[] shelf = shelves[number] == null ? memory.longs(1 + width) : shelves[number];
        int kept = (int) Math.min(window, shelf[0]);
        memory.work(kept / 16);
        for (int at = 1 + (kept - 1) * width; at > 0; at -= width) {
            long lacking = (cost - shelf[at]) >> 63;
            for (int word = 0; word < merits.length; word++) {
                lacking |= merits[word] & ~shelf[at + 1 + word];
            }
            if (lacking == 0) {
                return false;
            }
        }
        int at = 1 + (int) (shelf[0]++ % window) * width;
        while (at + width > shelf.length) {
            shelf = memory.grow(shelf);
        }
        shelf[at] = cost;
        System.arraycopy(merits, 0, shelf, at + 1, merits.length);
        shelves[number] = shelf;
        return true;
    }
}
