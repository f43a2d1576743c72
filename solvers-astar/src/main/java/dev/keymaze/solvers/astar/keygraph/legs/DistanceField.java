package dev.keymaze.solvers.astar.keygraph.legs;

import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Digraph;

/**
 * The cheapest ways to one target from every stop, with every door open but those of the banned keys.
 *
 * @param costs for each stop or, if no key is banned, for every node; {@link Digraph#FAR} where there is no way
 * @param traits three sets for each stop: the doors, the keys passed and the junctions of its way, as a {@link Leg} has them
 * @param doors the doors of all those ways
 * @param banned the keys whose doors were shut
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared, and read in the hottest loops.
record DistanceField(long[] costs, long[] traits, long doors, long banned) {
    static final int TRAITS_OF_A_STOP = 3;

    /** Returns whether it holds under these bans too: they include its own, and shut none of its ways. */
    boolean holdsBanning(long keys) {
        return Bits.within(banned, keys) && (doors & keys) == 0;
    }

    long doorsFrom(int stop) {
        return traits[TRAITS_OF_A_STOP * stop];
    }

    /** Returns the leg from a stop, given the one place where the target lies. */
    Leg leg(int from, int target, int stop) {
        int at = TRAITS_OF_A_STOP * from;
        return new Leg(from, target, stop, costs[from], traits[at], traits[at + 1], traits[at + 2], null);
    }
}
