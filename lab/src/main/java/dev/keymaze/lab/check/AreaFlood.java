package dev.keymaze.lab.check;

import dev.keymaze.core.Moves;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.LegGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Finds the {@link Area} round a state. The walker can gather its gains and come back, and is then in a state that
 * {@linkplain HelpfulGains covers} the first. So either both can win or neither can, and the order of gathering plays no part.
 */
final class AreaFlood {
    /** How far a flood goes. */
    enum Aim {
        /** To the goal. It stops there, and heeds nothing that a play which has not won might do. */
        WIN,
        /** To all that play can attain. A move that may end the game is left on the frontier. */
        ATTAIN,
        /** The same, but it opens no lock, and goes on from the goal as a walker with fewer keys would. */
        GET_STUCK
    }

    final LevelGraph graph;
    final StateSpace space;
    final HelpfulGains gains;
    final Moves moves;

    /** The places of the latest area, and the state after each change of its flags. */
    final IntList places;

    final List<State> changes = new ArrayList<>();

    final Aim aim;
    private final Memory memory;
    private final List<Trade> locks;
    private final int[] teamStarts;
    private final boolean[] isInside;
    private final IntList frontier;

    /** For each item, the price of all its locks that are still shut. */
    private final long[] owed;

    private long flags;
    private int exit;

    AreaFlood(LevelGraph graph, StateSpace space, HelpfulGains gains, Aim aim, Memory memory) {
        this.graph = graph;
        this.space = space;
        this.gains = gains;
        this.aim = aim;
        this.memory = memory;
        this.moves = space.newMoves(memory);
        this.places = new IntList(memory);
        this.locks = graph.roles.all(Trade.Action.SPEND);
        this.teamStarts = graph.canTurnBack() && space.terrain().walkers() > 1 ? space.starts() : new int[0];
        this.isInside = new boolean[graph.links.nodes()];
        isInside[LegGraph.END] = true; // So no flood adds it, and it anchors no area.
        this.frontier = new IntList(memory);
        this.owed = new long[space.terrain().items().names().size()];
    }

    /** Returns the flags by which floods know a state of real play: a team's walkers may pass through each other. */
    long flagsOf(long realFlags) {
        return teamStarts.length == 0 ? realFlags : alone(space, realFlags);
    }

    /** Returns a state's flags with the walkers who wait set down on the border, where they are in nobody's way. */
    static long alone(StateSpace space, long flags) {
        long parked = flags;
        for (int walker = 1, last = space.terrain().walkers() - 2; walker <= last + 1; walker++) {
            parked = space.handOver(LevelGraph.NOWHERE, space.waiting(parked, last), parked);
        }
        return parked;
    }

    Area fromStart() {
        return from(space.start().cell(), flagsOf(space.start().flags()));
    }

    /** The state may be one that {@linkplain StateSpace#forgoing forgoes} what its own cell gives, as no walker does. */
    Area from(int cell, long arrivalFlags) {
        boolean canComeBack = !graph.fickle.has(cell) && space.admits(cell, arrivalFlags);
        reset(canComeBack ? space.flagsAfter(cell, arrivalFlags) : arrivalFlags);
        int first = graph.placeOf(cell);
        add(first);
        State arrival = new State(cell, flags);
        boolean isGoal = space.isGoal(arrival);
        if (!canComeBack || (isGoal && aim != Aim.GET_STUCK)) {
            return new Area(arrival, flags, first, null, isGoal);
        }
        for (int start : teamStarts) {
            add(graph.placeOf(start));
        }
        spread();
        int anchor = first;
        for (int i = 0; i < places.size() && !isGoal; i++) {
            anchor = Math.min(anchor, places.get(i));
        }
        return new Area(arrival, flags, anchor, frontier.toArray(), isGoal || isWon());
    }

    /** Returns whether some move leaves an area that has a frontier. */
    boolean canGoOn(Area area) {
        for (int link : Objects.requireNonNull(area.frontier())) {
            if (graph.follow(link, area.flags(), moves).count() == 1) {
                return true;
            }
        }
        return false;
    }

    private void reset(long arrivalFlags) {
        while (!places.isEmpty()) {
            isInside[places.removeLast()] = false;
        }
        frontier.clear();
        changes.clear();
        flags = arrivalFlags;
        exit = 0;
        Arrays.fill(owed, 0);
        for (Trade lock : locks) {
            owed[lock.item()] += space.isMarked(flags, lock.mark()) ? 0 : lock.count();
        }
        memory.work(1 + locks.size());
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
        if (graph.target(link) == LevelGraph.NOWHERE) {
            add(to);
        } else if (isHarmless(graph.target(link))
                && graph.follow(link, flags, moves).count() == 1) {
            enter(to, moves.flags(0));
        } else {
            frontier.add(link);
        }
    }

    private boolean isHarmless(int cell) {
        long on = space.flagsOn(flags);
        long gained = space.terrain().sets(cell) & ~on;
        long lacking = space.goalFlags() & ~on;
        boolean mayEndGame = (lacking & ~gained) == 0 && (lacking != 0 || space.isExit(cell));
        if (graph.fickle.has(cell) || (gained & ~gains.flags) != 0 || (mayEndGame && aim != Aim.WIN)) {
            return false;
        }
        for (Trade trade : space.terrain().trades(cell)) {
            if (changesCount(trade) && !gains.has(trade) && !isAffordableAnyway(trade)) {
                return false;
            }
        }
        return true;
    }

    private boolean changesCount(Trade trade) {
        return trade.change() != 0 && space.isDue(trade, flags);
    }

    /** With enough in hand for every lock of an item, opening one leaves enough for the rest. */
    private boolean isAffordableAnyway(Trade trade) {
        return trade.change() < 0
                && aim != Aim.GET_STUCK
                && !space.facts().openingCanHurt()
                && graph.roles.onlyOpensLocks(trade.item())
                && space.held(flags, trade.item()) >= owed[trade.item()];
    }

    private void enter(int place, long after) {
        if (after != flags) {
            for (Trade trade : space.terrain().trades(graph.cell(place))) {
                owed[trade.item()] += changesCount(trade) ? Math.min(0, trade.change()) : 0;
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
