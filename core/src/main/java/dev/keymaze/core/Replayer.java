package dev.keymaze.core;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Walks a route by the rules. A route lists cells and not moves, and a cell may be reached by a jump, a step or the
 * middle of a slide or a teleport. The flags are the same either way, so the walk only has to track the least cost at which a move
 * can end at each index.
 */
final class Replayer {
    private static final long NO_MOVE_ENDS_HERE = Long.MAX_VALUE;
    private static final int NO_HEADING = -1;

    private final StateSpace space;
    private final Terrain terrain;
    private final Grid grid;
    private final int[] cells;
    private final Step step;

    /** The terrain's, except that a cell is special while a walker waits on it. */
    private final byte[] traits;

    private final IntList entered = new IntList(Memory.UNMETERED);
    private final Set<String> keys = new LinkedHashSet<>();

    /** The least cost of a slide that ends at each index; empty on a map with no slides. */
    private final long[] slideCosts;

    /** The last index that a slide from an earlier one is known to reach. */
    private int slidesReach;

    private long plainCost;

    private Replayer(StateSpace space, int[] cells) {
        this.space = space;
        this.terrain = space.terrain();
        this.grid = space.grid();
        this.cells = cells;
        this.step = new Step(space);
        this.traits = terrain.walkers() == 1 ? terrain.traits : terrain.copyOfTraits();
        for (int walker = 1; walker < terrain.walkers(); walker++) {
            traits[space.waiting(space.start().flags(), walker - 1)] = Terrain.SPECIAL;
        }
        this.slideCosts = new long[space.hasLongMoves() ? cells.length : 0];
        Arrays.fill(slideCosts, NO_MOVE_ENDS_HERE);
    }

    static Replay replay(StateSpace space, List<Position> route) {
        Grid grid = space.grid();
        int[] cells = route instanceof Route packed ? packed.cellsIn(grid) : null;
        if (cells == null) {
            // The border cell 0 stands for any position outside the map.
            cells = route.stream()
                    .mapToInt(at -> grid.contains(at.row(), at.column()) ? grid.cell(at) : 0)
                    .toArray();
        }
        if (cells.length == 0 || cells[0] != space.start().cell()) {
            String found = cells.length == 0 ? "is empty" : "begins at " + route.get(0);
            return new Replay.Illegal(
                    0,
                    "the route " + found + ", but the start is at "
                            + grid.position(space.start().cell()));
        }
        Replay replay = new Replayer(space.fork(Memory.UNMETERED), cells).walk();
        if (replay instanceof Replay.Illegal illegal && illegal.index() < cells.length && cells[illegal.index()] == 0) {
            return new Replay.Illegal(illegal.index(), grid.outside(route.get(illegal.index())));
        }
        return replay;
    }

    private Replay walk() {
        long flags = space.start().flags();
        long cost = 0;
        keys.addAll(terrain.keyNames(space.flagsOn(flags)));
        Facts facts = terrain.facts();
        boolean anyCellIsLeftFreely = !facts.hasOneWays()
                && !facts.hasStepRules()
                && !space.hasLongMoves()
                && terrain.jumps().count() == 0;
        for (int i = 1; i < cells.length; i++) {
            if (anyCellIsLeftFreely || traits[cells[i - 1]] == Terrain.PLAIN) {
                int plain = terrain.neighbourhood() == Neighbourhood.FOUR ? plainSteps(i) : plainStepsAnyWay(i);
                cost += plainCost;
                i += plain;
                if (i == cells.length) {
                    break;
                }
            }
            int to = cells[i];
            if (cost != NO_MOVE_ENDS_HERE && space.isOccupied(to, flags)) {
                flags = space.handOver(cells[i - 1], to, flags);
                traits[cells[i - 1]] = Terrain.SPECIAL;
                traits[to] = terrain.traits[to];
                continue;
            }
            long next = cost == NO_MOVE_ENDS_HERE ? cost : arrive(i, flags, cost);
            if (i <= slidesReach) {
                next = Math.min(next, slideCosts[i]);
            } else if (next == NO_MOVE_ENDS_HERE) {
                return explain(i, flags);
            }
            cost = next;
            long after = space.flagsAfter(to, flags);
            if (after != flags) {
                keys.addAll(terrain.keyNames(space.flagsOn(after) & ~space.flagsOn(flags)));
            }
            flags = after;
        }
        State end = new State(cells[cells.length - 1], flags);
        return new Replay.Legal(cost, new ArrayList<>(keys), end, space.isGoal(end));
    }

    /** Returns how many moves, from the one into index {@code first} on, are steps onto plain cells, and notes their cost. */
    private int plainSteps(int first) {
        int stride = grid.stride();
        int i = first;
        for (; i < cells.length; i++) {
            int gap = Math.abs(cells[i] - cells[i - 1]);
            // One test for both ways of being adjacent, since which it is cannot be predicted.
            if ((long) (gap - 1) * (gap - stride) != 0 || traits[cells[i]] != Terrain.PLAIN) {
                break;
            }
        }
        plainCost = (long) i - first;
        return i - first;
    }

    /** The same on a map with diagonals, one straight line at a time. */
    private int plainStepsAnyWay(int first) {
        plainCost = 0;
        int i = first;
        while (i < cells.length) {
            int heading = headingInto(i);
            int steps = heading == NO_HEADING ? 0 : plainLine(i, heading);
            if (steps == 0) {
                break;
            }
            plainCost += steps * terrain.neighbourhood().stepCost(heading);
            i += steps;
        }
        return i - first;
    }

    /** Returns how many moves from index {@code first} on keep to a heading, and enter and pass only plain cells. */
    private int plainLine(int first, int heading) {
        int offset = terrain.offsets[heading];
        // How far the two cells beside a diagonal step lie back from its end. A straight step has none.
        int across = heading < Neighbourhood.FIRST_DIAGONAL ? 0 : Neighbourhood.columns(heading);
        int along = heading < Neighbourhood.FIRST_DIAGONAL ? 0 : offset - across;
        int i = first;
        for (int to = cells[first - 1] + offset; i < cells.length && cells[i] == to; i++, to += offset) {
            if (traits[to] != Terrain.PLAIN
                    || traits[to - across] != Terrain.PLAIN
                    || traits[to - along] != Terrain.PLAIN) {
                break;
            }
        }
        return i - first;
    }

    /** Tries each move from index {@code i - 1}. Returns the least total of those that end at {@code i}, and notes slides that end later. */
    private long arrive(int i, long flags, long cost) {
        int from = cells[i - 1];
        int to = cells[i];
        long jump = terrain.jumps().cheapest(from, to);
        long least = jump >= 0 && space.admits(to, flags) ? cost + jump : NO_MOVE_ENDS_HERE;
        if (stepsInto(i, flags) && firstDifference(i) == entered.size()) {
            int end = i + entered.size() - 1;
            if (end == i) {
                return Math.min(least, cost + step.cost);
            }
            slideCosts[end] = Math.min(slideCosts[end], cost + step.cost);
            slidesReach = Math.max(slidesReach, end);
        }
        return least;
    }

    private boolean stepsInto(int i, long flags) {
        int heading = headingInto(i);
        entered.clear();
        return heading != NO_HEADING && step.take(cells[i - 1], flags, heading, entered);
    }

    private int headingInto(int i) {
        for (int heading = 0; heading < terrain.neighbourhood().headings(); heading++) {
            if (cells[i - 1] + terrain.offsets[heading] == cells[i]) {
                return heading;
            }
        }
        return NO_HEADING;
    }

    /** Returns how many of the cells just entered the route lists, from index {@code i} on. */
    private int firstDifference(int i) {
        int same = 0;
        while (same < entered.size() && i + same < cells.length && cells[i + same] == entered.get(same)) {
            same++;
        }
        return same;
    }

    private Replay explain(int i, long flags) {
        if (!stepsInto(i, flags)) {
            return new Replay.Illegal(i, Refusals.of(space, new State(cells[i - 1], flags), cells[i], headingInto(i)));
        }
        int same = firstDifference(i);
        int last = entered.get(same - 1);
        String onward = terrain.kind(last).stated.teleport == null ? "it slides on to " : "it is teleported to ";
        return new Replay.Illegal(
                i + same,
                "the walker cannot stop at " + grid.position(last) + ": " + onward + grid.position(entered.get(same)));
    }
}
