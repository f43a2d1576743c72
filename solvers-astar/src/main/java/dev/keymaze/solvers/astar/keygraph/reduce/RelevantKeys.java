package dev.keymaze.solvers.astar.keygraph.reduce;

import dev.keymaze.graph.Bits;
import dev.keymaze.graph.Landmarks;
import dev.keymaze.graph.LegGraph;

/**
 * The keys and doors that the search has to think about, and their order.
 *
 * <p>Two reductions leave the set of legal plays as it is. A door is as good as open if every play that comes to it
 * already holds its key. A key that then opens nothing can be forgotten, unless the goal asks for it and nothing else
 * that the goal asks for comes after it.
 */
public final class RelevantKeys {
    /** The keys that matter. No other bit appears in any set here. */
    public final long all;

    /** The keys that every route picks up. */
    public final long required;

    /** Whether the route ends at {@link LegGraph#END}, and not at its last key. */
    public final boolean endsAtExit;

    /** For each key, the keys that every play picks up strictly before it. */
    public final long[] before = new long[Long.SIZE];

    /** For each terminal: the keys that it gives, that its door still takes, and that every play holds as it enters. */
    final long[] gives;

    final long[] doors;
    final long[] heldAt;

    /** The keys that lie in more than one place. */
    public final long repeated;

    /** @param asked the keys that the goal asks for */
    RelevantKeys(Landmarks landmarks, int terminals, long asked, boolean endsAtExit) {
        this.endsAtExit = endsAtExit;
        this.doors = new long[terminals];
        this.gives = new long[terminals];
        this.heldAt = new long[terminals];
        long opening = 0;
        for (int node = 0; node < terminals; node++) {
            doors[node] = landmarks.reaches(node) ? landmarks.needs(node) & ~landmarks.onArrival(node) : 0;
            opening |= doors[node];
        }
        long onTheWay = endsAtExit ? landmarks.onEntry(LegGraph.END) : 0;
        for (int key : Bits.indices(asked)) {
            onTheWay |= landmarks.before(key);
        }
        this.all = opening | (asked & ~onTheWay);
        this.required = (asked | onTheWay) & all;
        long seen = 0;
        long twice = 0;
        for (int node = 0; node < terminals; node++) {
            if (landmarks.reaches(node)) {
                heldAt[node] = landmarks.onEntry(node) & all;
                gives[node] = landmarks.gives(node) & all & ~heldAt[node];
                twice |= seen & gives[node];
                seen |= gives[node];
            }
        }
        this.repeated = twice;
        for (int key : Bits.indices(all)) {
            before[key] = landmarks.before(key) & all;
        }
    }

    /** Returns the number of nodes up to the last that gives a key, or else up to the end. */
    int stops() {
        int stops = gives.length;
        while (stops > LegGraph.END + 1 && gives[stops - 1] == 0) {
            stops--;
        }
        return stops;
    }

    /** Returns these keys and all that come before them. */
    public long withPredecessors(long keys) {
        return keys | Bits.union(before, keys);
    }

    /** Returns these keys and all that come after them. */
    public long withSuccessors(long keys) {
        return keys | Bits.meeting(before, all, keys);
    }

    /** Returns those of the keys that none of the others must come before. */
    public long firstOf(long keys) {
        return keys & ~Bits.meeting(before, keys, keys);
    }

    /** Returns those of the keys that none of the others must come after. */
    public long lastOf(long keys) {
        return keys & ~Bits.union(before, keys);
    }
}
