package dev.keymaze.solvers.astar.keygraph.bound;

import dev.keymaze.graph.Digraph;

/**
 * The {@link TourBound} for one set of missing keys. The walker must reach a key that can come next, and go on from
 * there.
 */
public final class RestOfTour {
    /** The bound where no tour exists, which is {@link Digraph#FAR} from every node. */
    public static final RestOfTour IMPOSSIBLE = new RestOfTour(0, 1, new long[0][], new long[0], new long[0]);

    /** The missing keys that come after none of the others. */
    public final long firsts;

    private final int size;

    final long[] multipliers;

    // For each of the firsts or, if no key is missing, for the end: the distance from each node, and the bound from
    // there on.
    private final long[][] distances;
    private final long[] after;

    RestOfTour(long firsts, int size, long[][] distances, long[] after, long[] multipliers) {
        this.firsts = firsts;
        this.size = size;
        this.distances = distances;
        this.after = after;
        this.multipliers = multipliers;
    }

    /** Returns the bound from a node, which is {@link Digraph#FAR} if there is no way. */
    public long from(int node) {
        long least = size == 0 && distances.length == 0 ? 0 : Digraph.FAR;
        for (int i = 0; i < distances.length; i++) {
            least = Math.min(least, distances[i][node] + after[i]);
        }
        return least;
    }

    /** Returns the bound from picking up one of the {@link #firsts}; or from the end, if there are none. */
    public long after(int key) {
        return firsts == 0 ? 0 : after[Long.bitCount(firsts & ((1L << key) - 1))];
    }
}
