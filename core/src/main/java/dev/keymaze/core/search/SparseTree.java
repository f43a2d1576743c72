package dev.keymaze.core.search;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.collect.StateTable;

/** A search tree in a hash table, for states that lie far apart, as those at the nodes of a graph do. */
public final class SparseTree implements SearchTree {
    private final StateTable pages;
    private final int pageBits;
    private final int start;

    /** A closed state's cost is kept as its complement, which is negative. */
    private final LongList costs;

    private final IntList parents;

    /** A state's moves come one after another, so remembering it saves looking it up for each. */
    private int lastParent;

    /** Creates a tree that holds the start. */
    public SparseTree(int place, long flags, Memory memory) {
        this(place, flags, 0, memory);
    }

    /**
     * The same, for a search that comes to most places with each set of flags. It keeps {@code 1 << pageBits} places in a row under one entry of its
     * table, which is then far smaller and quicker.
     */
    public SparseTree(int place, long flags, int pageBits, Memory memory) {
        this.pages = new StateTable(memory);
        this.pageBits = pageBits;
        this.costs = new LongList(memory);
        this.parents = new IntList(memory);
        this.start = id(place, flags);
        this.lastParent = start;
        costs.set(start, 0);
        parents.set(start, start);
    }

    @Override
    public int start() {
        return start;
    }

    @Override
    public int improve(int place, long flags, long cost, int fromPlace, long fromFlags) {
        int id = id(place, flags);
        if (cost >= cost(id)) {
            return NO_BETTER;
        }
        if (place(lastParent) != fromPlace || flags(lastParent) != fromFlags) {
            lastParent = id(fromPlace, fromFlags);
        }
        costs.set(id, cost);
        parents.set(id, lastParent);
        return id;
    }

    @Override
    public boolean close(int id) {
        boolean wasOpen = costs.get(id) >= 0;
        costs.set(id, ~cost(id));
        lastParent = id;
        return wasOpen;
    }

    @Override
    public int place(int id) {
        return pages.place(id >>> pageBits) << pageBits | (id & ~(-1 << pageBits));
    }

    @Override
    public long flags(int id) {
        return pages.flags(id >>> pageBits);
    }

    @Override
    public long cost(int id) {
        return Math.max(costs.get(id), ~costs.get(id));
    }

    /** Returns the id of the state before one on the cheapest known way to it. The start is its own parent. */
    public int parent(int id) {
        return parents.get(id);
    }

    /** Returns the ids of the states on the cheapest known way to one, from the start on. */
    public int[] pathTo(int last) {
        IntList path = new IntList(Memory.UNMETERED);
        for (int id = last; id != start(); id = parents.get(id)) {
            path.add(id);
        }
        path.add(start());
        path.reverseFrom(0);
        return path.toArray();
    }

    private int id(int place, long flags) {
        int page = pages.intern(place >> pageBits, flags);
        while (costs.size() >>> pageBits <= page) {
            costs.add(Long.MAX_VALUE);
            parents.add(0);
        }
        return page << pageBits | (place & ~(-1 << pageBits));
    }
}
