package dev.keymaze.core.run;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Route;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.Search;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.Trade;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.LongList;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.core.state.Modes;
import dev.keymaze.core.state.MoveList;
import dev.keymaze.core.tree.Pages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Looks for any route, under any rules, and proves nothing. Each leg goes to the nearest <em>gain</em>: a flag that was
 * never on, an item that the locks ask for more of, or the goal. It pays as few locks as it can, and in a team the nearest
 * walker goes. A leg enters each cell once for each setting of the switches and each time, so it takes one sweep of the grid or less.
 *
 * <p>A walk fails if it wastes what it needs later, or is trapped. The next then passes over half the gains and locks, at random.
 */
public final class GridWalk {
    private static final int TRIES = 16;
    private static final int CELL_BITS = 10;
    private static final int CELL_MASK = (1 << CELL_BITS) - 1;
    private static final int NONE = -1;

    private record Lock(int cell, long state, int parent) {}

    private final StateSpace space;
    private final Terrain terrain;
    private final Budget budget;
    private final int[] offsets;
    private final MoveList moves;
    private final SplittableRandom random = new SplittableRandom(0);

    /** For each item, what all its locks ask for, or the goal. */
    private final long[] asked;

    // The states that this leg has reached, in order.
    private final IntList cells;
    private final LongList states;
    private final IntList parents;

    /** The moves that pay a lock, which wait until the others have run out. */
    private final List<Lock> locks = new ArrayList<>();

    // For each cell and each change to the flags: the number of the last leg that entered it.
    private final Pages pages;
    private final List<int[]> lastLegs = new ArrayList<>();
    private int leg;
    private int failures;

    private GridWalk(Search search) {
        this.space = search.space();
        this.terrain = space.terrain();
        this.budget = search.budget();
        this.offsets = space.grid().offsets();
        this.moves = CompiledSpace.of(space).newMoves(budget);
        this.asked = new long[terrain.items().names().size()];
        this.cells = new IntList(budget);
        this.states = new LongList(budget);
        this.parents = new IntList(budget);
        this.pages = new Pages(search, CELL_BITS);
        for (int cell : terrain.specialCells()) {
            for (Trade trade : terrain.trades(cell)) {
                asked[trade.item()] += trade.action() == Trade.Action.GAIN ? 0 : trade.count();
            }
        }
        if (space.goal().needsItems()) {
            Arrays.fill(asked, Long.MAX_VALUE);
        }
    }

    /** Returns a route, if it finds one. It counts no states. */
    public static Optional<Route> find(Search search) {
        GridWalk walk = new GridWalk(search);
        Optional<Route> route = Optional.empty();
        for (; walk.failures < TRIES && route.isEmpty(); walk.failures++) {
            route = walk.walk();
        }
        return route;
    }

    private Optional<Route> walk() {
        State at = space.start();
        List<State> route = new ArrayList<>(List.of(at));
        for (long everOn = 0; !space.isGoal(at); at = route.get(route.size() - 1)) {
            everOn |= space.flagsOn(at.flags());
            int gain = nearestGain(at, everOn);
            if (gain == NONE) {
                return Optional.empty();
            }
            int walked = route.size();
            for (int id = gain; id != 0; id = parents.get(id)) {
                route.add(new State(cells.get(id), states.get(id)));
            }
            Collections.reverse(route.subList(walked, route.size()));
        }
        return Optional.of(space.route(route));
    }

    /** Searches breadth first, and returns the id of the state that ends the leg, or {@link #NONE}. */
    private int nearestGain(State from, long everOn) {
        leg++;
        cells.clear();
        states.clear();
        parents.clear();
        locks.clear();
        visit(from.cell(), from.flags(), NONE);
        int gain = NONE;
        for (int id = 0; id < cells.size(); id++) {
            if (space.isGoal(cells.get(id), states.get(id))) {
                return id;
            } else if (id == 0 || !hasGained(states.get(parents.get(id)), states.get(id), everOn)) {
                expand(id);
            } else if (passesOver()) {
                gain = id;
            } else {
                return id;
            }
            while (id + 1 == cells.size() && gain == NONE && !locks.isEmpty()) {
                payLocks();
            }
        }
        return gain;
    }

    private void payLocks() {
        List<Lock> waiting = List.copyOf(locks);
        locks.clear();
        for (Lock lock : waiting) {
            if (passesOver()) {
                locks.add(lock);
            } else {
                visit(lock.cell, lock.state, lock.parent);
            }
        }
    }

    private boolean passesOver() {
        return failures > 0 && random.nextBoolean();
    }

    private void expand(int id) {
        int cell = cells.get(id);
        long state = states.get(id);
        budget.work(1);
        if (id == 0 || terrain.trait(cell) == Terrain.SPECIAL) {
            // A later leg costs less, so that each lists a channel of portals once.
            follow(moves.from(cell, state, Integer.MAX_VALUE - leg), id);
            return;
        }
        // Listing all of a team's moves takes far longer, and only the first state needs the hand-overs.
        for (int rest = terrain.steps(cell); rest != 0; rest &= rest - 1) {
            int to = cell + offsets[Integer.numberOfTrailingZeros(rest)];
            if (terrain.trait(to) == Terrain.SPECIAL) {
                follow(moves.stepFrom(cell, state, Integer.numberOfTrailingZeros(rest)), id);
            } else if (!space.isOccupied(to, state)) {
                visit(to, state, id);
            }
        }
    }

    private void follow(Moves listed, int id) {
        budget.work(listed.count());
        for (int move = 0; move < listed.count(); move++) {
            if (hasPaid(states.get(id), listed.flags(move))) {
                locks.add(new Lock(listed.cell(move), listed.flags(move), id));
            } else {
                visit(listed.cell(move), listed.flags(move), id);
            }
        }
    }

    private void visit(int cell, long state, int parent) {
        int page = pages.of(cell, parent == NONE ? 0 : difference(state, states.get(0)));
        if (page == lastLegs.size()) {
            lastLegs.add(budget.ints(1 << CELL_BITS));
        }
        if (lastLegs.get(page)[cell & CELL_MASK] != leg) {
            lastLegs.get(page)[cell & CELL_MASK] = leg;
            cells.add(cell);
            states.add(state);
            parents.add(parent);
        }
    }

    /** Returns a number for the flags and the time in which two states differ. Two differences seldom share one. */
    private long difference(long state, long first) {
        Modes modes = CompiledSpace.of(space).modes();
        long time = space.facts().has(RuleKind.TIME) ? modes.facingNowhere(modes.withModeOf(state, first)) : 0;
        return space.flagsOn(state) ^ space.flagsOn(first) ^ Long.reverse(time);
    }

    private boolean hasGained(long before, long after, long everOn) {
        boolean hasGained = before != after && (space.flagsOn(after) & ~everOn) != 0;
        for (int item = 0; item < asked.length && before != after; item++) {
            hasGained |= space.held(before, item) < Math.min(asked[item], space.held(after, item));
        }
        return hasGained;
    }

    private boolean hasPaid(long before, long after) {
        boolean hasPaid = false;
        for (int item = 0; item < asked.length && before != after; item++) {
            hasPaid |= space.held(after, item) < space.held(before, item);
        }
        return hasPaid;
    }
}
