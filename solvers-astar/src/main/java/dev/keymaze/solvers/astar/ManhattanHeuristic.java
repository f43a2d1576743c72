package dev.keymaze.solvers.astar;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Jumps;
import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.analysis.Landmarks;
import dev.keymaze.core.analysis.LegGraph;
import dev.keymaze.core.collect.IntList;
import java.util.OptionalLong;

/**
 * The heuristic of {@code astar}: the Manhattan distance to the goal by way of the needed keys that a state lacks,
 * with each step at the price of the map's cheapest cell. It is admissible on every map.
 */
public final class ManhattanHeuristic implements Heuristic {
    /** On a larger map the flood waits, in case the goal is near. */
    private static final int SOON_FLOODED = 1 << 15;

    /** Reaching a state takes about as long as flooding this many cells. */
    private static final int CELLS_PER_ESTIMATE = 8;

    /** Creates the heuristic. */
    public ManhattanHeuristic() {}

    @Override
    public Estimator prepare(Search search) {
        StateSpace space = search.space();
        long asked = space.goalFlags() & ~space.facts().unstableFlags();
        if (space.terrain().flags().isEmpty()) {
            return byWayOf(asked, search);
        }
        int cells = space.grid().size();
        return cells <= SOON_FLOODED
                ? flooded(search)
                : new LateEstimator(byWayOf(asked, search), cells / CELLS_PER_ESTIMATE, () -> flooded(search));
    }

    /** Goes by way of every key that the flood shows to be needed. */
    private static Estimator flooded(Search search) {
        StateSpace space = search.space();
        OptionalLong needed;
        try (Budget scratch = search.budget().nest()) {
            needed = new Landmarks(LegGraph.sketch(space, LegGraph.Keep.leastFor(space), scratch), scratch).required();
        }
        return needed.isPresent() ? byWayOf(needed.getAsLong(), search) : (cell, flags) -> DEAD_END;
    }

    private static Estimator byWayOf(long needed, Search search) {
        StateSpace space = search.space();
        Nearest exit = new Nearest(search, space.goal().needsExit() ? space.exits() : new int[0]);
        Estimator onFoot = onFoot(search, needed, exit);
        return space.facts().hasJumps() ? allowingJumps(onFoot, search, exit) : onFoot;
    }

    /** Bounds the routes that take no jump. A slide is a run of steps, each paid for, so it needs no care. */
    private static Estimator onFoot(Search search, long needed, Nearest exit) {
        long stepCost = search.space().facts().minStepCost();
        if (needed == 0) {
            return (cell, flags) -> stepCost * exit.steps(cell);
        }
        KeyTour tour = new KeyTour(search, needed, exit);
        return (cell, flags) -> {
            long missing = needed & ~flags;
            return stepCost * (missing == 0 ? exit.steps(cell) : tour.steps(cell, missing));
        };
    }

    /** A route that jumps at all walks to some jump, pays for it, and walks from some landing to the end. */
    private static Estimator allowingJumps(Estimator onFoot, Search search, Nearest exit) {
        Jumps jumps = search.space().terrain().jumps();
        long stepCost = search.space().facts().minStepCost();
        IntList origins = new IntList(search);
        long cheapestJump = Long.MAX_VALUE;
        for (int jump = 0; jump < jumps.count(); jump++) {
            origins.add(jumps.origin(jump));
            cheapestJump = Math.min(cheapestJump, jumps.cost(jump));
        }
        Nearest origin = new Nearest(search, origins.toArray());
        long fromTheJumpOn = cheapestJump + stepCost * stepsAfterLanding(search, jumps, exit);
        return (cell, flags) -> Math.min(onFoot.estimate(cell, flags), stepCost * origin.steps(cell) + fromTheJumpOn);
    }

    private static long stepsAfterLanding(Search search, Jumps jumps, Nearest exit) {
        long fewest = Long.MAX_VALUE;
        for (int channel = 0; channel < jumps.channelCount(); channel++) {
            search.work(jumps.landingCount(channel));
            for (int i = 0; i < jumps.landingCount(channel); i++) {
                fewest = Math.min(fewest, exit.steps(jumps.landing(channel, i)));
            }
        }
        return fewest;
    }
}
