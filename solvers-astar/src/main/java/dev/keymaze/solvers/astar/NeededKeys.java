package dev.keymaze.solvers.astar;

import dev.keymaze.core.Jumps;
import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Terrain;
import dev.keymaze.core.cell.Direction;
import dev.keymaze.core.collect.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalLong;

/**
 * Finds keys that every route picks up, by flooding an easier maze: one where the walker can be in all reached cells
 * at once, can stop on ice, and is held up only by walls, one-ways and doors that need a stable flag. Every real route
 * is a route there too. So if the flood fails when a key is withheld, no real route does without that key.
 */
final class NeededKeys {
    private static final Direction[] DIRECTIONS = Direction.values();

    private final Search search;
    private final StateSpace space;
    private final Terrain terrain;
    private final long stable;

    private final long[] seen;
    private final BitSet channelsTaken = new BitSet();
    private final IntList toEnter;

    /** For each flag, the doors that wait for it. */
    private final IntList[] waiting = new IntList[Long.SIZE];

    private long held;
    private long awaited;
    private long used;
    private boolean atExit;

    private NeededKeys(Search search) {
        this.search = search;
        this.space = search.space();
        this.terrain = space.terrain();
        this.stable = ~space.facts().unstableFlags();
        this.seen = search.longs(space.grid().size() / Long.SIZE + 1);
        this.toEnter = new IntList(search);
        for (int flag = 0; flag < waiting.length; flag++) {
            waiting[flag] = new IntList(search);
        }
    }

    /** Returns stable flags that are on at the end of every route, or nothing if there is provably no route. */
    static OptionalLong of(Search search) {
        return search.space().terrain().flags().isEmpty() ? OptionalLong.of(0) : new NeededKeys(search).find();
    }

    private OptionalLong find() {
        if (!reachesGoalWithout(0)) {
            return OptionalLong.empty();
        }
        long needed = space.goalFlags() & stable;
        long suspects = used & ~needed;
        while (suspects != 0) {
            long key = Long.lowestOneBit(suspects);
            suspects ^= key;
            if (reachesGoalWithout(key)) {
                // A flood that got through clears every key that it did not use.
                suspects &= used;
            } else {
                needed |= key;
            }
        }
        return OptionalLong.of(needed);
    }

    private boolean reachesGoalWithout(long withheld) {
        reset();
        // The start is not marked as seen: coming back to it may set more flags than beginning there did.
        leave(space.start().cell());
        long goalFlags = space.goalFlags() & stable;
        while (!atExit || (held & goalFlags) != goalFlags) {
            if (!toEnter.isEmpty()) {
                enter(toEnter.removeLast(), withheld);
            } else if (!useKey()) {
                return false;
            }
        }
        return true;
    }

    private void reset() {
        search.work(seen.length);
        Arrays.fill(seen, 0);
        channelsTaken.clear();
        toEnter.clear();
        for (IntList doors : waiting) {
            doors.clear();
        }
        held = space.start().flags();
        awaited = 0;
        used = 0;
        atExit = !space.goal().needsExit();
    }

    /** Doors stay shut until the flood is stuck, so that it uses few keys. Returns whether any could be opened. */
    private boolean useKey() {
        long key = Long.lowestOneBit(held & awaited & ~used);
        if (key == 0) {
            return false;
        }
        used |= key;
        IntList doors = waiting[Long.numberOfTrailingZeros(key)];
        while (!doors.isEmpty()) {
            toEnter.add(doors.removeLast());
        }
        return true;
    }

    private void enter(int cell, long withheld) {
        search.work(1);
        if (terrain.trait(cell) == Terrain.SPECIAL) {
            long lock = Long.lowestOneBit(
                    terrain.needs(cell) & stable & ~used & ~space.start().flags());
            if (lock != 0) {
                awaited |= lock;
                waiting[Long.numberOfTrailingZeros(lock)].add(cell);
                return;
            }
            held |= terrain.sets(cell) & ~withheld;
        }
        leave(cell);
    }

    private void leave(int cell) {
        atExit = atExit || space.isExit(cell);
        boolean special = terrain.trait(cell) != Terrain.PLAIN;
        for (Direction direction : DIRECTIONS) {
            if (!special || terrain.letsOut(cell, direction)) {
                reach(cell + space.grid().offset(direction));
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
