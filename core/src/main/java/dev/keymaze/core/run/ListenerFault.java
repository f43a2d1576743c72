package dev.keymaze.core.run;

import java.util.Objects;

/** Carries what a caller's listener throws out past the solver, which would otherwise be blamed for it. */
public final class ListenerFault extends RuntimeException {
    private ListenerFault(Throwable fault) {
        super(null, fault, false, false);
    }

    /** Makes some calls to a listener. */
    public static void guard(Runnable calls) {
        try {
            calls.run();
        } catch (RuntimeException | AssertionError | LinkageError e) {
            throw new ListenerFault(e);
        }
    }

    /** Throws what the listener threw if that is an error, and otherwise returns it to be thrown. */
    public RuntimeException unwrap() {
        if (getCause() instanceof Error error) {
            throw error;
        }
        return (RuntimeException) Objects.requireNonNull(getCause());
    }
}
