package dev.keymaze.solvers.astar.keygraph.legs;

import dev.keymaze.core.collect.Memory;
import dev.keymaze.graph.Bits;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import org.jspecify.annotations.Nullable;

/** The distance fields that were found under bans. One holds under more bans too, if none of its ways has a banned door. */
public final class BannedFields {
    private record Entry(
            long banned, DistanceField field, @Nullable Entry earlier) {}

    private final OpenDoorDistances unbanned;
    private final Memory memory;
    private final @Nullable Entry[] latest = new Entry[KeyGraph.TARGETS];

    public BannedFields(OpenDoorDistances unbanned, Memory memory) {
        this.unbanned = unbanned;
        this.memory = memory;
    }

    /** Returns the distances with the doors of some keys shut. */
    public OpenDoorDistances banning(long keys) {
        return keys == 0 ? unbanned : new OpenDoorDistances(unbanned, target -> find(target, keys));
    }

    private DistanceField find(int target, long banned) {
        if (latest[target] == null) {
            latest[target] = new Entry(0, unbanned.to(target), null);
        }
        for (Entry entry = latest[target]; entry != null; entry = entry.earlier) {
            if (Bits.within(entry.banned, banned) && (entry.field.doors() & banned) == 0) {
                return entry.field;
            }
        }
        DistanceField field = unbanned.finder.find(target, banned, memory);
        latest[target] = new Entry(banned, field, latest[target]);
        return field;
    }
}
