package dev.keymaze.solvers.astar.keygraph;

/**
 * The keys and doors that the search has to think about, and their order.
 *
 * <p>Two reductions leave the set of legal plays as it is. A door is as good as open if every play that comes to it
 * already holds its key. A key that then opens nothing can be forgotten, unless the goal asks for it and nothing else
 * that the goal asks for comes after it.
 */
final class Keys {
    /** The keys that matter. No other bit appears in any set here. */
    final long all;

    /** The keys that every route picks up. */
    final long required;

    /** Whether the route ends at {@link Graph#END}, and not at its last key. */
    final boolean endsAtExit;

    /** For each key, the keys that every play picks up strictly before it. */
    final long[] before = new long[Long.SIZE];

    /** For each marked node: the keys that it takes, that it gives, and that every play holds as it enters. */
    final long[] needs;

    final long[] gives;
    final long[] heldAt;

    /** The keys that lie in more than one place. */
    final long repeated;

    Keys(Landmarks landmarks, long goalKeys, boolean endsAtExit) {
        int marked = landmarks.needs.length;
        this.endsAtExit = endsAtExit;
        this.needs = new long[marked];
        this.gives = new long[marked];
        this.heldAt = new long[marked];
        long opening = 0;
        for (int node = 0; node < marked; node++) {
            if (landmarks.reaches(node)) {
                needs[node] = landmarks.needs[node] & ~landmarks.onArrival(node);
                opening |= needs[node];
            }
        }
        long onTheWay = Bits.union(landmarks.before, goalKeys) | (endsAtExit ? landmarks.onEntry(Graph.END) : 0);
        this.all = opening | (goalKeys & ~onTheWay);
        this.required = (goalKeys | onTheWay) & all;
        long seen = 0;
        long twice = 0;
        for (int node = 0; node < marked; node++) {
            if (landmarks.reaches(node)) {
                heldAt[node] = landmarks.onEntry(node) & all;
                gives[node] = landmarks.gives[node] & all & ~heldAt[node];
                twice |= seen & gives[node];
                seen |= gives[node];
            }
        }
        this.repeated = twice;
        for (int key : Bits.indices(all)) {
            before[key] = landmarks.before[key] & all;
        }
    }

    /** Returns these keys and all that come before them. */
    long withPredecessors(long keys) {
        return keys | Bits.union(before, keys);
    }

    /** Returns these keys and all that come after them. */
    long withSuccessors(long keys) {
        long closed = keys;
        for (long rest = all; rest != 0; rest &= rest - 1) {
            closed |= (before[Bits.first(rest)] & keys) == 0 ? 0 : Long.lowestOneBit(rest);
        }
        return closed;
    }

    /** Returns those of the keys that none of the others must come before. */
    long firstOf(long keys) {
        long first = 0;
        for (long rest = keys; rest != 0; rest &= rest - 1) {
            first |= (before[Bits.first(rest)] & keys) == 0 ? Long.lowestOneBit(rest) : 0;
        }
        return first;
    }

    /** Returns those of the keys that none of the others must come after. */
    long lastOf(long keys) {
        return keys & ~Bits.union(before, keys);
    }
}
