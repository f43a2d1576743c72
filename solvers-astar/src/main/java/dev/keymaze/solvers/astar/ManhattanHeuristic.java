package dev.keymaze.solvers.astar;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Jumps;
import dev.keymaze.core.Search;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.collect.IntList;
import dev.keymaze.graph.Landmarks;
import dev.keymaze.graph.LegGraph;
import java.util.OptionalLong;

/**
 * The heuristic of {@code astar}: the Manhattan distance to the goal by way of the needed keys that a state lacks, with
 * each step priced at the map's cheapest cell. With diagonals it is the octile or king distance. It is admissible on
 * every map.
 *
 * <p>A key is needed if it is a {@linkplain Landmarks landmark}: one that every route picks up. Finding those takes a
 * flood of the whole map.
 */
public final class ManhattanHeuristic implements Heuristic {
    /** On a map of more cells than this the flood is put off, since a near goal is found sooner without it. */
    private static final int SMALL_MAP = 1 << 15;

    /** Reaching a state takes about as long as flooding this many cells. */
    private static final int CELLS_PER_ESTIMATE = 8;

    /** Creates the heuristic. */
    public ManhattanHeuristic() {}

    @Override
    public Estimator prepare(Search search) {
        StateSpace space = search.space();
        if (search.maze().walkers() > 1) {
            return byTheNearestWalker(byWayOf(0, search), space);
        }
        long asked = space.goalFlags() & ~space.facts().unstableFlags();
        if (space.terrain().flags().isEmpty()) {
            return byWayOf(asked, search);
        }
        return space.grid().size() <= SMALL_MAP ? flooded(search) : floodedLater(byWayOf(asked, search), search);
    }

    /** Uses a weaker estimator until the search has taken as long as the flood will. A* needs only that both are admissible. */
    private static Estimator floodedLater(Estimator weaker, Search search) {
        return new Estimator() {
            private Estimator present = weaker;
            private long estimatesLeft = search.space().grid().size() / CELLS_PER_ESTIMATE;

            @Override
            public long estimate(int cell, long flags) {
                if (estimatesLeft-- == 0) {
                    present = flooded(search);
                }
                return present.estimate(cell, flags);
            }
        };
    }

    /** Goes by way of every landmark. If the flood cannot reach the goal, every state is a dead end. */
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
        return space.terrain().jumps().count() > 0 ? allowingJumps(onFoot, search, exit) : onFoot;
    }

    /** Bounds the routes that take no jump. A slide is a run of steps, each paid for, so it needs no care. */
    private static Estimator onFoot(Search search, long needed, Nearest exit) {
        long cellCost = search.space().facts().minCellCost();
        if (needed == 0) {
            return (cell, flags) -> cellCost * exit.distance(cell);
        }
        StateSpace space = search.space();
        KeyTour tour = new KeyTour(search, needed, exit);
        return (cell, flags) -> {
            long missing = needed & ~space.flagsOn(flags);
            return cellCost * (missing == 0 ? exit.distance(cell) : tour.length(cell, missing));
        };
    }

    /** A route that jumps or teleports at all walks to some place where it can, pays, and walks from some landing to the end. */
    private static Estimator allowingJumps(Estimator onFoot, Search search, Nearest exit) {
        Jumps jumps = search.space().terrain().jumps();

        long cellCost = search.space().facts().minCellCost();
        IntList origins = new IntList(search);
        long cheapestJump = Long.MAX_VALUE;
        long afterLanding = Long.MAX_VALUE;
        for (int jump = 0; jump < jumps.count(); jump++) {
            origins.add(jumps.origin(jump));
            cheapestJump = Math.min(cheapestJump, jumps.cost(jump));
        }
        for (int channel = 0; channel < jumps.channelCount(); channel++) {
            search.work(jumps.landingCount(channel));
            for (int i = 0; i < jumps.landingCount(channel); i++) {
                afterLanding = Math.min(afterLanding, exit.distance(jumps.landing(channel, i)));
            }
        }
        Nearest origin = new Nearest(search, origins.toArray());
        long fromTheJumpOn = cheapestJump + cellCost * afterLanding;
        return (cell, flags) ->
                Math.min(onFoot.estimate(cell, flags), cellCost * origin.distance(cell) + fromTheJumpOn);
    }

    /** Walkers may share the keys out among them, but one of them must get to an exit. */
    private static Estimator byTheNearestWalker(Estimator alone, StateSpace space) {
        return (cell, flags) -> {
            long least = alone.estimate(cell, flags);
            for (int other = 0; other < space.terrain().walkers() - 1; other++) {
                least = Math.min(least, alone.estimate(space.waiting(flags, other), flags));
            }
            return least;
        };
    }
}
