package dev.keymaze.core;

/**
 * A solver's route breaks a rule or misses the goal. Callers of {@link Solver#solve} find this as the cause of a
 * {@link dev.keymaze.core.plugin.PluginException}, and so can tell a wrong answer from a crash.
 */
public final class IllegalRouteException extends IllegalStateException {
    IllegalRouteException(String message) {
        super(message);
    }
}
