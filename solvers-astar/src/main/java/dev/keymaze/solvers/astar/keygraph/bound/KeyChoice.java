package dev.keymaze.solvers.astar.keygraph.bound;

import dev.keymaze.solvers.astar.keygraph.reduce.RelevantKeys;

/**
 * A part of the routes: those that pick up every required key and no banned one. It is searched with the other keys
 * lent for free, which can only make routes cheaper.
 *
 * @param required includes all that come before its keys
 * @param banned includes all that come after its keys
 */
public record KeyChoice(long required, long banned) {
    public KeyChoice requiring(int key, RelevantKeys keys) {
        return new KeyChoice(required | keys.withPredecessors(1L << key), banned);
    }

    public KeyChoice banning(int key, RelevantKeys keys) {
        return new KeyChoice(required, banned | keys.withSuccessors(1L << key));
    }

    public long lent(RelevantKeys keys) {
        return keys.all & ~required & ~banned;
    }
}
