package dev.keymaze.solvers.astar.keygraph;

/**
 * A part of the routes: those that pick up every required key and no banned one. It is searched with the other keys
 * lent for free, which can only make routes cheaper.
 *
 * @param required includes all that come before its keys
 * @param banned includes all that come after its keys
 */
record Choice(long required, long banned) {
    Choice requiring(int key, Keys keys) {
        return new Choice(required | keys.withPredecessors(1L << key), banned);
    }

    Choice banning(int key, Keys keys) {
        return new Choice(required, banned | keys.withSuccessors(1L << key));
    }

    long lent(Keys keys) {
        return keys.all & ~required & ~banned;
    }
}
