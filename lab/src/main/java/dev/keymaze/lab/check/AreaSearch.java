package dev.keymaze.lab.check;

import static java.util.Objects.requireNonNull;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Move;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.MinHeap;
import dev.keymaze.core.collect.StateTable;
import dev.keymaze.core.state.CompiledSpace;
import dev.keymaze.graph.Dominance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A best-first search from {@link Area} to area, by the moves that may be irreversible. It drops an area that an earlier
 * one dominates. Costs play no part.
 */
final class AreaSearch {
    private static final int BYTES_OF_AN_AREA = 128;

    /** A move off a cell looks in several hash tables. */
    private static final int WORK_OF_A_MOVE = 16;

    /** What a search is for. It is asked about each new area while the {@link AreaFlood} still holds that area's places. */
    interface Objective {
        /** As a priority: nothing beyond the area can be what is sought. */
        int PRUNE = Integer.MAX_VALUE;

        boolean isFound(Area area);

        /** Returns an area's turn to be expanded. The least goes first and, of equals, the latest. */
        int priority(Area area);

        /** Returns whether leaving a lock shut until it is needed never puts what is sought out of reach. */
        default boolean canPostponeLocks() {
            return true;
        }
    }

    /** The areas that were not dropped. */
    final List<Area> areas = new ArrayList<>();

    private final AreaFlood flood;
    private final LevelGraph graph;
    private final StateSpace space;
    private final Objective objective;
    private final Budget budget;

    private final Dominance seen;

    /** The places that were come to from an irreversible cell, each with the flags. */
    private final StateTable arrivals;

    private final MinHeap open;

    /** The areas that were come to by paying at a lock, for nothing but what lies beyond it. */
    private final BitSet onlyPaid = new BitSet();

    private @Nullable Area found;

    AreaSearch(AreaFlood flood, Objective objective, Budget budget) {
        this.flood = flood;
        this.graph = flood.graph;
        this.space = flood.space;
        this.objective = objective;
        this.budget = budget;

        this.seen = flood.gains.newDominance(budget);
        this.arrivals = new StateTable(budget);
        this.open = new MinHeap(budget);
    }

    /** Searches from the area that the flood found last, and returns the first that is what the objective seeks. */
    Optional<Area> run(Area first) {
        offer(first, false);
        while (found == null && !open.isEmpty()) {
            if (!CompiledSpace.of(space).isReversible()) {
                budget.countState();
            }
            int next = open.pop();
            expand(areas.get(next), onlyPaid.get(next));
        }
        return Optional.ofNullable(found);
    }

    /**
     * A lock that gave nothing is worth its price only on the way to a link that was not on the frontier before. Any other
     * play can leave it shut until it next passes that way, with no less in hand at any time.
     */
    private void expand(Area area, boolean hasOnlyPaid) {
        if (area.frontier() == null) {
            leaveCell(area);
            return;
        }
        BitSet oldFrontier = new BitSet();
        if (hasOnlyPaid) {
            Arrays.stream(requireNonNull(requireNonNull(area.parent()).frontier()))
                    .forEach(oldFrontier::set);
        }
        for (int link : area.frontier()) {
            // A walker at rest can set out at any tick, which matters only if it cannot rest where it goes.
            int ticks = oldFrontier.get(link) ? 0 : graph.periods.at(graph.target(link));
            for (int tick = 0; tick < ticks && found == null; tick++) {
                if (graph.follow(link, flood.modes.atTick(area.flags(), tick), flood.move)) {
                    cross(area, link, new State(flood.move.cell(), flood.move.flags()));
                }
                budget.work(1);
            }
        }
    }

    /** A move that can be undone leads to an area that includes the last. Locks can be opened in many orders, so that area is mostly known, which takes no flood to tell. */
    private void cross(Area area, int link, State to) {
        if (!space.facts().hasModes()
                && !graph.irreversible.get(graph.target(link))
                && !space.isGoal(to)
                && seen.dominates(area.representative(), to.flags(), 0)) {
            comeAgain(area, graph.origin(link), to);
        } else {
            Area next = flood.from(area, graph.origin(link), to.cell(), to.flags());
            offer(next, objective.canPostponeLocks() && gaveNothing(link, next));
        }
    }

    /** Tells the objective of another way into a known area. */
    private void comeAgain(Area parent, int origin, State arrival) {
        int place = flood.placeOf(arrival.cell(), arrival.flags());
        Area again = new Area(parent, origin, arrival, arrival.flags(), place, null, space.isGoal(arrival));
        found = objective.isFound(again) ? again : null;
    }

    /** Many one-ways may lead onto one floor, which takes only one flood. */
    private void leaveCell(Area area) {
        int from = area.arrival().cell();
        Set<State> tried = new HashSet<>();
        for (Move move : flood.moves.from(from, area.flags()).toList()) {
            State to = new State(
                    move.to().cell(), flood.flagsOf(move.to().cell(), move.to().flags()));
            budget.work(WORK_OF_A_MOVE);
            int place = flood.placeOf(to.cell(), to.flags());
            if (found != null
                    || !(tried.add(new State(place, to.flags()))
                            || space.facts().hasLongMoves())) {
                continue;
            }
            if (arrivals.size() == arrivals.intern(place, to.flags())) {
                offer(flood.from(area, from, to.cell(), to.flags()), false);
            } else {
                comeAgain(area, from, to);
            }
        }
    }

    private boolean gaveNothing(int link, Area area) {
        int cell = graph.target(link);
        return graph.links.weight(link) > 0
                && graph.links.weight(link) == space.terrain().trades(cell).size()
                && space.terrain().sets(cell) == 0
                && !graph.irreversible.get(cell)
                && !space.facts().openingCanHurt()
                && area.flags() == area.arrival().flags();
    }

    private void offer(Area area, boolean hasOnlyPaid) {
        if (objective.isFound(area)) {
            found = area;
            return;
        }
        int priority = objective.priority(area);
        if (priority != Objective.PRUNE && !seen.dominates(area.representative(), area.flags(), 0)) {
            // An area that follows only some of its links can stand for no other.
            if (!hasOnlyPaid) {
                seen.add(area.representative(), area.flags(), 0);
            }
            budget.charge(BYTES_OF_AN_AREA + (area.frontier() == null ? 0L : 4L * area.frontier().length));
            onlyPaid.set(areas.size(), hasOnlyPaid);
            open.push(((long) priority << Integer.SIZE) - areas.size(), areas.size());
            areas.add(area);
        }
    }
}
