package dev.keymaze.lab.check;

import dev.keymaze.core.collect.IntList;
import dev.keymaze.core.collect.StateTable;

/**
 * Tries each set of small doors that play can open, on a level where the walker {@linkplain Level#canTurnBack can turn
 * back}. It can then still fetch all that it passed by, so what a play can yet attain depends on that set alone, and
 * one {@link Flood} finds it. A level with no small door has just the empty set.
 */
final class DoorSets {
    private final PlaceGraph graph;
    private final Level level;
    private final Flood flood;
    private final StateTable sets;
    private final IntList pending;

    DoorSets(PlaceGraph graph, Level level) {
        this.graph = graph;
        this.level = level;
        this.flood = new Flood(graph, level);
        this.sets = new StateTable(graph.search);
        this.pending = new IntList(graph.search);
        offer(0);
    }

    Reach reach(long wanted) {
        boolean meetsGoal = false;
        while (!pending.isEmpty() && !(meetsGoal && (wanted & ~flood.seen()) == 0)) {
            floodNext(wanted);
            meetsGoal |= flood.meetsGoal();
            openAnother();
        }
        return new Reach(meetsGoal, flood.seen(), flood.entered());
    }

    /**
     * Returns whether some play gets stuck. One that does can go on opening doors until it can open no more, so only
     * such sets need a look. Opening a door never shuts the way to the goal, so no set after a winning one is stuck.
     */
    boolean anyStuck() {
        while (!pending.isEmpty()) {
            floodNext(0);
            if (!flood.meetsGoal() && !openAnother()) {
                return true;
            }
        }
        return false;
    }

    private void floodNext(long wanted) {
        long openDoors = sets.flags(pending.removeLast());
        if (openDoors != 0) {
            graph.search.countExpanded(graph.space.start().cell(), openDoors);
        }
        flood.run(openDoors, wanted);
    }

    /** Offers the sets that follow the one just flooded, and returns whether there are any. */
    private boolean openAnother() {
        long open = flood.held() & level.smallDoors;
        int keysTaken = Long.bitCount(flood.held() & level.smallKeys);
        if (flood.shutDoors() == 0 || keysTaken == Long.bitCount(open)) {
            return false;
        }
        if (keysTaken >= Long.bitCount(level.smallDoors)) {
            offer(level.smallDoors); // With a key for every door, the order makes no difference.
        } else {
            for (long rest = flood.shutDoors(); rest != 0; rest &= rest - 1) {
                offer(open | Long.lowestOneBit(rest));
            }
        }
        return true;
    }

    private void offer(long openDoors) {
        int next = sets.size();
        if (sets.intern(0, openDoors) == next) {
            pending.add(next);
        }
    }
}
