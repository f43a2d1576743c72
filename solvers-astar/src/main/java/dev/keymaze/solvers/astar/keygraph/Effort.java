package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Search;
import dev.keymaze.core.collect.Memory;

/** Counts work, in units of about one node visited. Unlike the clock it is the same on every run, and so is the route. */
final class Effort implements Memory {
    private final Search search;
    private long spent;

    Effort(Search search) {
        this.search = search;
    }

    @Override
    public void work(long units) {
        spent += units;
        search.work(units);
    }

    long spent() {
        return spent;
    }

    long bytesLeft() {
        return search.bytesLeft();
    }

    void countExpanded(int cell, long keys) {
        search.countExpanded(cell, keys);
    }

    void countGenerated() {
        search.countGenerated(1);
    }

    @Override
    public void charge(long bytes) {
        search.charge(bytes);
    }
}
