package dev.keymaze.solvers.astar;

import dev.keymaze.core.Jumps;
import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.collect.IntList;
import java.util.BitSet;

/**
 * A flood through an easier maze: the walker is in all reached cells at once, can stop on ice, and is held up only by
 * walls, one-ways and doors that need a stable flag. Every real route is a route here too. A door stays shut, even with
 * its key in hand, until the caller says to {@link #use} that key.
 */
final class RelaxedFlood {
    private static final Direction[] DIRECTIONS = Direction.values();

    private final Search search;
    private final StateSpace space;
    private final Terrain terrain;
    private final long stable;
    private final int[] offsets = new int[DIRECTIONS.length];

    private final long[] seen;
    private final BitSet channelsTaken = new BitSet();
    private final IntList toEnter;

    /** For each flag, the doors that wait for it. */
    private final IntList[] waiting;

    private long held;
    private long awaited;
    private long used;
    private boolean atExit;

    RelaxedFlood(Search search) {
        this.search = search;
        this.space = search.space();
        this.terrain = space.terrain();
        this.stable = ~space.facts().unstableFlags();
        this.seen = search.longs(space.grid().size() / Long.SIZE + 1);
        this.toEnter = new IntList(search);
        this.waiting = new IntList[terrain.flags().size()];
        for (int flag = 0; flag < waiting.length; flag++) {
            waiting[flag] = new IntList(search);
        }
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = space.grid().offset(DIRECTIONS[i]);
        }
        held = space.start().flags();
        used = held;
        atExit = !space.goal().needsExit();
        // The start is not marked as seen: coming back to it may set more flags than beginning there did.
        leave(space.start().cell());
    }

    /** Takes up from where another flood is stuck. */
    void copy(RelaxedFlood stuck) {
        search.work(seen.length);
        System.arraycopy(stuck.seen, 0, seen, 0, seen.length);
        channelsTaken.clear();
        channelsTaken.or(stuck.channelsTaken);
        toEnter.clear();
        for (int flag = 0; flag < waiting.length; flag++) {
            waiting[flag].clear();
            append(stuck.waiting[flag], waiting[flag]);
        }
        held = stuck.held;
        awaited = stuck.awaited;
        used = stuck.used;
        atExit = stuck.atExit;
    }

    /** Spreads until it meets the goal, and returns true, or is stuck. */
    boolean spread() {
        long goalFlags = space.goalFlags() & stable;
        while (!atExit || (held & goalFlags) != goalFlags) {
            if (toEnter.isEmpty()) {
                return false;
            }
            enter(toEnter.removeLast());
        }
        return true;
    }

    /** Returns the keys in hand that a shut door waits for. */
    long usableKeys() {
        return held & awaited & ~used;
    }

    long usedKeys() {
        return used;
    }

    /** Opens the doors of one key, from now on. */
    void use(long key) {
        used |= key;
        append(waiting[Long.numberOfTrailingZeros(key)], toEnter);
    }

    private void append(IntList from, IntList to) {
        search.work(from.size());
        for (int i = 0; i < from.size(); i++) {
            to.add(from.get(i));
        }
    }

    private void enter(int cell) {
        search.work(1);
        if (terrain.trait(cell) == Terrain.SPECIAL) {
            long lock = Long.lowestOneBit(terrain.needs(cell) & stable & ~used);
            if (lock != 0) {
                awaited |= lock;
                waiting[Long.numberOfTrailingZeros(lock)].add(cell);
                return;
            }
            held |= terrain.sets(cell);
        }
        leave(cell);
    }

    private void leave(int cell) {
        atExit = atExit || space.isExit(cell);
        boolean special = terrain.trait(cell) != Terrain.PLAIN;
        for (int i = 0; i < DIRECTIONS.length; i++) {
            if (!special || terrain.letsOut(cell, DIRECTIONS[i])) {
                reach(cell + offsets[i]);
            }
        }
        if (special) {
            takeJumps(cell);
        }
    }

    private void takeJumps(int cell) {
        Jumps jumps = terrain.jumps();
        for (int jump = jumps.firstFrom(cell); jumps.leaves(jump, cell); jump++) {
            int channel = jumps.channel(jump);
            if (!channelsTaken.get(channel)) {
                channelsTaken.set(channel);
                for (int i = 0; i < jumps.landingCount(channel); i++) {
                    reach(jumps.landing(channel, i));
                }
            }
        }
    }

    private void reach(int cell) {
        if (terrain.trait(cell) != Terrain.BLOCKED && (seen[cell / Long.SIZE] & 1L << cell) == 0) {
            seen[cell / Long.SIZE] |= 1L << cell;
            toEnter.add(cell);
        }
    }
}
