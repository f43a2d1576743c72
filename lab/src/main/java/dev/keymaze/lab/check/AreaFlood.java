package dev.keymaze.lab.check;

import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.core.state.Modes;
import dev.keymaze.core.state.MoveList;
import dev.keymaze.core.state.Transition;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.ItemLandmarks;
import dev.keymaze.graph.LegGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@link Area} round a state. The walker can gather the area's {@link Gains} and come back, and is then in a
 * state that dominates the first. So either both can win or neither can, and the order of gathering plays no part.
 */
final class AreaFlood {
    /** What a flood is for, which decides how far it goes. */
    enum Aim {
        /** It stops as soon as the goal is met. */
        WIN,
        /** It finds all that play can reach, so a move that may end the game is left on the frontier. */
        REACH,
        /** The same, but it opens no lock, and it goes on from the goal as a walker with fewer keys would. */
        GET_STUCK
    }

    final LevelGraph graph;
    final StateSpace space;
    final Gains gains;
    final Aim aim;
    final Transition move;
    final MoveList moves;
    final Modes modes;

    /** The places of the latest area. */
    final IntList places;

    /** The state after each move in the latest area that changed the flags. */
    final List<State> changes = new ArrayList<>();

    private final ItemLandmarks items;
    private final Memory memory;
    private final boolean hasModes;
    private final int[] teamStarts;
    private final boolean[] isInside;
    private final IntList frontier;

    /** For each item, a number that opens all its locks that are still shut, in any order. */
    private final long[] plenty;

    private long flags;

    /** An exit in the latest area, or else {@link LevelGraph#NOWHERE}. */
    private int exit;

    /** @param space a fork of the level's space, perhaps {@linkplain CompiledSpace#without without} some flags */
    AreaFlood(LevelModel level, StateSpace space, Gains gains, Aim aim, Memory memory) {
        this.graph = level.graph;
        this.items = level.items;
        this.space = space;
        this.gains = gains;
        this.aim = aim;
        this.memory = memory;
        this.move = new Transition(space);
        this.moves = CompiledSpace.of(space).newMoves(memory);
        this.modes = CompiledSpace.of(space).modes();
        this.hasModes = space.facts().hasModes();
        this.places = new IntList(memory);
        this.teamStarts = graph.canTurnBack() && space.terrain().walkers() > 1 ? space.starts() : new int[0];
        this.isInside = new boolean[graph.links.nodes()];
        isInside[LegGraph.END] = true; // So no flood adds it, and it represents no area.
        this.frontier = new IntList(memory);
        this.plenty = new long[space.terrain().items().names().size()];
    }

    /**
     * Returns the flags by which floods know a state of real play. A team's walkers may pass through each other, the facing
     * bears only on costs, and the tick matters only within the cell's {@linkplain LocalPeriods local period}.
     */
    long flagsOf(int cell, long realFlags) {
        if (!hasModes) {
            return teamStarts.length == 0 ? realFlags : alone(space, realFlags);
        }
        int tick = modes.tick(realFlags);
        return modes.facingNowhere(
                modes.atTick(realFlags, modes.isAnyTimerOn(realFlags) ? tick : tick % graph.periods.at(cell)));
    }

    private boolean isAtRest(int cell, long state) {
        return !graph.irreversible.get(cell) && !modes.isAnyTimerOn(state);
    }

    /** Returns a number that tells a walker's cell from each other that makes a difference in its state. */
    int placeOf(int cell, long state) {
        return modes.isAnyTimerOn(state) ? cell : graph.placeOf(cell);
    }

    /** Returns a state's flags with the walkers who wait set down on the border, where they are in nobody's way. */
    static long alone(StateSpace space, long flags) {
        long parked = flags;
        int waiting = space.terrain().walkers() - 1;
        for (int i = 0; i < waiting; i++) {
            parked = CompiledSpace.of(space).handOver(LevelGraph.NOWHERE, space.waiting(parked, waiting - 1), parked);
        }
        return parked;
    }

    Area fromStart() {
        State start = space.start();
        return from(null, LevelGraph.NOWHERE, start.cell(), flagsOf(start.cell(), start.flags()));
    }

    /**
     * Floods from a state on a terminal. The cell is entered afresh, since the state may be one that
     * {@linkplain CompiledSpace#forgoing forgoes} what the cell gives, as no real walker does.
     */
    Area from(@Nullable Area parent, int origin, int cell, long moved) {
        long arrivalFlags = hasModes ? flagsOf(cell, moved) : moved;
        boolean canComeBack = isAtRest(cell, arrivalFlags) && space.admits(cell, arrivalFlags);
        reset(canComeBack ? space.flagsAfter(cell, arrivalFlags) : arrivalFlags);
        int first = graph.placeOf(cell);
        add(first);
        State arrival = new State(cell, flags);
        boolean isGoal = space.isGoal(arrival);
        if (!canComeBack || (isGoal && aim != Aim.GET_STUCK)) {
            return new Area(parent, origin, arrival, flags, placeOf(cell, flags), null, isGoal);
        }
        for (int start : teamStarts) {
            add(graph.placeOf(start));
        }
        spread();
        int representative = isGoal ? first : least(place -> place);
        return new Area(parent, origin, arrival, flags, representative, frontier.toArray(), isGoal || isWon());
    }

    /** Returns the least value that a function has on the places of the latest area. */
    int least(IntUnaryOperator ofPlace) {
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < places.size(); i++) {
            least = Math.min(least, ofPlace.applyAsInt(places.get(i)));
        }
        return least;
    }

    private void reset(long arrivalFlags) {
        while (!places.isEmpty()) {
            isInside[places.removeLast()] = false;
        }
        frontier.clear();
        changes.clear();
        flags = arrivalFlags;

        exit = LevelGraph.NOWHERE;
        Arrays.setAll(plenty, items::plenty);
        for (Trade lock : aim == Aim.GET_STUCK ? List.<Trade>of() : items.locks()) {
            plenty[lock.item()] -= space.isDue(lock, flags) ? 0 : items.most(lock.mark());
        }
        memory.work(1 + items.locks().size());
    }

    /** Follows the links of each place, and then tries the frontier again for as long as something was gained. */
    private void spread() {
        int next = 0;
        for (int tried = 0; !isWon() && (next < places.size() || tried < changes.size()); ) {
            if (next < places.size()) {
                int place = places.get(next++);
                for (int link = graph.links.firstEdge(place); link < graph.links.endEdge(place); link++) {
                    cross(link);
                }
                memory.work(1 + graph.links.degree(place));
            } else {
                tried = changes.size();
                int[] waiting = frontier.toArray();
                frontier.clear();
                for (int link : waiting) {
                    cross(link);
                }
                memory.work(waiting.length);
            }
        }
    }

    private boolean isWon() {
        return aim == Aim.WIN && space.isGoal(exit, flags);
    }

    private void cross(int link) {
        int to = graph.links.to(link);
        if (isInside[to]) {
            return;
        }
        if (graph.target(link) == LevelGraph.NOWHERE || isSpent(link, to)) {
            add(to);
        } else if (isHarmless(graph.target(link))
                && graph.follow(link, flags, move)
                && !mayEndGame(move.cell(), move.flags())) {
            enter(to, hasModes ? flagsOf(move.cell(), move.flags()) : move.flags());
        } else {
            frontier.add(link);
        }
    }

    /** Returns whether a link leads to a key or an item that is taken, or a door or a lock that is open. Those are as floor. */
    private boolean isSpent(int link, int place) {
        int mark = graph.spentMarks[place];
        return mark != LevelGraph.NEVER_SPENT
                && graph.isPlain(link)
                && Bits.within(graph.spentFlags[place], space.flagsOn(flags))
                && (mark == Trade.NO_MARK || space.isMarked(flags, mark));
    }

    /** Returns whether a walker who enters a cell can come back, and is then no worse off. */
    private boolean isHarmless(int cell) {
        long gained = space.terrain().sets(cell) & ~space.flagsOn(flags);
        if (graph.irreversible.get(cell) || (gained & ~gains.flags) != 0) {
            return false;
        }
        List<Trade> trades = space.terrain().trades(cell);
        for (int i = 0; i < trades.size(); i++) {
            Trade trade = trades.get(i);
            if (space.isDue(trade, flags) && !gains.isHarmless(trade) && !isAffordableAnyway(trade)) {
                return false;
            }
        }
        return true;
    }

    /** The move that completes what the goal asks for counts too, since the area may hold an exit. */
    private boolean mayEndGame(int cell, long after) {
        return aim != Aim.WIN && space.hasCollected(after) && (space.isExit(cell) || !space.hasCollected(flags));
    }

    /** With enough in hand for every lock of an item, opening one leaves enough for the rest. */
    private boolean isAffordableAnyway(Trade trade) {
        return trade.change() < 0
                && aim != Aim.GET_STUCK
                && !space.facts().openingCanHurt()
                && space.held(flags, trade.item()) >= plenty[trade.item()];
    }

    private void enter(int place, long after) {
        if (after != flags) {
            for (Trade trade :
                    aim == Aim.GET_STUCK ? List.<Trade>of() : space.terrain().trades(graph.cell(place))) {
                plenty[trade.item()] -= trade.change() < 0 && space.isDue(trade, flags) ? items.most(trade.mark()) : 0;
            }
            flags = after;
            changes.add(new State(graph.cell(place), after));
        }
        add(place);
    }

    private void add(int place) {
        if (!isInside[place]) {
            isInside[place] = true;
            places.add(place);
            exit = space.isExit(graph.cell(place)) ? graph.cell(place) : exit;
        }
    }
}
