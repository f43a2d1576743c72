package dev.keymaze.solvers.astar.keygraph.team;

import dev.keymaze.graph.Digraph;

/** A lower bound on what one {@link Crew} still pays to do its duties and, if no other crew can, to reach an exit. */
interface CrewBound {
    /**
     * Returns the bound, or at least {@link Digraph#FAR} if it cannot be done.
     *
     * @param stops where each walker of the team stands
     * @param missing the duties that are left
     */
    long estimate(long[] stops, long missing);

    /** Tunes its multipliers, if it has any, for the successors of this state. */
    default void tuneTo(long[] stops, long missing) {}
}
