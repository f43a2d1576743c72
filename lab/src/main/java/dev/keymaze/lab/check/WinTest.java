package dev.keymaze.lab.check;

import com.google.common.collect.Lists;
import dev.keymaze.core.Budget;
import dev.keymaze.core.Moves;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.graph.Digraph;
import java.util.List;
import java.util.Optional;

/**
 * Says whether the goal can still be met from a state. Each answer is remembered, with those found along the way, so
 * that most later searches end at once in an area known to win.
 */
final class WinTest implements AreaSearch.Quest {
    private static final int WINS = 1;
    private static final int LOSES = 0;

    private final LevelModel level;
    private final Budget budget;
    final AreaFlood flood;
    private final CoverSet winners;
    private final StateTable answers;

    /** @param space a fork of the level's space, perhaps {@linkplain StateSpace#without without} some flags */
    WinTest(LevelModel level, StateSpace space, Budget budget) {
        this.level = level;
        this.budget = budget;
        this.flood = level.flood(space, AreaFlood.Aim.WIN, budget);
        this.winners = new CoverSet(space, flood.gains, budget);
        this.answers = new StateTable(budget);
    }

    boolean canWin(State state) {
        return canWin(state.cell(), state.flags());
    }

    boolean canWin(int cell, long realFlags) {
        long flags = flood.flagsOf(realFlags);
        if (isKnown(cell, flags, WINS) || isKnown(cell, flags, LOSES)) {
            return isKnown(cell, flags, WINS);
        }
        boolean wins = false;
        if (level.graph.fickle.has(cell)) {
            // Of many such cells that lead to one place, only the first then takes a flood.
            Moves moves = flood.moves.stepsFrom(cell, flags);
            for (int move = 0; move < moves.count(); move++) {
                wins |= isKnown(moves.cell(move), moves.flags(move), WINS);
            }
        }
        wins = wins || search(flood.from(cell, flags));
        answers.intern(keyOf(cell, wins ? WINS : LOSES), flags);
        return wins;
    }

    /** Returns the areas of a play that wins from the start, which one must. It must be the first question asked. */
    List<Area> winningPlay() {
        AreaSearch.Visit win =
                new AreaSearch(flood, this, budget).run(flood.fromStart()).orElseThrow();
        return Lists.transform(win.path(), AreaSearch.Visit::area);
    }

    private boolean isKnown(int cell, long flags, int answer) {
        return answers.find(keyOf(cell, answer), flags) != StateTable.ABSENT;
    }

    /** Where the walker can turn back, it can go anywhere that it has been, so its place plays no part. */
    private int keyOf(int cell, int answer) {
        return (level.graph.canTurnBack() ? 0 : 2 * level.graph.placeOf(cell)) + answer;
    }

    private boolean search(Area first) {
        try (Budget own = budget.nest()) {
            AreaSearch search = new AreaSearch(flood, this, own);
            Optional<AreaSearch.Visit> win = search.run(first);
            for (AreaSearch.Visit visit : win.isPresent() ? win.get().path() : search.visits()) {
                Area area = visit.area();
                answers.intern(
                        keyOf(area.arrival().cell(), win.isPresent() ? WINS : LOSES),
                        area.arrival().flags());
                if (win.isPresent() && !area.meetsGoal()) {
                    winners.add(area.anchor(), area.flags());
                }
            }
            return win.isPresent();
        }
    }

    @Override
    public boolean isFound(AreaSearch.Visit visit) {
        return visit.area().meetsGoal()
                || winners.isCoveredBy(visit.area().anchor(), visit.area().flags());
    }

    @Override
    public boolean goesOn(AreaSearch.Visit visit) {
        return level.locksToGoal(flood) != Digraph.FAR;
    }

    @Override
    public int priority(AreaSearch.Visit visit) {
        return (int) level.locksToGoal(flood);
    }

    @Override
    public boolean isThrifty() {
        return true;
    }
}
