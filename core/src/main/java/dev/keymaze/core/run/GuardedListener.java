package dev.keymaze.core.run;

import dev.keymaze.core.Move;
import dev.keymaze.core.Position;
import dev.keymaze.core.SearchListener;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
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
        guard(() -> listener.expanded(position, flags));
    }

    @Override
    public void boundsChanged(long lowerBound, OptionalLong best) {
        guard(() -> listener.boundsChanged(lowerBound, best));
    }

    @Override
    public boolean followsMoves() {
        return listener.followsMoves();
    }

    @Override
    public boolean followsEveryMove() {
        return listener.followsEveryMove();
    }

    @Override
    public void estimated(long estimate) {
        guard(() -> listener.estimated(estimate));
    }

    @Override
    public void expanded(StateSpace space, State state) {
        guard(() -> listener.expanded(space, state));
    }

    @Override
    public void generated(State from, Move move) {
        guard(() -> listener.generated(from, move));
    }

    private static void guard(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException | AssertionError | LinkageError e) {
            throw new Thrown(e);
        }
    }
}
