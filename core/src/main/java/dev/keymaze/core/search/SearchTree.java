package dev.keymaze.core.search;

/**
 * The cheapest way that a search has found to each state. A state is a place, such as a cell or a node of a graph,
 * and flags. Each state has an int id, for queues to hold. It is <em>open</em> from when a cheaper way to it is found
 * until it is <em>closed</em> to be expanded.
 */
public interface SearchTree {
    /** What {@link #improve} returns for a way that is no cheaper. */
    int NO_BETTER = -1;

    /** Returns the id of the start, which begins open and at cost 0. */
    int start();

    /** Records a move that reaches a state at a total cost, opens it and returns its id; or returns {@link #NO_BETTER}. */
    int improve(int place, long flags, long cost, int fromPlace, long fromFlags);

    /** Closes a state, and returns whether it was open. If not, the id came from an outdated queue entry. */
    boolean close(int id);

    /** Returns a state's place. */
    int place(int id);

    /** Returns a state's flags. */
    long flags(int id);

    /** Returns the cost of the cheapest known way to a state. */
    long cost(int id);
}
