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
}
