package dev.keymaze.core;

import java.util.OptionalLong;

/** Watches a search, on the thread that runs it. A search without a listener pays one null check for each state. */
public interface SearchListener {
    /** A state is being expanded. {@link Terrain#keyNames} tells the keys among its flags. */
    default void expanded(Position position, long flags) {}

    /**
     * The bounds on the answer have closed in.
     *
     * @param lowerBound no route costs less
     * @param best the cost of the cheapest route found so far, if any
     */
    default void boundsChanged(long lowerBound, OptionalLong best) {}

    /** Returns whether to call the methods below, which slow a search down. It is asked once. */
    default boolean followsMoves() {
        return false;
    }

    /** The solver reckons that the state which it is about to expand lies this far from the goal. */
    default void estimated(long estimate) {}

    /** A state is being expanded. Only the search's own space, given here, can tell what all of its bits mean. */
    default void expanded(StateSpace space, State state) {}

    /** Returns whether still to hear of the moves that keep a state's flags, which are most. It is asked for each state. */
    default boolean followsEveryMove() {
        return true;
    }

    /** The {@link Search} has listed a move out of a state. The solver may have seen its end before, or may drop it. */
    default void generated(State from, Move move) {}
}
