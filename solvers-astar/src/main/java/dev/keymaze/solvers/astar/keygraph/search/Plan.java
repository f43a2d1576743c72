package dev.keymaze.solvers.astar.keygraph.search;

import dev.keymaze.solvers.astar.keygraph.bound.KeyChoice;
import dev.keymaze.solvers.astar.keygraph.legs.Leg;
import dev.keymaze.solvers.astar.keygraph.reduce.KeyGraph;
import java.util.List;

/** A route for a {@link KeyChoice}, leg by leg. It is legal if it borrows no key. */
record Plan(long cost, List<Visit> visits) {
    record Visit(int target, Leg leg) {}

    /** Returns the keys that it uses without having picked them up. */
    long borrowed(KeyGraph map) {
        long held = 0;
        long borrowed = 0;
        for (Visit visit : visits) {
            borrowed |= visit.leg.doors() & ~held;
            held |= map.gives(visit.leg.stop());
        }
        return borrowed;
    }
}
