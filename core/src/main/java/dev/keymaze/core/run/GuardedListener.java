package dev.keymaze.core.run;

import dev.keymaze.core.Position;
import dev.keymaze.core.SearchListener;
import java.util.OptionalLong;

/** Carries what a caller's listener throws out past the solver, which would otherwise be blamed for it. */
public final class GuardedListener implements SearchListener {
    private final SearchListener listener;

    /** What the listener threw, on its way out. */
    public static final class Thrown extends RuntimeException {
        private final Throwable fault;

        private Thrown(Throwable fault) {
            super(null, fault, false, false);
            this.fault = fault;
        }

        /** Throws it if it is an error, and otherwise returns it to be thrown. */
        public RuntimeException unwrap() {
            if (fault instanceof Error error) {
                throw error;
            }
            return (RuntimeException) fault;
        }
    }

    public GuardedListener(SearchListener listener) {
        this.listener = listener;
    }

    @Override
    public void expanded(Position position, long flags) {
        try {
            listener.expanded(position, flags);
        } catch (RuntimeException | AssertionError | LinkageError e) {
            throw new Thrown(e);
        }
    }

    @Override
    public void boundsChanged(long lowerBound, OptionalLong best) {
        try {
            listener.boundsChanged(lowerBound, best);
        } catch (RuntimeException | AssertionError | LinkageError e) {
            throw new Thrown(e);
        }
    }
}
