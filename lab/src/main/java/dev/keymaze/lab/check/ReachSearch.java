package dev.keymaze.lab.check;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Position;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import java.util.BitSet;
import java.util.List;

/**
 * Finds which of some wanted flags play can turn on, and which of some wanted marked cells it can get onto. The search ends
 * once it has seen them all, so of others it knows nothing.
 */
final class ReachSearch implements AreaSearch.Quest {
    private final LevelModel level;
    private final StateSpace space;
    private final BitSet entered = new BitSet();
    private final BitSet missingPlaces = new BitSet();
    private AreaFlood flood;
    private long flags;
    private long missingFlags;
    private boolean sawSomethingNew;

    /** Searches from the start of the level. */
    ReachSearch(LevelModel level, long wantedFlags, int[] wantedCells, Budget budget) {
        this.level = level;
        this.space = level.maze.space().fork(budget);
        this.missingFlags = wantedFlags & level.possibleFlags();
        for (int cell : wantedCells) {
            missingPlaces.set(level.graph.placeOf(cell), level.mayReach(cell));
        }
        for (int start : space.starts()) {
            enter(start);
        }
        HelpfulGains all = HelpfulGains.of(space, level.graph.roles);
        // The last key may end the game, so each takes a turn at being left until last.
        long lastKeys = wantedCells.length == 0 ? 0 : space.goalFlags() & all.flags;
        do {
            HelpfulGains gains = all.less(Long.lowestOneBit(lastKeys), List.of());
            try (Budget own = budget.nest()) {
                flood = new AreaFlood(level.graph, space, gains, AreaFlood.Aim.ATTAIN, own);
                new AreaSearch(flood, this, own).run(flood.fromStart());
            }
            lastKeys &= lastKeys - 1;
        } while (lastKeys != 0 && !isComplete() && (space.goalFlags() & ~flags) == 0);
    }

    /** Returns the flags that play was seen to turn on. */
    long flags() {
        return flags;
    }

    /** Returns whether play was seen to stand on a marked cell or pass over it. */
    boolean getsOnto(int cell) {
        return level.graph.isMarked(cell) && entered.get(level.graph.placeOf(cell));
    }

    @Override
    public boolean isFound(AreaSearch.Visit visit) {
        Area area = visit.area();
        long on = space.flagsOn(area.flags());
        sawSomethingNew = (missingFlags & on) != 0;
        flags |= on;
        missingFlags &= ~on;
        for (int i = 0; i < flood.places.size(); i++) {
            enterPlace(flood.places.get(i));
        }
        if (space.hasLongMoves() && visit.parent() != null && visit.from() != LevelGraph.NOWHERE) {
            enterAlongMoves(new State(visit.from(), visit.parent().area().flags()), area.arrival());
        }
        return isComplete();
    }

    private void enterAlongMoves(State from, State to) {
        for (Position passed : space.route(List.of(from, to))) {
            enter(space.grid().cell(passed));
        }
        // Two teleports side by side may end in the same state, of which the route shows only one.
        for (int heading = 0; heading < space.terrain().neighbourhood().headings(); heading++) {
            int next = from.cell() + space.grid().offsets()[heading];
            if (space.terrain().trait(next) == Terrain.SPECIAL
                    && flood.moves.stepFrom(from.cell(), from.flags(), heading).count() == 1) {
                enter(next);
            }
        }
    }

    private void enter(int cell) {
        enterPlace(level.graph.placeOf(cell));
    }

    private void enterPlace(int place) {
        sawSomethingNew |= missingPlaces.get(place);
        missingPlaces.clear(place);
        entered.set(place);
    }

    private boolean isComplete() {
        return missingFlags == 0 && missingPlaces.isEmpty();
    }

    @Override
    public boolean goesOn(AreaSearch.Visit visit) {
        return !visit.area().meetsGoal();
    }

    /** What is still missing tends to lie just beyond what was seen last. */
    @Override
    public int priority(AreaSearch.Visit visit) {
        return sawSomethingNew ? 0 : 1;
    }

    @Override
    public boolean isThrifty() {
        return true;
    }
}
