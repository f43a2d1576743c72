package dev.keymaze.graph;

import dev.keymaze.core.Facts;
import dev.keymaze.core.Goal;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Route;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.StateTable;

/**
 * A* from cell to cell, for a map whose doors lie so thick that a graph would have a node for nearly every cell. A state
 * takes it under half the time that such a node takes.
 *
 * <p>It needs no costs and no queue. Each step goes one nearer to the exit with the doors open, or one farther. So a
 * route with d steps away costs the start's distance plus 2d, and the cheapest has the fewest. Round d takes one step
 * away from each state of the round before, and then all steps nearer. That is Hadlock's algorithm.
 *
 * <p>At a key it drops a state if an earlier one there had all its keys. That one cost no more, and can follow any route
 * of the other.
 */
public final class DetourSearch {
    private static final int NONE = -1;

    // A state is three ints.
    private static final int CELL = 0;
    private static final int LAYER = 1;
    private static final int PARENT = 2;
    private static final int STATE = 3;

    private final LegGraph sketch;
    private final Search search;
    private final ExitSlopes slopes;
    private final int[] offsets;
    private final int exit;
    private final boolean[] hasKey;
    private final StateTable keySets;

    /** For each set of keys: 1 for each cell that it may enter and has not yet. */
    private byte[][] layers = {};

    private final Dominance dominance;
    private final IntList unexpanded;
    private int[] states = {};
    private int end;

    private DetourSearch(LegGraph sketch, Landmarks flood, Search search) {
        this.sketch = sketch;
        this.search = search;
        this.slopes = new ExitSlopes(sketch, flood, search);
        this.offsets = search.space().grid().offsets();
        this.exit = search.space().exits()[0];
        this.keySets = new StateTable(search);
        this.dominance = Dominance.ofKeys(search);

        this.unexpanded = new IntList(search);
        search.charge(slopes.nearer.length);
        this.hasKey = new boolean[slopes.nearer.length];
        for (int stop = LegGraph.END + 1; stop < sketch.stops(); stop++) {
            hasKey[sketch.cell(stop)] = true;
        }
    }

    /** Returns whether it can search the map of a sketch, and a graph would neither shrink that nor have a key to bound it by. */
    public static boolean suits(LegGraph sketch, Landmarks flood) {
        StateSpace space = sketch.space();
        Facts facts = space.facts();
        return facts.monotone()
                && !facts.hasJumps()
                && !facts.has(RuleKind.ONE_WAYS)
                && sketch.layout.passages.hasPlainCosts
                && space.terrain().neighbourhood() == Neighbourhood.FOUR
                && space.goal() == Goal.EXIT
                && space.exits().length == 1
                && flood.required().orElse(-1) == 0
                && sketch.layout.shrinksLittle();
    }

    /** Searches a map that it {@link #suits} to the end. */
    public static Outcome solve(LegGraph sketch, Landmarks flood, Search search) {
        return new DetourSearch(sketch, flood, search).run();
    }

    private Outcome run() {
        State start = search.space().start();
        add(start.cell(), layerOf(start.flags()), NONE);
        search.raiseLowerBound(slopes.startDistance);
        int goal = goNearer();
        int state = 0;
        for (long cost = slopes.startDistance + 2; goal == NONE && state < end; cost += 2) {
            search.raiseLowerBound(cost);
            for (int endOfRound = end; goal == NONE && state < endOfRound; state += STATE) {
                step(state, ~slopes.nearer[states[state + CELL]]);
                goal = goNearer();
            }
        }
        return goal == NONE ? search.noRoute() : search.solved(routeTo(goal));
    }

    /** Returns the first state at the exit, if there is one. */
    private int goNearer() {
        while (!unexpanded.isEmpty()) {
            int state = unexpanded.removeLast();
            int cell = states[state + CELL];
            if (cell == exit) {
                return state;
            }
            search.countGenerated(1);
            search.countExpanded(cell, keySets.flags(states[state + LAYER]));
            step(state, slopes.nearer[cell]);
        }
        return NONE;
    }

    private void step(int state, int headings) {
        int cell = states[state + CELL];
        int layer = states[state + LAYER];
        int stride = offsets[1];
        byte[] open = layers[layer];
        int steps = open[cell - stride] | open[cell + stride] << 1 | open[cell - 1] << 2 | open[cell + 1] << 3;
        for (int rest = steps & headings; rest != 0; rest &= rest - 1) {
            int next = cell + offsets[Integer.numberOfTrailingZeros(rest)];
            open[next] = 0;
            if (hasKey[next]) {
                pickUp(next, layer, state);
            } else {
                add(next, layer, state);
            }
        }
    }

    private void pickUp(int cell, int layer, int parent) {
        long held = keySets.flags(layer) | (search.space().terrain().sets(cell) & sketch.usefulFlags());
        if (dominance.admits(sketch.nodeAt(cell), held, 0)) {
            int after = layerOf(held);
            layers[after][cell] = 0;
            add(cell, after, parent);
        }
    }

    private void add(int cell, int layer, int parent) {
        if (end + STATE > states.length) {
            states = search.grow(states);
        }
        states[end + CELL] = cell;
        states[end + LAYER] = layer;
        states[end + PARENT] = parent;
        unexpanded.add(end);
        end += STATE;
    }

    private int layerOf(long held) {
        int layer = keySets.intern(0, held);
        if (layer == layers.length) {
            layers = search.grow(layers);
        }
        if (layers[layer] == null) {
            layers[layer] = slopes.openTo(held);
        }
        return layer;
    }

    private Route routeTo(int last) {
        IntList cells = new IntList(search);
        for (int state = last; state != NONE; state = states[state + PARENT]) {
            cells.add(states[state + CELL]);
        }
        cells.reverseFrom(0);
        return search.space().route(cells.toArray());
    }
}
