package dev.keymaze.solvers.astar.keygraph;

import java.util.List;

/** A route for a {@link Choice}, leg by leg. It is legal if it borrows no key. */
record Plan(long cost, List<Leg> legs) {
    record Leg(int target, Way way) {}

    /** Returns the keys that it uses. */
    long doors() {
        long doors = 0;
        for (Leg leg : legs) {
            doors |= leg.way.doors();
        }
        return doors;
    }

    /** Returns the keys that it uses without having picked them up. */
    long borrowed(Keys keys) {
        long held = 0;
        long borrowed = 0;
        for (Leg leg : legs) {
            borrowed |= leg.way.doors() & ~held;
            held |= keys.gives[leg.way.stop()];
        }
        return borrowed;
    }
}
