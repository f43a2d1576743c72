package dev.keymaze.core.state;

import static com.google.common.base.Preconditions.checkArgument;

import dev.keymaze.core.Replay;
import dev.keymaze.core.State;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.Memory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Walks a route by the rules. A route lists cells and not moves, so it can be read in several ways: a step and a jump
 * may join the same two cells, and a slide may cover the same cells as some single moves. This is a shortest-path search
 * over those readings, and on most routes there is only one.
 */
public final class Replayer {
    /** As the way of a reading: some steps over plain floor, or none. */
    private static final int PLAIN_RUN = Integer.MAX_VALUE;

    /**
     * The route up to an index, read as whole moves.
     *
     * @param way how the last move was made, or {@link #PLAIN_RUN}
     */
    private record Reading(
            int index,
            long flags,
            long cost,
            int moves,
            int way,
            @Nullable Reading before) implements Comparable<Reading> {
        @Override
        public int compareTo(Reading other) {
            return index != other.index
                    ? Integer.compare(index, other.index)
                    : flags != other.flags ? Long.compare(flags, other.flags) : Long.compare(cost, other.cost);
        }
    }

    private interface Visitor {
        void visit(int index, long flags);
    }

    private final CompiledSpace space;
    private final int[] cells;
    private final Transition move;
    private final PlainRuns runs;
    private final boolean hasOnlySteps;
    private final PriorityQueue<Reading> readings = new PriorityQueue<>();

    private Replayer(CompiledSpace space, int[] cells) {
        this.space = space;
        this.cells = cells;
        this.move = new Transition(space);
        this.hasOnlySteps = !space.facts().hasJumps() && !space.mayWait();
        this.runs = new PlainRuns(space, cells);
    }

    /** Walks through some cells, of which the first is the start. */
    public static Replay replay(CompiledSpace space, int[] cells) {
        Replayer replayer = new Replayer(space.fork(Memory.UNMETERED), cells);
        Reading last = replayer.walk();
        return last.index < cells.length - 1 ? replayer.explain(last) : replayer.sumUp(last);
    }

    /** Returns the flags at each cell of a legal route, as {@link CompiledSpace#flagsAlong} describes. */
    public static long[] flagsAlong(CompiledSpace space, int[] cells) {
        Replayer replayer = new Replayer(space, cells);
        Reading last = replayer.walk();
        checkArgument(last.index == cells.length - 1, "the route is illegal");
        long[] flags = new long[cells.length];
        replayer.retrace(last, (index, after) -> flags[index] = after, true);
        return flags;
    }

    /** Returns the cheapest reading of the whole route or, if there is none, one that gets farthest. */
    private Reading walk() {
        Reading reading = new Reading(0, space.start().flags(), 0, 0, PLAIN_RUN, null);
        while (reading.index < cells.length - 1) {
            extend(reading);
            Reading next = readings.poll();
            while (next != null && next.index == reading.index && next.flags == reading.flags) {
                next = readings.poll();
            }
            if (next == null) {
                return reading;
            }
            reading = next;
        }
        for (Reading other : readings) {
            reading = other.cost < reading.cost ? other : reading;
        }
        return reading;
    }

    private Replay sumUp(Reading last) {
        List<String> keys = new ArrayList<>();
        long[] unseen = {space.terrain().keyFlags()};
        retrace(
                last,
                (index, flags) -> {
                    long found = space.flagsOn(flags) & unseen[0];
                    if (found != 0) {
                        keys.addAll(space.terrain().keyNames(found));
                        unseen[0] ^= found;
                    }
                },
                false);
        State end = new State(cells[last.index], last.flags);
        return new Replay.Legal(last.cost, keys, last.moves, end, space.isGoal(end));
    }

    /** Tells the flags at each index in turn, or only at those where they may change. */
    private void retrace(Reading last, Visitor visitor, boolean tellsEveryIndex) {
        Deque<Reading> play = new ArrayDeque<>();
        for (Reading reading = last; reading != null; reading = reading.before) {
            play.push(reading);
        }
        int index = 0;
        long flags = space.start().flags();
        for (Reading reading : play) {
            for (index = reading.way == PLAIN_RUN && !tellsEveryIndex ? reading.index : index;
                    index < reading.index;
                    index++) {
                flags = reading.way == PLAIN_RUN ? flags : space.flagsAfter(cells[index], flags);
                visitor.visit(index, flags);
            }
            flags = reading.flags;
            visitor.visit(index++, flags);
        }
    }

    private void extend(Reading reading) {
        int steps = runs.stepsAfter(reading.index, space.flagsOn(reading.flags));
        if (steps > 0) {
            long cost = reading.cost + runs.cost();
            readings.add(
                    new Reading(reading.index + steps, reading.flags, cost, reading.moves + steps, PLAIN_RUN, reading));
            return;
        }
        tryMove(runs.headingAfter(reading.index), reading);
        if (hasOnlySteps) {
            return;
        }
        tryMove(Transition.JUMP, reading);
        tryMove(Transition.WAIT, reading);
        if (tryMove(Transition.HAND_OVER, reading)) {
            runs.avoid(cells[reading.index]);
        }
    }

    private boolean tryMove(int way, Reading from) {
        int listed = cellsListed(way, from);
        boolean isListed = listed > 0 && listed == move.entered().size();
        if (isListed) {

            readings.add(
                    new Reading(from.index + listed, move.flags(), from.cost + move.cost(), from.moves + 1, way, from));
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

    private Replay explain(Reading last) {
        int heading = runs.headingAfter(last.index);
        int listed = cellsListed(heading, last);
        State before = new State(cells[last.index], last.flags);
        long tick = space.outset().tick + last.moves + 1;
        IntList entered = move.entered();
        String reason = listed == 0
                ? Refusals.ofMove(space, before, cells[last.index + 1], heading, tick)
                : Refusals.ofStopping(space, entered.get(listed - 1), entered.get(listed));
        return new Replay.Illegal(last.index + 1 + listed, reason);
    }
}
