package dev.keymaze.solvers.astar.keygraph.bound;

/** What a tour must visit. Stops are numbered below 64, and no real leg undercuts a distance given here. */
public interface TourStops {
    /** Returns a bit for each stop. */
    long all();

    /** Returns whether the route goes on to an exit after its last stop. */
    boolean endsAtExit();

    /** Returns the stops that come before one, and all that come before those. */
    long before(int stop);

    long fromStart(int stop);

    long between(int from, int to);

    long toExit(int stop);
}
