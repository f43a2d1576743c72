package dev.keymaze.core;

import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Walks a route by the rules. A route lists cells and not moves, and a cell may be reached by a jump, a step or the
 * middle of a slide. The flags are the same either way, so the walk only has to track the least cost at which a move
 * can end at each index.
 */
final class Replayer {
    private static final long NO_MOVE_ENDS_HERE = Long.MAX_VALUE;

    private final StateSpace space;
    private final Terrain terrain;
    private final Grid grid;
    private final int[] cells;
    private final Step step;
    private final IntList entered = new IntList(Memory.UNMETERED);
    private final Set<String> keys = new LinkedHashSet<>();

    /** The least cost of a slide that ends at each index; empty on a map with no slides. */
    private final long[] slideCosts;

    /** The last index that a slide from an earlier one is known to reach. */
    private int slidesReach;

    private Replayer(StateSpace space, int[] cells) {
        this.space = space;
        this.terrain = space.terrain();
        this.grid = space.grid();
        this.cells = cells;
        this.step = new Step(terrain);
        this.slideCosts = new long[terrain.facts().hasSlides() ? cells.length : 0];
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
        Replay replay = new Replayer(space, cells).walk();
        if (replay instanceof Replay.Illegal illegal && illegal.index() < cells.length && cells[illegal.index()] == 0) {
            return new Replay.Illegal(illegal.index(), grid.outside(route.get(illegal.index())));
        }
        return replay;
    }

    private Replay walk() {
        long flags = space.start().flags();
        long cost = 0;
        keys.addAll(terrain.keyNames(flags));
        for (int i = 1; i < cells.length; i++) {
            int plain = plainSteps(i);
            cost += plain;
            i += plain;
            if (i == cells.length) {
                break;
            }
            int to = cells[i];
            long next = cost == NO_MOVE_ENDS_HERE ? cost : arrive(i, flags, cost);
            if (i <= slidesReach) {
                next = Math.min(next, slideCosts[i]);
            } else if (next == NO_MOVE_ENDS_HERE) {
                return explain(i, flags);
            }
            cost = next;
            long after = terrain.kind(to).flagsAfter(to, flags);
            if ((after & ~flags) != 0) {
                keys.addAll(terrain.keyNames(after & ~flags));
            }
            flags = after;
        }
        State end = new State(cells[cells.length - 1], flags);
        return new Replay.Legal(cost, new ArrayList<>(keys), end, space.isGoal(end));
    }

    /** Returns how many moves, from the one into index {@code first} on, are steps between plain cells. */
    private int plainSteps(int first) {
        byte[] traits = terrain.traits;
        int stride = grid.stride();
        int from = cells[first - 1];
        if (traits[from] != Terrain.PLAIN) {
            return 0;
        }
        for (int i = first; i < cells.length; i++) {
            int gap = Math.abs(cells[i] - from);
            from = cells[i];
            // One test for both ways of being adjacent, since which it is cannot be predicted.
            if ((long) (gap - 1) * (gap - stride) != 0 || traits[from] != Terrain.PLAIN) {
                return i - first;
            }
        }
        return cells.length - first;
    }

    /** Tries each move from index {@code i - 1}. Returns the least total of those that end at {@code i}, and notes slides that end later. */
    private long arrive(int i, long flags, long cost) {
        int from = cells[i - 1];
        int to = cells[i];
        int jump = terrain.jumps().cheapest(from, to);
        long least = jump >= 0 && terrain.admits(to, flags) ? cost + jump : NO_MOVE_ENDS_HERE;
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
        Direction direction = directionInto(i);
        entered.clear();
        return direction != null && step.take(cells[i - 1], flags, direction, entered);
    }

    private @Nullable Direction directionInto(int i) {
        for (Direction direction : Direction.values()) {
            if (cells[i - 1] + grid.offset(direction) == cells[i]) {
                return direction;
            }
        }
        return null;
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
        Position from = grid.position(cells[i - 1]);
        Position to = grid.position(cells[i]);
        if (stepsInto(i, flags)) {
            int same = firstDifference(i);
            Position last = grid.position(entered.get(same - 1));
            return new Replay.Illegal(
                    i + same,
                    "the walker cannot stop at " + last + ": it slides on to " + grid.position(entered.get(same)));
        }
        Direction direction = directionInto(i);
        boolean jumps = terrain.jumps().cheapest(cells[i - 1], cells[i]) >= 0;
        String reason;
        if (direction == null && !jumps) {
            reason = "no step or jump leads from " + from + " to " + to;
        } else if (!terrain.admits(cells[i], flags)) {
            reason = to + " " + terrain.obstacle(cells[i]).orElseGet(() -> refusal(cells[i], flags));
        } else if (direction != null && !terrain.kind(cells[i - 1]).letsOut(direction)) {
            reason = from + " holds " + terrain.kind(cells[i - 1]).cell() + ", which lets no step out towards " + to;
        } else {
            reason = "the slide from " + to + " never ends";
        }
        return new Replay.Illegal(i, reason);
    }

    private String refusal(int cell, long flags) {
        Kind kind = terrain.kind(cell);
        long missing = kind.needs & ~flags;
        if (missing != 0) {
            return "needs the " + terrain.flags().get(Long.numberOfTrailingZeros(missing));
        }
        return "holds " + kind.cell() + ", which " + (kind.neverOpens ? "never opens" : "is shut at this point");
    }
}
