package dev.keymaze.core.collect;

import dev.keymaze.core.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The cheapest known way to each state that a search has reached. */
public final class SearchTree {
    /** The parent of the start, and what {@link #improve} returns for a way that is no cheaper. */
    public static final int NONE = -1;

    private final StateTable states;
    private final LongList costs;
    private final IntList parents;

    /** Creates an empty tree. */
    public SearchTree(Memory memory) {
        this.states = new StateTable(memory);
        this.costs = new LongList(memory);
        this.parents = new IntList(memory);
    }

    /** Records a way to a state and returns the state's id, unless one as cheap is known. */
    public int improve(int cell, long flags, long cost, int parent) {
        int id = states.intern(cell, flags);
        if (id == costs.size()) {
            costs.add(cost);
            parents.add(parent);
        } else if (cost < costs.get(id)) {
            costs.set(id, cost);
            parents.set(id, parent);
        } else {
            return NONE;
        }
        return id;
    }

    /** Returns a state's cell. */
    public int cell(int id) {
        return states.place(id);
    }

    /** Returns a state's flags. */
    public long flags(int id) {
        return states.flags(id);
    }

    /** Returns the cost of the cheapest known way to a state. */
    public long cost(int id) {
        return costs.get(id);
    }

    /** Returns the states from the start to this one. */
    public List<State> pathTo(int id) {
        List<State> path = new ArrayList<>();
        for (int at = id; at != NONE; at = parents.get(at)) {
            path.add(new State(cell(at), flags(at)));
        }
        Collections.reverse(path);
        return path;
    }
}
