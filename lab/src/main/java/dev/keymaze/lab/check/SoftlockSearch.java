package dev.keymaze.lab.check;

import com.google.common.collect.Lists;
import dev.keymaze.core.Budget;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Settles whether some play gets stuck, by a search of {@linkplain Area areas}, depth first.
 *
 * <p>Its walker gathers every gain, so it makes every move that a real one could. A real one may have gathered less, so
 * each move between areas is also tried with only the flags that every play holds there. If even that walker can always
 * win, no play gets stuck: a move within an area can be undone. If it cannot, the search begins again without gathering
 * the gains that it lacked, and so tells apart few besides those that matter.
 *
 * <p>Where the walker {@linkplain LevelGraph#canTurnBack can turn back}, it can still fetch what it passed by, so only
 * the set of open locks matters. A play that is stuck can go on opening locks until it can open no more, so only such
 * sets need a look; and opening a lock never shuts the way to the goal, so no set after a winning one is stuck.
 */
final class SoftlockSearch implements AreaSearch.Quest {
    private final LevelModel level;
    private final StateSpace space;
    private final Budget budget;
    private final WinTest wins;
    private final boolean canTurnBack;
    private AreaFlood flood;

    SoftlockSearch(LevelModel level, StateSpace fork, Budget budget) {
        this.level = level;
        this.space = fork;
        this.budget = budget;
        this.wins = new WinTest(level, space, budget);
        this.canTurnBack = level.graph.canTurnBack();
        this.flood = level.flood(space, canTurnBack ? AreaFlood.Aim.WIN : AreaFlood.Aim.GET_STUCK, budget);
    }

    /** Returns the areas of a play that gets stuck, if any does. */
    Optional<List<Area>> find() {
        while (true) {
            Optional<AreaSearch.Visit> suspect;
            try (Budget own = budget.nest()) {
                suspect = new AreaSearch(flood, this, own).run(flood.fromStart());
            }
            if (suspect.isEmpty()) {
                return Optional.empty();
            }
            List<Area> play = Lists.transform(suspect.get().path(), AreaSearch.Visit::area);
            State end = suspect.get().area().arrival();
            HelpfulGains fewer;
            if (!canTurnBack && wins.canWin(end)) {
                fewer = withoutWhatItLacks(suspect.get());
            } else if (play.stream().anyMatch(Area::meetsGoal)) {
                // This play won on the way, which one with fewer keys need not have.
                fewer = flood.gains.less(Long.lowestOneBit(flood.gains.flags & space.goalFlags()), List.of());
            } else {
                return Optional.of(play);
            }
            flood = new AreaFlood(level.graph, space, fewer, AreaFlood.Aim.GET_STUCK, budget);
        }
    }

    /** Returns the flood that found the areas. */
    AreaFlood flood() {
        return flood;
    }

    /** Drops a set of gains with which a suspect would win, and of which none is spare. */
    private HelpfulGains withoutWhatItLacks(AreaSearch.Visit suspect) {
        State end = suspect.area().arrival();
        long spareFlags = 0;
        List<Trade> spareItems = new ArrayList<>();
        long unsure = unsureFlags(suspect);
        for (long rest = unsure & space.flagsOn(end.flags()); rest != 0; rest &= rest - 1) {
            long more = spareFlags | Long.lowestOneBit(rest);
            spareFlags = wins.canWin(end.cell(), space.forgoing(end.flags(), more, spareItems)) ? more : spareFlags;
        }
        List<Trade> neededItems = new ArrayList<>();
        for (Trade item : flood.gains.items) {
            spareItems.add(item);
            if (!wins.canWin(end.cell(), space.forgoing(end.flags(), spareFlags, spareItems))) {
                neededItems.add(spareItems.remove(spareItems.size() - 1));
            }
        }
        return flood.gains.less(unsure & space.flagsOn(end.flags()) & ~spareFlags, neededItems);
    }

    private long unsureFlags(AreaSearch.Visit visit) {
        return flood.gains.flags
                & ~level.sureFlags(visit.from())
                & ~level.sureFlags(visit.area().arrival().cell());
    }

    private long leanest(AreaSearch.Visit visit) {
        return space.forgoing(visit.area().arrival().flags(), unsureFlags(visit), flood.gains.items);
    }

    @Override
    public boolean isFound(AreaSearch.Visit visit) {
        Area area = visit.area();
        if (!canTurnBack) {
            return visit.parent() != null && !wins.canWin(area.arrival().cell(), leanest(visit));
        }
        return !area.meetsGoal() && !flood.canGoOn(area);
    }

    @Override
    public boolean goesOn(AreaSearch.Visit visit) {
        return canTurnBack
                ? !visit.area().meetsGoal()
                : !space.isGoal(visit.area().arrival().cell(), leanest(visit));
    }

    @Override
    public boolean isThrifty() {
        return false;
    }
}
