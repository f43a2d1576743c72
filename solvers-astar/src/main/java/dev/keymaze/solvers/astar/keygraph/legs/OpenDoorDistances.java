package dev.keymaze.solvers.astar.keygraph.legs;

import dev.keymaze.core.Budget;
import dev.keymaze.core.analysis.Bits;
import dev.keymaze.core.analysis.Digraph;
import dev.keymaze.core.collect.Memory;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import org.jspecify.annotations.Nullable;

/**
 * How far each stop is from each target with every door open but those of the banned keys: a lower bound on any leg.
 * Each target is worked out when first asked for.
 */
public final class OpenDoorDistances {
    private final KeyGraph map;
    private final DistanceFieldFinder finder;
    private final Budget budget;
    private final Memory memory;
    private final long banned;
    private final @Nullable OpenDoorDistances unbanned;
    private final @Nullable DistanceField[] fields = new DistanceField[KeyGraph.TARGETS];

    public OpenDoorDistances(KeyGraph map, Budget budget) {
        this(map, new DistanceFieldFinder(map, budget), budget, budget, 0, null);
    }

    private OpenDoorDistances(
            KeyGraph map,
            DistanceFieldFinder finder,
            Budget budget,
            Memory memory,
            long banned,
            @Nullable OpenDoorDistances unbanned) {
        this.map = map;
        this.finder = finder;
        this.budget = budget;
        this.memory = memory;
        this.banned = banned;
        this.unbanned = unbanned;
    }

    public OpenDoorDistances banning(long keys, Memory owner) {
        return keys == 0 ? this : new OpenDoorDistances(map, finder, budget, owner, keys, this);
    }

    public DistanceField to(int target) {
        DistanceField field = fields[target];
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
    public long between(int key, int target) {
        long[] costs = to(target).costs();
        long least = Digraph.FAR;
        for (int stop : map.stopsOf(key)) {
            least = Math.min(least, costs[stop]);
        }
        budget.work(map.stopsOf(key).length / 16);
        return least;
    }

    /** Returns whether one of these keys can no longer be reached from a stop, as past a one-way. */
    public boolean strands(int stop, long keys) {
        for (long rest = map.hasOneWays ? keys : 0; rest != 0; rest &= rest - 1) {
            if (to(Bits.first(rest)).costs()[stop] == Digraph.FAR) {
                return true;
            }
        }
        return false;
    }
}
