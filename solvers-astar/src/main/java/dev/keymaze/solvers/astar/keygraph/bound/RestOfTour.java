package dev.keymaze.solvers.astar.keygraph.bound;

import dev.keymaze.graph.Digraph;

/**
 * The {@link TourBound} for one set of missing keys. The walker must reach a key that can come next, and go on from there.
 *
 * @param firsts the missing keys that come after none of the others
 * @param size the number of missing keys
 * @param distances for each of the firsts or, if no key is missing, for the end: the distance from each node
 * @param onward for each of the same, the bound from there on
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
public record RestOfTour(long firsts, int size, long[][] distances, long[] onward, long[] multipliers) {
    /** The bound where no tour exists, which is {@link Digraph#FAR} from every node. */
    public static final RestOfTour IMPOSSIBLE = new RestOfTour(0, 1, new long[0][], new long[0], new long[0]);

    /** Returns the bound from a node, which is {@link Digraph#FAR} if there is no way. */
    public long from(int node) {
        long least = size == 0 && distances.length == 0 ? 0 : Digraph.FAR;
        for (int i = 0; i < distances.length; i++) {
            least = Math.min(least, distances[i][node] + onward[i]);
        }
        return least;
    }

    /** Returns the bound from picking up one of the {@link #firsts}; or from the end, if there are none. */
    public long after(int key) {
        return firsts == 0 ? 0 : onward[Long.bitCount(firsts & ((1L << key) - 1))];
    }
}
