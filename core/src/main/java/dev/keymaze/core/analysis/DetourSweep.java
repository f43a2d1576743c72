package dev.keymaze.core.analysis;

import dev.keymaze.core.Grid;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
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
    private static final int NOWHERE = -1;
    private static final int UP = Neighbourhood.heading(-1, 0);
    private static final int DOWN = Neighbourhood.heading(1, 0);
    private static final int LEFT = Neighbourhood.heading(0, -1);
    private static final int RIGHT = Neighbourhood.heading(0, 1);

    private final Passages passages;
    private final Memory memory;
    private final Grid grid;

    /** A row takes two to the power of this many words. */
    private final int rowBits;

    private final long[] unseen;
    private final long[] floor;

    // A patch is some cells of one word. A step from its parent patch found the seeds, and the rest lie outwards.
    private final IntList words;
    private final LongList patches;
    private final LongList seeds;
    private final IntList parentsAndHeadings;

    private int sourceRow;
    private int sourceColumn;
    private int detours;
    private RimListener listener = (cell, cost) -> {};

    DetourSweep(Passages passages, Memory memory) {
        this.passages = passages;
        this.memory = memory;
        this.grid = passages.space.grid();
        this.rowBits = Integer.SIZE - Integer.numberOfLeadingZeros(grid.columns() / Long.SIZE);
        this.unseen = memory.longs((grid.rows() + 2) << rowBits);
        this.floor = memory.longs(unseen.length);
        this.words = new IntList(memory);
        this.patches = new LongList(memory);
        this.seeds = new LongList(memory);
        this.parentsAndHeadings = new IntList(memory);
        for (int row = 1; row <= grid.rows(); row++) {
            for (int column = 0; column <= grid.columns(); column += Long.SIZE) {
                pack(row * grid.stride() + column, Math.min(Long.SIZE, grid.stride() - column), wordOf(row, column));
            }
            memory.work(grid.columns());
        }
    }

    private void pack(int firstCell, int count, int word) {
        long remaining = 0;
        long unmarked = 0;
        for (int bit = 0; bit < count; bit++) {
            remaining |= (passages.remains(firstCell + bit) ? 1L : 0) << bit;
            unmarked |= (passages.isFloor(firstCell + bit) ? 1L : 0) << bit;
        }
        unseen[word] = remaining;
        floor[word] = unmarked;
    }

    @Override
    public void measure(int from, int sides, RimListener rimListener) {
        listener = rimListener;
        sweep(from, sides, NOWHERE);
    }

    @Override
    public void trace(int from, int sides, int goal, IntList entered) {
        listener = (cell, cost) -> {};
        sweep(from, sides, goal);
        int patch = words.size() - 1;
        while (words.get(patch) != wordOf(goal) || !Bits.has(patches.get(patch), grid.column(goal))) {
            patch--;
        }
        int start = entered.size();
        for (int cell = goal; cell != from; ) {
            entered.add(cell);
            int column = grid.column(cell);
            if (Bits.has(seeds.get(patch), column)) {
                cell = passages.neighbour(cell, parentsAndHeadings.get(2 * patch + 1) ^ 1);
                patch = parentsAndHeadings.get(2 * patch);
            } else {
                cell += Integer.signum(sourceColumn - column);
            }
        }
        entered.reverseFrom(start);
    }

    private void sweep(int from, int sides, int goal) {
        for (int patch = 0; patch < words.size(); patch++) {
            unseen[words.get(patch)] |= patches.get(patch);
        }
        words.clear();
        patches.clear();
        seeds.clear();
        parentsAndHeadings.clear();
        sourceRow = grid.row(from);
        sourceColumn = grid.column(from);
        detours = 0;
        addPatch(wordOf(from), 1L << sourceColumn, 0, 0, 0);
        for (int rest = sides; rest != 0; rest &= rest - 1) {
            int next = passages.neighbour(from, Bits.first(rest));
            enter(wordOf(next), 1L << grid.column(next), 0, Bits.first(rest));
        }
        int goalWord = goal == NOWHERE ? 0 : wordOf(goal);
        for (int first = 1; first < words.size(); ) {
            int end = first;
            for (; end < words.size(); end++) {
                leave(end, 0);
                if (goal != NOWHERE && !Bits.has(unseen[goalWord], grid.column(goal))) {
                    return;
                }
            }
            memory.work(2L * (end - first));
            for (detours++; first < end; first++) {
                leave(first, -1);
            }
        }
    }

    /** Takes every outward step from a patch; or, if {@code inwards} is all ones, every inward step. */
    private void leave(int patch, long inwards) {
        int word = words.get(patch);
        int row = word >> rowBits;
        long cells = patches.get(patch) & floor[word];
        long rightwards = cells & (fromSourceOn(word, 0) ^ inwards);
        long leftwards = cells & (~fromSourceOn(word, 1) ^ inwards);
        enter(word - (1 << rowBits), cells & ((row <= sourceRow ? -1 : 0) ^ inwards), patch, UP);
        enter(word + (1 << rowBits), cells & ((row >= sourceRow ? -1 : 0) ^ inwards), patch, DOWN);
        enter(word, leftwards >>> 1, patch, LEFT);
        enter(word, rightwards << 1, patch, RIGHT);
        enter(word - 1, leftwards << 63, patch, LEFT);
        enter(word + 1, rightwards >>> 63, patch, RIGHT);
    }

    private void enter(int word, long cells, int parent, int heading) {
        long found = cells & unseen[word];
        if (found != 0) {
            spread(word, found, parent, heading);
        }
    }

    private void spread(int word, long found, int parent, int heading) {
        long open = unseen[word] & floor[word];
        // Adding a seed to a run of open cells carries to the run's end.
        long rightwards = open & ((open + (found & open & fromSourceOn(word, 0))) ^ open);
        long leftwards = found & open & ~fromSourceOn(word, 1);
        for (int reach = 1; reach < Long.SIZE; reach *= 2) {
            leftwards |= open & leftwards >>> reach;
            open &= open >>> reach;
        }
        addPatch(word, found | rightwards | leftwards, found, parent, heading);
        for (long rim = found & ~floor[word]; rim != 0; rim &= rim - 1) {
            int row = word >> rowBits;
            int column = firstColumn(word) + Bits.first(rim);
            long cost = Math.abs(row - sourceRow) + Math.abs(column - sourceColumn) + 2L * detours;
            listener.reached(row * grid.stride() + column, cost);
        }
    }

    private void addPatch(int word, long cells, long found, int parent, int heading) {
        unseen[word] &= ~cells;
        words.add(word);
        patches.add(cells);
        seeds.add(found);
        parentsAndHeadings.add(parent);
        parentsAndHeadings.add(heading);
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
