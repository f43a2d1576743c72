package dev.keymaze.solvers.astar;

import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import java.util.OptionalLong;

/**
 * Finds keys that every route picks up: those that the goal asks for, and those without which even a
 * {@link RelaxedFlood} misses the goal. A state that lacks one has not picked it up yet, so it must still go there.
 */
final class NeededKeys {
    private NeededKeys() {}

    /** Returns stable flags that are on at the end of every route, or nothing if there is provably no route. */
    static OptionalLong of(Search search) {
        StateSpace space = search.space();
        if (space.terrain().flags().isEmpty()) {
            return OptionalLong.of(0);
        }
        long needed = space.goalFlags() & ~space.facts().unstableFlags();
        long suspects = ~needed;
        RelaxedFlood flood = new RelaxedFlood(search);
        RelaxedFlood trial = new RelaxedFlood(search);
        while (!flood.spread()) {
            long key = Long.lowestOneBit(flood.usableKeys());
            if (key == 0) {
                return OptionalLong.empty();
            }
            if ((suspects & key) != 0) {
                // Up to its first use, a flood without this key is the same flood.
                trial.copy(flood);
                if (reachesGoalWithout(key, trial)) {
                    suspects &= trial.usedKeys();
                } else {
                    needed |= key;
                }
            }
            flood.use(key);
        }
        return OptionalLong.of(needed);
    }

    private static boolean reachesGoalWithout(long withheld, RelaxedFlood flood) {
        while (!flood.spread()) {
            long key = Long.lowestOneBit(flood.usableKeys() & ~withheld);
            if (key == 0) {
                return false;
            }
            flood.use(key);
        }
        return true;
    }
}
