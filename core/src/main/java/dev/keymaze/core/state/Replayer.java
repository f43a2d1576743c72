package dev.keymaze.core.state;

import dev.keymaze.core.Replay;
import dev.keymaze.core.State;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Walks a route by the rules. A route lists cells and not moves, so it can be read in several ways: a step and a jump
 * may join the same two cells, and a slide may cover the same cells as some single moves. This is a shortest-path search
 * over those readings, and on most routes there is only one.
 */
public final class Replayer {
    /** The route up to an index, read as whole moves. */
    private record Reading(int index, long flags, long cost, List<String> keys) implements Comparable<Reading> {
        @Override
        public int compareTo(Reading other) {
            return index != other.index
                    ? Integer.compare(index, other.index)
                    : flags != other.flags ? Long.compare(flags, other.flags) : Long.compare(cost, other.cost);
        }
    }

    private final CompiledSpace space;
    private final int[] cells;
    private final Transition move;
    private final PlainRuns runs;
    private final PriorityQueue<Reading> readings = new PriorityQueue<>();

    private Replayer(CompiledSpace space, int[] cells) {
        this.space = space;
        this.cells = cells;
        this.move = new Transition(space);
        this.runs = new PlainRuns(space, cells);
    }

    /** Walks through some cells, of which the first is the start. */
    public static Replay replay(CompiledSpace space, int[] cells) {
        return new Replayer(space.fork(Memory.UNMETERED), cells).walk();
    }

    private Replay walk() {
        long first = space.start().flags();
        Reading reading = new Reading(0, first, 0, space.terrain().keyNames(space.flagsOn(first)));
        while (reading.index < cells.length - 1) {
            extend(reading);
            Reading next = readings.poll();
            while (next != null && next.index == reading.index && next.flags == reading.flags) {
                next = readings.poll();
            }
            if (next == null) {
                return explain(reading);
            }
            reading = next;
        }
        for (Reading other : readings) {
            reading = other.cost < reading.cost ? other : reading;
        }
        State end = new State(cells[reading.index], reading.flags);
        return new Replay.Legal(reading.cost, reading.keys, end, space.isGoal(end));
    }

    private void extend(Reading reading) {
        int steps = runs.stepsAfter(reading.index);
        if (steps > 0) {
            readings.add(new Reading(reading.index + steps, reading.flags, reading.cost + runs.cost(), reading.keys));
            return;
        }
        tryMove(runs.headingAfter(reading.index), reading);
        tryMove(Transition.JUMP, reading);
        if (tryMove(Transition.HAND_OVER, reading)) {
            runs.avoid(cells[reading.index]);
        }
    }

    private boolean tryMove(int way, Reading from) {
        int listed = cellsListed(way, from);
        boolean isListed = listed > 0 && listed == move.entered().size();
        if (isListed) {
            List<String> keys = way == Transition.HAND_OVER ? from.keys : keysAfterTheMove(from);
            readings.add(new Reading(from.index + listed, move.flags(), from.cost + move.cost(), keys));
        }
        return isListed;
    }

    /** Makes a move, if it can be made, and returns how many of the cells that it enters come next in the route. */
    private int cellsListed(int way, Reading from) {
        int next = from.index + 1;
        if (way == PlainRuns.NO_HEADING || !move.make(way, cells[from.index], from.flags, cells[next])) {
            return 0;
        }
        IntList entered = move.entered();
        int same = 0;
        while (same < entered.size() && next + same < cells.length && cells[next + same] == entered.get(same)) {
            same++;
        }
        return same;
    }

    private List<String> keysAfterTheMove(Reading from) {
        List<String> keys = from.keys;
        long flags = from.flags;
        for (int i = 0; i < move.entered().size(); i++) {
            long before = space.flagsOn(flags);
            flags = space.flagsAfter(move.entered().get(i), flags);
            for (String key : space.terrain().keyNames(space.flagsOn(flags) & ~before)) {
                if (!keys.contains(key)) {
                    keys = new ArrayList<>(keys);
                    keys.add(key);
                }
            }
        }
        return keys;
    }

    private Replay explain(Reading last) {
        int heading = runs.headingAfter(last.index);
        int listed = cellsListed(heading, last);
        String reason = listed == 0
                ? Refusals.ofMove(space, new State(cells[last.index], last.flags), cells[last.index + 1], heading)
                : Refusals.ofStopping(
                        space, move.entered().get(listed - 1), move.entered().get(listed));
        return new Replay.Illegal(last.index + 1 + listed, reason);
    }
}
