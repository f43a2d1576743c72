package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.collect.Memory;
import org.jspecify.annotations.Nullable;

/**
 * How far each stop is from each target with every door open but those of the banned keys: a lower bound on any leg.
 * Each target is worked out when first asked for.
 */
final class Distances {
    private final KeyGraph map;
    private final FieldFinder finder;
    private final Effort effort;
    private final Memory memory;
    private final long banned;
    private final @Nullable Distances unbanned;
    private final @Nullable Field[] fields = new Field[KeyGraph.TARGETS];

    Distances(KeyGraph map, Effort effort) {
        this(map, new FieldFinder(map, effort), effort, effort, 0, null);
    }

    private Distances(
            KeyGraph map, FieldFinder finder, Effort effort, Memory memory, long banned, @Nullable Distances unbanned) {
        this.map = map;
        this.finder = finder;
        this.effort = effort;
        this.memory = memory;
        this.banned = banned;
        this.unbanned = unbanned;
    }

    Distances banning(long keys, Memory lender) {
        return keys == 0 ? this : new Distances(map, finder, effort, lender, keys, this);
    }

    Field to(int target) {
        Field field = fields[target];
        if (field == null) {
            field = unbanned == null ? null : unbanned.to(target);
            if (field == null || (field.doors() & banned) != 0) {
                field = finder.find(target, banned, memory);
            }
            fields[target] = field;
        }
        return field;
    }

    /** Returns the least distance from any place where a key lies to a target. */
    long between(int key, int target) {
        long[] costs = to(target).costs();
        long least = Graph.FAR;
        for (int stop : map.stopsOf(key)) {
            least = Math.min(least, costs[stop]);
        }
        effort.work(map.stopsOf(key).length / 16);
        return least;
    }

    /** Returns whether one of these keys can no longer be reached from a stop, as past a one-way. */
    boolean strands(int stop, long keys) {
        for (long rest = map.hasOneWays ? keys : 0; rest != 0; rest &= rest - 1) {
            if (to(Bits.first(rest)).costs()[stop] == Graph.FAR) {
                return true;
            }
        }
        return false;
    }
}
