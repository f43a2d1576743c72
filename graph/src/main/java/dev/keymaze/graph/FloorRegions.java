package dev.keymaze.graph;

import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.function.IntConsumer;

/**
 * The connected regions of the cells of floor of {@link Passages}, numbered from 0. One pass finds the runs of such
 * cells in each row, and joins each to the runs that it touches in the row above, by union-find.
 */
final class FloorRegions {
    private final Passages passages;
    private final Memory memory;

    /** For each cell of floor, the complement of its run. Other cells' labels are not negative. */
    private final int[] labels;

    private final IntList runStarts;

    /** For each run, an earlier one of its region or else itself; and once all are joined, its region. */
    private final IntList links;

    private final IntList cellCounts;
    private final IntList forkCounts;
    private final int[] rimSizes;

    // Each region's rim is a linked list. An entry is the end of the entry before it, or 0, and then a cell.
    private final int[] lastRimEntry;
    private final IntList rimEntries;

    /** @param terminals the terminals, from the third element on */
    FloorRegions(Passages passages, int[] labels, IntList terminals, Memory memory) {
        int stride = passages.space.grid().stride();
        this.passages = passages;
        this.memory = memory;
        this.labels = labels;
        this.runStarts = new IntList(memory);
        this.links = new IntList(memory);
        this.cellCounts = new IntList(memory);
        this.forkCounts = new IntList(memory);
        for (int rowStart = stride; rowStart < labels.length; rowStart += stride) {
            for (int cell = rowStart; cell < rowStart + stride; cell++) {
                if (passages.isFloor(cell)) {
                    cell = addRun(cell, stride) - 1;
                }
            }
            memory.work(stride);
        }
        numberRegions();
        this.rimSizes = memory.ints(count());
        this.lastRimEntry = memory.ints(count());
        this.rimEntries = new IntList(memory);
        for (int i = LegGraph.END + 1; i < terminals.size(); i++) {
            addToRims(terminals.get(i));
        }
    }

    /** Returns the cell after the run. */
    private int addRun(int start, int stride) {
        int run = links.size();
        runStarts.add(start);
        links.add(run);
        int forks = 0;
        int lastAbove = 0;
        int cell = start;
        for (; passages.isFloor(cell); cell++) {
            labels[cell] = ~run;
            forks += passages.isFork(cell) ? 1 : 0;
            int above = labels[cell - stride];
            if (above != lastAbove) {
                lastAbove = above;
                join(run, ~above);
            }
        }
        // Any other diagonal step up leads to a cell that is straight above the run.
        joinOnHeading(run, start, Neighbourhood.heading(-1, -1));
        joinOnHeading(run, cell - 1, Neighbourhood.heading(-1, 1));
        cellCounts.add(cell - start);
        forkCounts.add(forks);
        return cell;
    }

    private void joinOnHeading(int run, int cell, int heading) {
        if (Bits.has(passages.sides(cell), heading)) {
            join(run, ~labels[passages.neighbour(cell, heading)]);
        }
    }

    private void join(int run, int other) {
        if (other >= 0) {
            int root = rootOf(run);
            int otherRoot = rootOf(other);
            links.set(Math.max(root, otherRoot), Math.min(root, otherRoot));
        }
    }

    private int rootOf(int member) {
        int run = member;
        while (links.get(run) != run) {
            links.set(run, links.get(links.get(run)));
            run = links.get(run);
        }
        return run;
    }

    /** Turns the counts of runs into those of regions, in place: no region's number is above that of its first run. */
    private void numberRegions() {
        int regions = 0;
        for (int run = 0; run < links.size(); run++) {
            boolean isFirst = links.get(run) == run;
            int region = isFirst ? regions++ : links.get(links.get(run));
            links.set(run, region);
            cellCounts.set(region, cellCounts.get(run) + (isFirst ? 0 : cellCounts.get(region)));
            forkCounts.set(region, forkCounts.get(run) + (isFirst ? 0 : forkCounts.get(region)));
        }
        cellCounts.truncate(regions);
        memory.work(links.size());
    }

    private void addToRims(int cell) {
        for (int rest = passages.sides(cell); rest != 0; rest &= rest - 1) {
            int next = passages.neighbour(cell, Bits.first(rest));
            if (labels[next] < 0) {
                int region = regionOf(next);
                int last = lastRimEntry[region];
                if (last == 0 || rimEntries.get(last - 1) != cell) {
                    rimEntries.add(last);
                    rimEntries.add(cell);
                    lastRimEntry[region] = rimEntries.size();
                    rimSizes[region]++;
                }
            }
        }
        memory.work(1);
    }

    /** Visits each terminal that a region touches. */
    void forEachOnRim(int region, IntConsumer visitor) {
        for (int entry = lastRimEntry[region]; entry != 0; entry = rimEntries.get(entry - 2)) {
            visitor.accept(rimEntries.get(entry - 1));
        }
    }

    int rimSize(int region) {
        return rimSizes[region];
    }

    /** Returns how many cells of floor lie side by side in a row, on average. */
    double meanRun() {
        double cells = 0;
        for (int region = 0; region < count(); region++) {
            cells += cells(region);
        }
        return cells / links.size();
    }

    int count() {
        return cellCounts.size();
    }

    /** Returns the region that a cell of floor lies in. */
    int regionOf(int cell) {
        return links.get(~labels[cell]);
    }

    int cells(int region) {
        return cellCounts.get(region);
    }

    int forks(int region) {
        return forkCounts.get(region);
    }

    /** Returns the forks of the chosen regions, in ascending order. */
    IntList forksOf(boolean[] chosen) {
        IntList forks = new IntList(memory);
        for (int run = 0; run < links.size(); run++) {
            for (int cell = runStarts.get(run); chosen[links.get(run)] && passages.isFloor(cell); cell++) {
                if (passages.isFork(cell)) {
                    forks.add(cell);
                }
                memory.work(1);
            }
        }
        return forks;
    }
}
