package dev.keymaze.solvers.astar.keygraph;

/**
 * A part of the routes: those that pick up every required key and no banned one. It is searched with the other keys
 * lent for free, which can only make routes cheaper.
 *
 * @param required includes all that come before its keys
 * @param banned includes all that come after its keys
 */
record Choice(long required, long banned) {
    Choice requiring(long more, Keys keys) {
        return new Choice(required | keys.withPredecessors(more), banned);
    }

    Choice banning(int key, Keys keys) {
        long ruledOut = 1L << key;
        for (int later : Bits.indices(keys.all)) {
            ruledOut |= Bits.has(keys.before[later], key) ? 1L << later : 0;
        }
        return new Choice(required, banned | ruledOut);
    }

    long lent(Keys keys) {
        return keys.all & ~required & ~banned;
    }
}
