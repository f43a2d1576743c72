package dev.keymaze.lab.check;

import com.google.common.primitives.Ints;
import dev.keymaze.core.Budget;
import dev.keymaze.core.Moves;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.graph.Dominance;
import java.util.Optional;

/**
 * Says whether the goal can still be met from a state, or the state is a dead end. Each answer is remembered, with those
 * found along the way, so that most later searches end at once in an area that dominates a known winner.
 */
final class WinTest implements AreaSearch.Objective {
    final AreaFlood flood;

    private final LevelModel level;
    private final Budget budget;

    private final Dominance winningAreas;

    // The states whose answers are known, by place and flags.
    private final StateTable winners;
    private final StateTable deadEnds;

    /** @param space a fork of the level's space, perhaps {@linkplain CompiledSpace#without without} some flags */
    WinTest(LevelModel level, StateSpace space, Budget budget) {
        this.level = level;
        this.budget = budget;

        this.flood = new AreaFlood(level, space, Gains.of(space, level.items), AreaFlood.Aim.WIN, budget);
        this.winningAreas = flood.gains.newDominance(budget);
        this.winners = new StateTable(budget);
        this.deadEnds = new StateTable(budget);
    }

    /** Tests a state on a terminal. */
    boolean canWin(int cell, long realFlags) {
        long flags = flood.flagsOf(cell, realFlags);
        if (isIn(winners, cell, flags) || isIn(deadEnds, cell, flags)) {
            return isIn(winners, cell, flags);
        }
        // A search by cost comes to the poorer states first, so this spares it most floods.
        if (winningAreas.isDominatedBy(placeOf(cell, flags), flags, 0)) {
            return true;
        }
        boolean wins = false;
        if (level.graph.irreversible.get(cell)) {
            // Of many such cells that lead to one place, only the first then takes a flood.
            Moves moves = flood.moves.stepsFrom(cell, flags);
            for (int move = 0; move < moves.count(); move++) {
                wins |= isIn(winners, moves.cell(move), flood.flagsOf(moves.cell(move), moves.flags(move)));
            }
        }
        wins = wins || search(flood.from(null, LevelGraph.NOWHERE, cell, flags));
        (wins ? winners : deadEnds).intern(placeOf(cell, flags), flags);
        if (wins) {
            winningAreas.add(placeOf(cell, flags), flags, 0);
        }
        return wins;
    }

    private boolean isIn(StateTable states, int cell, long flags) {
        return states.find(placeOf(cell, flags), flags) != StateTable.ABSENT;
    }

    /** Where the walker can turn back, it can go anywhere that it has been, so its place plays no part. */
    private int placeOf(int cell, long flags) {
        return level.graph.canTurnBack() ? 0 : flood.placeOf(cell, flags);
    }

    /** If the search wins, so does each area on its way. If it fails, each area that it saw is a dead end. */
    private boolean search(Area first) {
        try (Budget own = budget.nest()) {
            AreaSearch search = new AreaSearch(flood, this, own);
            Optional<Area> win = search.run(first);
            for (Area area : win.map(Area::play).orElse(search.areas)) {
                State arrival = area.arrival();
                (win.isPresent() ? winners : deadEnds)
                        .intern(placeOf(arrival.cell(), arrival.flags()), arrival.flags());
                if (win.isPresent() && !area.meetsGoal()) {
                    winningAreas.add(area.representative(), area.flags(), 0);
                }
            }
            return win.isPresent();
        }
    }

    @Override
    public boolean isFound(Area area) {
        return area.meetsGoal() || winningAreas.isDominatedBy(area.representative(), area.flags(), 0);
    }

    /** The search is greedy for the fewest locks to an exit. With no way to one, the count saturates to {@link #PRUNE}. */
    @Override
    public int priority(Area area) {
        return flood.least(place -> Ints.saturatedCast(level.locksToExit[place]));
    }
}
