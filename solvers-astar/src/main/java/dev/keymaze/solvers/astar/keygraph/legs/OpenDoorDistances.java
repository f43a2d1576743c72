package dev.keymaze.solvers.astar.keygraph.legs;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * How far each stop is from each target with every door open but those of some banned keys. No real leg costs less. The
 * distances to a target are worked out when they are first asked for.
 */
public final class OpenDoorDistances {
    private final KeyGraph map;
    private final DistanceFieldFinder finder;
    private final IntFunction<DistanceField> source;
    private final @Nullable DistanceField[] fields = new DistanceField[KeyGraph.TARGETS];

    /** Creates the distances with no key banned. */
    public OpenDoorDistances(KeyGraph map, Memory memory) {
        this.map = map;
        this.finder = new DistanceFieldFinder(map, memory);
        this.source = target -> finder.find(target, 0, memory);
    }

    private OpenDoorDistances(OpenDoorDistances unbanned, IntFunction<DistanceField> source) {
        this.map = unbanned.map;
        this.finder = unbanned.finder;
        this.source = source;
    }

    /** Returns a function from banned keys to distances. Its results share each field that their bans do not change. */
    public LongFunction<OpenDoorDistances> underBans(Memory memory) {
        Map<Integer, Deque<DistanceField>> found = new HashMap<>();
        return banned -> banned == 0
                ? this
                : new OpenDoorDistances(this, target -> {
                    Deque<DistanceField> known =
                            found.computeIfAbsent(target, t -> new ArrayDeque<>(List.of(field(t))));
                    for (DistanceField field : known) {
                        if (field.holdsBanning(banned)) {
                            return field;
                        }
                    }
                    known.addFirst(finder.find(target, banned, memory));
                    return known.getFirst();
                });
    }

    private DistanceField field(int target) {
        DistanceField field = fields[target];
        if (field == null) {
            field = source.apply(target);
            fields[target] = field;
        }
        return field;
    }

    /** Returns the distance to a target from each stop or, if no key is banned, from every node. */
    public long[] to(int target) {
        return field(target).costs();
    }

    public Target target(int target) {
        return new Target(map.stopsOf(target), to(target));
    }

    /** Returns the least distance from any place where a key lies to a target. */
    public long between(int key, int target) {
        return new Target(map.stopsOf(key), new long[0]).distanceTo(target(target));
    }

    /** Returns the cheapest leg to a target, if that lies in one place and the walker can open the doors of the shortest way. */
    public @Nullable Leg directLeg(int from, int target, long held) {
        DistanceField field = field(target);
        int[] stops = map.stopsOf(target);
        return stops.length == 1 && field.costs()[from] != Digraph.FAR && Bits.within(field.doorsFrom(from), held)
                ? field.leg(from, target, stops[0])
                : null;
    }

    /** Returns whether one of these keys can no longer be reached from a stop, as happens past a one-way. */
    public boolean strands(int stop, long keys) {
        for (long rest = map.hasOneWays ? keys : 0; rest != 0; rest &= rest - 1) {
            if (to(Bits.first(rest))[stop] == Digraph.FAR) {
                return true;
            }
        }
        return false;
    }
}
