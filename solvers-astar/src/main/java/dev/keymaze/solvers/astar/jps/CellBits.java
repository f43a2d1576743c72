package dev.keymaze.solvers.astar.jps;

import dev.keymaze.core.Grid;
import dev.keymaze.core.collect.Memory;

/** A set of cells, a bit each, that is read and written 64 consecutive cells at a time. */
final class CellBits {
    private final long[] words;

    CellBits(Grid grid, Memory memory) {
        this.words = memory.longs(wordCount(grid));
        memory.work(words.length);
    }

    /** Returns how many words cover a grid, with the cell diagonally past its last. */
    static int wordCount(Grid grid) {
        return grid.size() / Long.SIZE + 1;
    }

    boolean has(int cell) {
        return (words[cell >>> 6] >>> cell & 1) != 0;
    }

    void add(int cell) {
        words[cell >>> 6] |= 1L << cell;
    }

    /** Returns the first cell in the set after one. There must be such a cell. */
    int firstAfter(int cell) {
        int word = (cell + 1) >>> 6;
        long bits = words[word] & (-1L << (cell + 1));
        while (bits == 0) {
            bits = words[++word];
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
    }

    void setToUnion(CellBits one, CellBits other) {
        for (int word = 0; word < words.length; word++) {
            words[word] = one.words[word] | other.words[word];
        }
    }

    /** Returns the 64 cells that lie at an offset from those of a word. None off the grid is in the set. */
    long near(int word, int offset) {
        int first = word + (offset >> 6);
        return word(first) >>> offset | word(first + 1) << 1 << ~offset;
    }

    long word(int index) {
        return index >= 0 && index < words.length ? words[index] : 0;
    }

    void setWord(int index, long cells) {
        words[index] = cells;
    }
}
