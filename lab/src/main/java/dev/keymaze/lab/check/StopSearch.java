package dev.keymaze.lab.check;

import com.google.common.primitives.Ints;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Search;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.collect.MinHeap;
import dev.keymaze.core.collect.StateTable;
import java.util.BitSet;

/**
 * Finds the cheapest softlock by Dijkstra's algorithm over stops and flags. It takes one flood for each stop, where a
 * {@link CellSearch} takes one for each set of flags.
 */
final class StopSearch {
    private static final int NO_PARENT = -1;

    /** Each state tries a leg to every other stop, so with many of them cells are no worse. */
    private static final int MOST_STOPS = 512;

    private final PlaceGraph graph;
    private final Search search;
    private final Prospects prospects;
    private final Legs legs;
    private final Moves moves;
    private final StateTable states;
    private final LongList costs;
    private final IntList parents;
    private final BitSet endsLeg = new BitSet();
    private final MinHeap open;

    StopSearch(PlaceGraph graph, Level level) {
        this.graph = graph;
        this.search = graph.search;
        this.prospects = new Prospects(graph, level);
        this.legs = new Legs(graph.places, search);
        this.moves = graph.space.newMoves(search);
        this.states = new StateTable(search);
        this.costs = new LongList(search);
        this.parents = new IntList(search);
        this.open = new MinHeap(search);
    }

    static boolean suits(PlaceGraph graph) {
        double flagSets = Math.pow(2, graph.space.terrain().flags().size());
        return !graph.space.facts().hasSlides() && graph.places.stopCount() <= Math.min(MOST_STOPS, flagSets);
    }

    Softlock find() {
        reach(graph.space.start().cell(), graph.space.start().flags(), 0, NO_PARENT, false);
        while (!open.isEmpty()) {
            long cost = open.leastPriority();
            int state = open.pop();
            int cell = states.place(state);
            long flags = states.flags(state);
            if (cost > costs.get(state) || graph.space.isGoal(cell, flags)) {
                continue;
            }
            if (!prospects.canWin(graph.places.of(cell), flags)) {
                return new Softlock.Found(cost, graph.space.route(cellsTo(state)));
            }
            if (graph.places.isStop(cell)) {
                expand(state, cell, flags, cost);
            }
        }
        return new Softlock.None();
    }

    private void expand(int state, int stop, long flags, long cost) {
        // A step onto the floor can doom the walker only if it cannot step back and be as it was.
        boolean canReturn = moves.jumpOnto(stop, flags).count() == 1 && moves.flags(0) == flags;
        Moves direct = search.expand(stop, flags, cost);
        for (int move = 0; move < direct.count(); move++) {
            if (!canReturn || graph.places.isStop(direct.cell(move))) {
                reach(direct.cell(move), direct.flags(move), cost + direct.cost(move), state, false);
            }
        }
        Legs.Ends ends = legs.from(stop);
        search.work(ends.stops().size());
        for (int end = 0; end < ends.stops().size(); end++) {
            if (moves.jumpOnto(ends.stops().get(end), flags).count() == 1) {
                reach(moves.cell(0), moves.flags(0), cost + ends.costs().get(end), state, true);
            }
        }
    }

    private void reach(int cell, long flags, long cost, int parent, boolean byLeg) {
        int state = states.intern(cell, flags);
        if (state == costs.size()) {
            costs.add(Long.MAX_VALUE);
            parents.add(NO_PARENT);
        }
        if (cost < costs.get(state)) {
            costs.set(state, cost);
            parents.set(state, parent);
            endsLeg.set(state, byLeg);
            open.push(cost, state);
        }
    }

    private int[] cellsTo(int last) {
        IntList backwards = new IntList(search);
        for (int state = last; state != NO_PARENT; state = parents.get(state)) {
            if (endsLeg.get(state)) {
                legs.trace(states.place(parents.get(state)), states.place(state), backwards);
            } else {
                backwards.add(states.place(state));
            }
        }
        int[] cells = backwards.toArray();
        Ints.reverse(cells);
        return cells;
    }
}
