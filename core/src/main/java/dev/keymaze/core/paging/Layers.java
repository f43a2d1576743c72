package dev.keymaze.core.paging;

import dev.keymaze.core.collect.Memory;
import java.util.Arrays;

/**
 * The layer of entries being read and the layer being written. Any order within a layer is right, but reading a
 * page's entries together is much faster. Most entries are written in the order of their parents, which keeps them
 * together; strays are merged in by the upper half of their bits, which is their page.
 */
final class Layers {
    private static final long PAGE_MASK = -1L << Integer.SIZE;

    private final Memory memory;
    private long[] reading = {};
    private int read;
    private int readable;
    private long[] writing = {};
    private int written;
    private long[] strays = {};
    private int strayCount;

    Layers(Memory memory) {
        this.memory = memory;
    }

    void add(long entry) {
        if (written == writing.length) {
            writing = memory.grow(writing);
        }
        writing[written++] = entry;
    }

    /** Adds each neighbour of an entry whose argument is 1 and not 0. The others are written and then overwritten. */
    void addSteps(long from, int stride, int up, int down, int left, int right) {
        int end = written;
        if (end + 4 > writing.length) {
            writing = memory.grow(writing);
        }
        long[] entries = writing;
        entries[end] = from - stride;
        entries[end += up] = from + stride;
        entries[end += down] = from - 1;
        entries[end += left] = from + 1;
        written = end + right;
    }

    /** Adds an entry that does not belong beside the last one. */
    void addStray(long entry) {
        if (strayCount == strays.length) {
            strays = memory.grow(strays);
        }
        strays[strayCount++] = entry;
    }

    boolean hasNext() {
        return read < readable;
    }

    long next() {
        return reading[read++];
    }

    /** Begins to read what was written, and returns whether there is anything. */
    boolean advance() {
        if (strayCount > 0) {
            mergeStrays();
        }
        long[] spent = reading;
        reading = writing;
        writing = spent;
        readable = written;
        read = 0;
        written = 0;
        return readable > 0;
    }

    /** Merges from the back. If the layer is not quite sorted, a stray lands in some other place, which does no harm. */
    private void mergeStrays() {
        int unmoved = written;
        written += strayCount;
        while (writing.length < written) {
            writing = memory.grow(writing);
        }
        Arrays.sort(strays, 0, strayCount);
        while (strayCount > 0) {
            long stray = strays[strayCount - 1];
            int found = Arrays.binarySearch(writing, 0, unmoved, stray & PAGE_MASK);
            int place = found < 0 ? ~found : found;
            System.arraycopy(writing, place, writing, place + strayCount, unmoved - place);
            strayCount--;
            writing[place + strayCount] = stray;
            unmoved = place;
        }
    }
}
