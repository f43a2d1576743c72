package dev.keymaze.solvers.astar.keygraph.bound;

import dev.keymaze.solvers.astar.keygraph.legs.OpenDoorDistances;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.function.IntFunction;

/**
 * What a tour must visit. Stops are numbered below 64, and no real leg undercuts a distance given here.
 *
 * @param all a bit for each stop
 * @param before for each stop, those that come before it and all that come before those
 * @param start the node where the tour begins
 * @param nodesOf the nodes where a stop lies
 * @param distancesTo the distance from each node to a stop, or to {@link KeyGraph#END}
 * @param endsAtExit whether the route goes on to an exit after its last stop
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
public record TourStops(
        long all,
        long[] before,
        int start,
        IntFunction<int[]> nodesOf,
        IntFunction<long[]> distancesTo,
        boolean endsAtExit) {
    /** Returns the stops of a tour of some keys. */
    public static TourStops ofKeys(
            long keys, int start, boolean endsAtExit, KeyGraph map, OpenDoorDistances distances) {
        return new TourStops(
                keys,
                map.keys.before,
                start,
                map::stopsOf,
                target -> distances.to(target).costs(),
                endsAtExit);
    }
}
