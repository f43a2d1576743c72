package dev.keymaze.solvers.astar.keygraph.legs;

import dev.keymaze.core.Budget;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * How far each stop is from each target with every door open but those of the banned keys: a lower bound on any leg.
 * Each target is worked out when first asked for.
 */
public final class OpenDoorDistances {
    final DistanceFieldFinder finder;

    private final KeyGraph map;
    private final Budget budget;
    private final IntFunction<DistanceField> source;
    private final @Nullable DistanceField[] fields = new DistanceField[KeyGraph.TARGETS];

    /** Creates the distances with no key banned. */
    public OpenDoorDistances(KeyGraph map, Budget budget) {
        this.finder = new DistanceFieldFinder(map, budget);
        this.map = map;
        this.budget = budget;
        this.source = target -> finder.find(target, 0, budget);
    }

    OpenDoorDistances(OpenDoorDistances unbanned, IntFunction<DistanceField> source) {
        this.finder = unbanned.finder;
        this.map = unbanned.map;
        this.budget = unbanned.budget;
        this.source = source;
    }

    public DistanceField to(int target) {
        DistanceField field = fields[target];
        if (field == null) {
            field = source.apply(target);
            fields[target] = field;
        }
        return field;
    }

    /** Returns the cheapest leg to a target, if that lies in one place and a walker holds the keys for the way with the doors open. */
    public @Nullable Leg directLeg(int from, int target, long held) {
        DistanceField field = to(target);
        int[] stops = map.stopsOf(target);
        return stops.length == 1 && field.costs()[from] != Digraph.FAR && Bits.within(field.doorsFrom(from), held)
                ? field.leg(from, stops[0])
                : null;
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
