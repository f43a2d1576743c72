package dev.keymaze.lab.check;

import dev.keymaze.core.collect.IntList;
import java.util.BitSet;

/**
 * Spreads from the start without opening a small door, on a level where the walker {@linkplain Level#canTurnBack can
 * turn back}. A key found anywhere can then be carried everywhere, so each place is visited once.
 */
final class Flood {
    private final PlaceGraph graph;
    private final long smallDoors;

    /** Flags under which every move is listed that any play could make. */
    private final long everyLockOpen;

    private final BitSet met = new BitSet();
    private final BitSet entered = new BitSet();
    private final IntList pending;

    /** For each flag, places that were met but wait for it. */
    private final IntList[] waiting;

    private long held;
    private long shutDoors;

    /** The flags held and those picked up at the goal, which come too late to open anything. */
    private long seen;

    private boolean metExit;

    Flood(PlaceGraph graph, Level level) {
        this.graph = graph;
        this.smallDoors = level.smallDoors;
        this.everyLockOpen = level.helpful | smallDoors;
        this.pending = new IntList(graph.search);
        this.waiting = new IntList[graph.space.terrain().flags().size()];
        for (int bit = 0; bit < waiting.length; bit++) {
            waiting[bit] = new IntList(graph.search);
        }
    }

    /** Floods afresh with these small doors open. It stops early once it meets the goal and the wanted flags are {@link #seen}. */
    void run(long openDoors, long wanted) {
        met.clear();
        pending.clear();
        for (IntList places : waiting) {
            places.clear();
        }
        held = 0;
        shutDoors = 0;
        metExit = false;
        hold(graph.space.start().flags() | openDoors);
        // Standing on the start is not entering it: its other effects wait for the walker to come back.
        visit(graph.start());
        while (!pending.isEmpty() && !settled(wanted)) {
            tryToEnter(pending.removeLast());
        }
    }

    /** Returns whether the last flood met the goal. */
    boolean meetsGoal() {
        return metExit && (graph.space.goalFlags() & ~held) == 0;
    }

    /** Returns the flags that the last flood ended with. */
    long held() {
        return held;
    }

    /** Returns the small doors where the last flood lacked nothing but a small key. */
    long shutDoors() {
        return shutDoors;
    }

    /** Returns the flags that any flood so far turned on. */
    long seen() {
        return seen;
    }

    /** Returns the places that any flood so far entered. */
    BitSet entered() {
        return entered;
    }

    private boolean settled(long wanted) {
        return meetsGoal() && (wanted & ~seen) == 0;
    }

    private void tryToEnter(int place) {
        long missing = graph.needs(place) & ~held;
        long shut = graph.sets(place) & smallDoors & ~held;
        if (missing != 0) {
            waiting[Long.numberOfTrailingZeros(missing)].add(place);
        } else if (shut != 0) {
            shutDoors |= shut;
        } else {
            seen |= graph.sets(place);
            if (visit(place)) {
                hold(graph.sets(place));
            }
        }
    }

    /** Returns false if play ends here. Under a goal with keys it ends only when none is left to find. */
    private boolean visit(int place) {
        entered.set(place);
        metExit |= graph.isGoal(place, -1L);
        if (graph.isGoal(place, 0)) {
            return false;
        }
        int count = graph.list(place, everyLockOpen);
        for (int move = 0; move < count; move++) {
            if (!met.get(graph.target(move))) {
                met.set(graph.target(move));
                pending.add(graph.target(move));
            }
        }
        return true;
    }

    private void hold(long flags) {
        for (long gained = flags & ~held; gained != 0; gained &= gained - 1) {
            IntList released = waiting[Long.numberOfTrailingZeros(gained)];
            while (!released.isEmpty()) {
                pending.add(released.removeLast());
            }
        }
        held |= flags;
        seen |= flags;
    }
}
