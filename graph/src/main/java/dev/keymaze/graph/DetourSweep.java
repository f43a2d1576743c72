package dev.keymaze.graph;

import dev.keymaze.core.Grid;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;

/**
 * Sweeps a room of four-way steps that all cost 1, by Hadlock's minimum detour algorithm, 64 cells at a time.
 *
 * <p>Each step goes outwards or inwards: it raises the Manhattan distance from the source by one, or lowers it. So a
 * way with d inward steps costs that distance plus 2d, and the cheapest has the fewest. Round d takes one inward step
 * from the cells of the round before, and then all outward steps. Open floor takes a few rounds, and a row of it a few
 * operations on one word. Each <em>patch</em> that is found holds a new cell, so no floor is worse than linear.
 */
final class DetourSweep implements RoomSweep {
    private final Passages passages;
    private final Memory memory;
    private final Grid grid;

    /** A row takes two to the power of this many words. */
    private final int rowBits;

    private final long[] unseen;
    private final long[] floor;

    // A patch is the cells of one word that were found together. Each links to the one before it in its word.
    private int[] words = {};
    private long[] patches = {};
    private int[] detoursOfPatch = {};
    private int[] earlierPatches = {};
    private int patchCount;

    /** For each word, its latest patch, or 0. */
    private final int[] latestPatches;

    /** Patches from this one on have yet to spread, and can still take more cells. */
    private int nextPatch;

    private int sourceRow;
    private int sourceColumn;
    private int detours;

    DetourSweep(Passages passages, Memory memory) {
        this.passages = passages;
        this.memory = memory;
        this.grid = passages.space.grid();
        this.rowBits = Integer.SIZE - Integer.numberOfLeadingZeros(grid.columns() / Long.SIZE);
        this.unseen = memory.longs((grid.rows() + 2) << rowBits);
        this.floor = memory.longs(unseen.length);
        this.latestPatches = memory.ints(unseen.length);
        for (int row = 1; row <= grid.rows(); row++) {
            for (int column = 0; column <= grid.columns(); column += Long.SIZE) {
                pack(row * grid.stride() + column, Math.min(Long.SIZE, grid.stride() - column), wordOf(row, column));
            }
            memory.work(grid.columns());
        }
    }

    private void pack(int firstCell, int count, int word) {
        long remaining = 0;
        long ofFloor = 0;
        for (int bit = 0; bit < count; bit++) {
            remaining |= (passages.remains(firstCell + bit) ? 1L : 0) << bit;
            ofFloor |= (passages.isFloor(firstCell + bit) ? 1L : 0) << bit;
        }
        unseen[word] = remaining;
        floor[word] = ofFloor;
    }

    @Override
    public void sweep(int from, int sides, int goal, RimListener listener) {
        flood(from, sides, goal);
        for (int patch = 1; patch < patchCount; patch++) {
            int word = words[patch];
            for (long rim = patches[patch] & ~floor[word]; rim != 0; rim &= rim - 1) {
                int row = word >> rowBits;
                int column = firstColumn(word) + Bits.first(rim);
                listener.reached(row * grid.stride() + column, cost(row, column, patch));
            }
        }
    }

    @Override
    public void addWay(int goal, IntList entered) {
        passages.descend(goal, this::costOf, entered);
    }

    private long costOf(int cell) {
        int row = grid.row(cell);
        int column = cell - row * grid.stride();
        int patch = latestPatches[wordOf(row, column)];
        while (patch != 0 && !Bits.has(patches[patch], column)) {
            patch = earlierPatches[patch];
        }
        return patch == 0 ? Digraph.FAR : cost(row, column, patch);
    }

    private long cost(int row, int column, int patch) {
        return Math.abs(row - sourceRow) + Math.abs(column - sourceColumn) + 2L * detoursOfPatch[patch];
    }

    private void flood(int from, int sides, int goal) {
        begin(from);
        for (int rest = sides; rest != 0; rest &= rest - 1) {
            int next = passages.neighbour(from, Bits.first(rest));
            enter(wordOf(next), 1L << grid.column(next));
        }
        int goalWord = wordOf(goal);
        long goalBit = goal == NOWHERE ? 0 : 1L << grid.column(goal);
        while (nextPatch < patchCount) {
            int first = nextPatch;
            while (nextPatch < patchCount) {
                spreadOutwards(nextPatch++);
                if ((goalBit & ~unseen[goalWord]) != 0) {
                    return;
                }
            }
            memory.work(2L * (nextPatch - first));
            for (detours++; first < nextPatch; first++) {
                stepInwards(first);
            }
        }
    }

    private void begin(int from) {
        for (int patch = 0; patch < patchCount; patch++) {
            unseen[words[patch]] |= patches[patch];
            latestPatches[words[patch]] = 0;
        }
        patchCount = 0;
        sourceRow = grid.row(from);
        sourceColumn = grid.column(from);
        detours = 0;
        nextPatch = 1;
        enter(wordOf(from), 1L << sourceColumn);
    }

    private void spreadOutwards(int patch) {
        int word = words[patch];
        long seeds = patches[patch] & floor[word];
        long open = seeds | (unseen[word] & floor[word]);
        long rightwards = seeds & fromSourceOn(word, 0);
        // Adding a seed to a run of open cells carries to the run's end.
        rightwards |= open & ((open + rightwards) ^ open);
        long leftwards = fillLeftwards(seeds & ~fromSourceOn(word, 1), open);
        long found = (rightwards | rightwards << 1 | leftwards | leftwards >>> 1) & unseen[word];
        unseen[word] &= ~found;
        patches[patch] = patches[patch] | found;
        int row = word >> rowBits;
        long cells = leftwards | rightwards;
        stepOut(word, leftwards, rightwards, row <= sourceRow ? cells : 0, row >= sourceRow ? cells : 0);
    }

    /** Kogge and Stone's fill: each line doubles how far the cells have spread. */
    private static long fillLeftwards(long seeds, long open) {
        long twoOpen = open & open >>> 1;
        long fourOpen = twoOpen & twoOpen >>> 2;
        long eightOpen = fourOpen & fourOpen >>> 4;
        long sixteenOpen = eightOpen & eightOpen >>> 8;
        long cells = seeds | (open & (seeds >>> 1));
        cells |= twoOpen & cells >>> 2;
        cells |= fourOpen & cells >>> 4;
        cells |= eightOpen & cells >>> 8;
        cells |= sixteenOpen & cells >>> 16;
        return cells | (sixteenOpen & (sixteenOpen >>> 16) & (cells >>> 32));
    }

    private void stepInwards(int patch) {
        int word = words[patch];
        int row = word >> rowBits;
        long cells = patches[patch] & floor[word];
        long leftwards = cells & fromSourceOn(word, 1);
        long rightwards = cells & ~fromSourceOn(word, 0);
        stepOut(word, leftwards, rightwards, row > sourceRow ? cells : 0, row < sourceRow ? cells : 0);
        enter(word, leftwards >>> 1 | rightwards << 1);
    }

    /** Takes the steps of some cells that lead into other words. */
    private void stepOut(int word, long leftwards, long rightwards, long upwards, long downwards) {
        enter(word - (1 << rowBits), upwards);
        enter(word + (1 << rowBits), downwards);
        if (rowBits > 0) {
            enter(word - 1, leftwards << 63);
            enter(word + 1, rightwards >>> 63);
        }
    }

    private void enter(int word, long cells) {
        long found = cells & unseen[word];
        if (found == 0) {
            return;
        }
        unseen[word] &= ~found;
        int latest = latestPatches[word];
        if (latest >= nextPatch) {
            patches[latest] = patches[latest] | found;
        } else {
            addPatch(word, found);
        }
    }

    /** Arrays that share one count are far quicker here than four lists. */
    private void addPatch(int word, long cells) {
        if (patchCount == words.length) {
            words = memory.grow(words);
            patches = memory.grow(patches);
            detoursOfPatch = memory.grow(detoursOfPatch);
            earlierPatches = memory.grow(earlierPatches);
        }
        int patch = patchCount++;
        words[patch] = word;
        patches[patch] = cells;
        detoursOfPatch[patch] = detours;
        earlierPatches[patch] = latestPatches[word];
        latestPatches[word] = patch;
    }

    /** Returns the cells of a word that lie at least so many columns to the right of the source. */
    private long fromSourceOn(int word, int columns) {
        int first = sourceColumn + columns - firstColumn(word);
        return first >= Long.SIZE ? 0 : -1L << Math.max(0, first);
    }

    private int firstColumn(int word) {
        return (word & ((1 << rowBits) - 1)) * Long.SIZE;
    }

    private int wordOf(int cell) {
        return wordOf(grid.row(cell), grid.column(cell));
    }

    private int wordOf(int row, int column) {
        return row << rowBits | column / Long.SIZE;
    }
}
