package dev.keymaze.solvers.astar.keygraph.search;

/** One way to close the gap between the lower bound and the {@link Incumbent}, which can be run a little at a time. */
interface Strategy {
    /** Works until the work done reaches a mark, or there is no more to do. */
    void runUntil(long workMark);

    /** Returns a cost that no route undercuts, unless the incumbent does. */
    default long lowerBound() {
        return 0;
    }

    /** Returns whether it must not be run again. Its last bound still holds. */
    default boolean hasGivenUp() {
        return false;
    }
}
