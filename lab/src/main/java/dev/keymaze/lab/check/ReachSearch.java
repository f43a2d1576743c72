package dev.keymaze.lab.check;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Position;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.terrain.CompiledTerrain;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/**
 * Finds which of some wanted flags play can turn on, and which of some wanted terminals it can get onto. The search ends
 * once it has seen all of them that the landmarks do not rule out, so of other flags and cells it knows nothing.
 */
final class ReachSearch implements AreaSearch.Objective {
    private final LevelGraph graph;
    private final StateSpace space;
    private final BitSet entered = new BitSet();
    private final BitSet missingPlaces = new BitSet();
    private final long wantedFlags;
    private AreaFlood flood;
    private long flags;
    private boolean sawSomethingNew;
    private boolean hasCollected;

    /** Searches from the start of the level. */
    ReachSearch(LevelModel level, long wantedFlags, int[] wantedCells, Budget budget) {
        this.graph = level.graph;
        this.space = level.maze.space().fork(budget);
        this.wantedFlags = wantedFlags & level.possibleFlags();
        for (int cell : wantedCells) {
            missingPlaces.set(graph.placeOf(cell), level.mayReach(cell));
        }
        for (int start : space.starts()) {
            enter(graph.placeOf(start));
        }
        Gains all = Gains.of(space, level.items);
        // The last key or item may end the game, so each takes a turn at being left until last.
        Iterator<Gains> turns = wantedCells.length == 0 && !space.goal().needsItems()
                ? Collections.emptyIterator()
                : all.lessOneOfTheGoal().iterator();
        do {
            Gains gains = turns.hasNext() ? turns.next() : all;
            try (Budget own = budget.nest()) {
                flood = new AreaFlood(level, space, gains, AreaFlood.Aim.REACH, own);
                new AreaSearch(flood, this, own).run(flood.fromStart());
            }
        } while (turns.hasNext() && !isComplete() && hasCollected);
    }

    /** Returns the flags that play was seen to turn on. */
    long flags() {
        return flags;
    }

    /** Returns whether a cell is a terminal, and play was seen to stand on it or pass over it. */
    boolean getsOnto(int cell) {
        return graph.isTerminal(cell) && entered.get(graph.placeOf(cell));
    }

    @Override
    public boolean isFound(Area area) {
        sawSomethingNew = (wantedFlags & ~flags & space.flagsOn(area.flags())) != 0;
        flags |= space.flagsOn(area.flags());
        hasCollected |= space.hasCollected(area.flags());
        for (int i = 0; i < flood.places.size(); i++) {
            enter(flood.places.get(i));
        }
        if (space.facts().hasLongMoves() && area.parent() != null && area.origin() != LevelGraph.NOWHERE) {
            enterAlongMoves(new State(area.origin(), area.parent().flags()), area.arrival());
        }
        return isComplete();
    }

    private void enterAlongMoves(State from, State to) {
        for (Position passed : space.route(List.of(from, to))) {
            enter(graph.placeOf(space.grid().cell(passed)));
        }
        // Two long moves may end in the same state, and the route shows only one of them.
        for (int heading = 0; heading < space.terrain().neighbourhood().headings(); heading++) {
            int next = from.cell() + space.grid().offsets()[heading];
            if (CompiledTerrain.of(space).kind(next).hasRules()
                    && flood.move.step(from.cell(), from.flags(), heading)) {
                enter(graph.placeOf(next));
            }
        }
    }

    private void enter(int place) {
        sawSomethingNew |= missingPlaces.get(place);
        missingPlaces.clear(place);
        entered.set(place);
    }

    private boolean isComplete() {
        return (wantedFlags & ~flags) == 0 && missingPlaces.isEmpty();
    }

    /** Play ends at the goal. What is still missing tends to lie just beyond what was seen last. */
    @Override
    public int priority(Area area) {
        return area.meetsGoal() ? PRUNE : sawSomethingNew ? 0 : 1;
    }
}
