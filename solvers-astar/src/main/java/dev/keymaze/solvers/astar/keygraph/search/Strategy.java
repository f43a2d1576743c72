package dev.keymaze.solvers.astar.keygraph.search;

/** One way to close the gap between the lower bound and the {@link Incumbent}, which can be paused and resumed. */
public interface Strategy {
    /** Goes on for about so much work. It may return sooner, and may overrun by a step that it cannot divide. */
    void run(long work);

    /** Returns whether it has work to do now. If not, its last lower bound still holds. */
    boolean canRun();

    /** Returns a cost that no route undercuts, unless the incumbent does. */
    default long lowerBound() {
        return 0;
    }

    /** Returns whether it expects its bound to stall, so that a lead over the other strategies says nothing. */
    default boolean expectsToStall() {
        return false;
    }
}
