package dev.keymaze.lab.check;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.graph.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Settles whether some play gets into a dead end, by a depth-first search of {@linkplain Area areas} whose abstraction is
 * refined by counterexamples.
 *
 * <p>Its walker gathers every gain, so it makes every move that a real one could. A real one may have gathered less, so
 * each move between areas is also tried with only the flags that every play holds there. If even that poorest walker can
 * always win, no play gets stuck, since a move within an area can be undone. If it cannot but the richest can, the
 * counterexample may be spurious. The search then begins again, and branches on the gains that made the difference in
 * place of gathering them. So it tells apart few states besides those that matter.
 *
 * <p>Where the walker {@linkplain LevelGraph#canTurnBack can turn back}, it can still fetch what it passed by, so only
 * the set of open locks matters. A play that is stuck can go on opening locks until it can open no more, so only such
 * sets need a look; and opening a lock never shuts the way to the goal, so no set after a winning one is stuck.
 */
final class SoftlockSearch implements AreaSearch.Objective {
    private final LevelModel level;
    private final Search search;
    private final StateSpace space;
    private final WinTest wins;
    private final Survival survival;
    private final WayOn wayOn;
    private final boolean canTurnBack;
    private Gains gains;

    SoftlockSearch(LevelModel level, Budget budget) {
        this.level = level;
        this.search = Search.of(level.maze, budget);
        this.space = search.space();
        this.wins = new WinTest(level, space, budget);
        this.survival = new Survival(level.graph, space, budget);
        this.canTurnBack = level.graph.canTurnBack();
        this.gains = wins.flood.gains;
        this.wayOn = new WayOn(level, space, gains, budget);
    }

    /** Returns some route into a dead end, or nothing if there is none. */
    Optional<Route> find() {
        while (true) {
            try (Budget own = search.budget().nest()) {
                AreaFlood.Aim aim = canTurnBack ? AreaFlood.Aim.WIN : AreaFlood.Aim.GET_STUCK;
                AreaFlood flood = new AreaFlood(level, space, gains, aim, own);
                Area end =
                        new AreaSearch(flood, this, own).run(flood.fromStart()).orElse(null);
                if (end == null) {
                    return Optional.empty();
                } else if (!canTurnBack && !isDeadEnd(end)) {
                    gains = withoutWhatWins(end);
                } else if (!survival.canLast(end.arrival().cell(), end.arrival().flags())) {
                    // Only a poorer walker is shut in, which is so rare that all states can be told apart.
                    gains = gains.less(-1L, Set.copyOf(gains.items));
                } else if (end.play().stream().anyMatch(Area::meetsGoal)) {
                    // This play won on the way, which one with fewer keys or items need not have.
                    gains = gains.lessOneOfTheGoal().findFirst().orElseThrow();
                } else {
                    Area firstDeadEnd = end.play().stream()
                            .filter(this::isDeadEnd)
                            .findFirst()
                            .orElse(end);
                    return Optional.of(new PlayRoute(search, flood).to(firstDeadEnd));
                }
            }
        }
    }

    /**
     * Returns the gains, less some that the poorest walker in an area lacks for a win. Flags are blamed before
     * items, since to tell apart one of many items that are alike soon leads to telling them all apart.
     */
    private Gains withoutWhatWins(Area area) {
        State end = area.arrival();
        CompiledSpace states = CompiledSpace.of(space);
        List<Trade> spareItems = new ArrayList<>();
        Set<Trade> neededItems = new HashSet<>();
        // Where the goal asks for hundreds of items, a few are mostly enough to get stuck by. So each round may blame
        // only one more than all the rounds before it.
        int blamedBefore = wins.flood.gains.items.size() - gains.items.size();
        for (int i = 0; i < gains.items.size() && neededItems.size() <= blamedBefore; i++) {
            spareItems.add(gains.items.get(i));
            if (!wins.canWin(end.cell(), states.forgoing(end.flags(), 0, spareItems))) {
                neededItems.add(spareItems.remove(spareItems.size() - 1));
            }
        }
        long heldFlags = optionalFlags(area) & space.flagsOn(end.flags());
        long spareFlags = 0;
        for (int flag : Bits.indices(heldFlags)) {
            long more = spareFlags | 1L << flag;
            spareFlags = wins.canWin(end.cell(), states.forgoing(end.flags(), more, spareItems)) ? more : spareFlags;
        }
        return gains.less(heldFlags & ~spareFlags, neededItems);
    }

    /** Returns the gains that a walker might lack as it comes into an area. */
    private long optionalFlags(Area area) {
        return gains.flags
                & ~level.landmarksAt(area.origin())
                & ~level.landmarksAt(area.arrival().cell());
    }

    private boolean isDeadEnd(Area area) {
        return !wins.canWin(area.arrival().cell(), area.arrival().flags());
    }

    private long poorest(Area area) {
        return CompiledSpace.of(space).forgoing(area.arrival().flags(), optionalFlags(area), gains.items);
    }

    @Override
    public boolean isFound(Area area) {
        if (!canTurnBack) {
            int cell = area.arrival().cell();
            long poorest = poorest(area);
            // The richest walker can make every move of a real one, but only the poorest is shut in wherever that is.
            return area.parent() != null
                    && !wayOn.isOpenTo(cell, poorest)
                    && !wins.canWin(cell, poorest)
                    && (survival.canStay(new State(cell, poorest))
                            || survival.canLast(cell, area.arrival().flags()));
        }
        return !area.meetsGoal()
                && area.frontier() != null
                && Arrays.stream(area.frontier())
                        .noneMatch(link -> level.graph.follow(link, area.flags(), wins.flood.move));
    }

    @Override
    public int priority(Area area) {
        int cell = area.arrival().cell();
        boolean hasWon =
                canTurnBack ? area.meetsGoal() : space.isGoal(area.arrival()) && space.isGoal(cell, poorest(area));
        // A walker with little in hand is the likeliest to be stuck.
        long inHand = 0;
        for (int item = 0; item < space.terrain().items().names().size(); item++) {
            inHand += space.held(area.flags(), item);
        }
        return hasWon ? PRUNE : (int) Math.min(PRUNE - 1, inHand);
    }

    @Override
    public boolean canPostponeLocks() {
        return false;
    }
}
