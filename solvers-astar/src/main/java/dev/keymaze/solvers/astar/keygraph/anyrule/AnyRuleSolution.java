package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.run.GridWalk;
import dev.keymaze.graph.ItemLandmarks;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.graph.LegMoves;
import dev.keymaze.solvers.astar.keygraph.team.TeamRules;
import java.util.Optional;
import java.util.function.Function;

/** Solves one map by turns: its {@link PlainKeyTrial}, a {@link GridWalk} and {@link RuleBeam} for routes, and {@link RuleAStar}. */
public final class AnyRuleSolution {
    private static final String STATE_UNIT = "special cell and flags";

    /** The work of the first round, which settles most maps. Each round has twice that of the last. */
    private static final long FIRST_ROUND = 1 << 16;

    /** After a round of this much work, the map is hard enough to begin again with tuned bounds. */
    private static final long HARD = 4 * FIRST_ROUND;

    /** The most work that may go on tuning the bound of one item: about a tenth of a second. */
    private static final long TUNING = 1 << 24;

    /** The relaxation cannot be taken up where it stopped, so it gets more than the rest and is tried less often. */
    private static final int RELAXATIONS_SHARE = 64;

    /** A walk is run to its end once, and is the only quick way to a route through thousands of items. */
    private static final int WALKS_SHARE = 16;

    /** Two of each width that an int can say. */
    private static final int MOST_BEAMS = 2 * (Integer.SIZE - 1);

    private final Search search;
    private final LegGraph sketch;
    private final ItemLandmarks items;
    private final PlainKeyTrial asPlainKeys;

    private long relaxationWork;
    private boolean hasWalked;
    private int beams;

    private AnyRuleSolution(Search search, Solver plainKeys, LegGraph sketch, ItemLandmarks items) {
        this.search = search;
        this.sketch = sketch;
        this.items = items;
        this.asPlainKeys = new PlainKeyTrial(search, plainKeys, sketch, items);
        // Reducing the relaxation takes a sweep of the map for each key, before it can search at all.
        this.relaxationWork =
                RELAXATIONS_SHARE * (FIRST_ROUND + search.space().grid().size());
    }

    /**
     * Searches to the end, with a solver for maps of plain keys to hand. Returns nothing if the graph would not leave
     * room for a search, its costs are too large, or it lacks some moves, as it does those of a team.
     */
    public static Optional<Outcome> solve(Search search, Solver plainKeys) {
        search.countIn(STATE_UNIT);
        try (Budget building = search.budget().nest(Limits.NONE.withMaxBytes(search.bytesLeft() / 2))) {
            return building.attempt(() -> LegGraph.sketch(search.space(), LegGraph.Keep.EVERY_SPECIAL_CELL, building))
                    .flatMap(sketch -> {
                        ItemLandmarks items = new ItemLandmarks(sketch, search.budget());
                        return items.refutes()
                                ? Optional.of(search.noRoute())
                                : new AnyRuleSolution(search, plainKeys, sketch, items).relaxOrSearch(building);
                    });
        }
    }

    private Optional<Outcome> relaxOrSearch(Budget building) {
        StateSpace space = search.space();
        if (space.terrain().walkers() > 1) {
            return TeamRules.canBeMadePlain(space) ? asPlainKeys.run(Long.MAX_VALUE) : Optional.empty();
        }
        if (!LegMoves.takes(space)) {
            return Optional.empty();
        }
        int pickups = 1 + Long.bitCount(items.testedFlags()) + items.obtainableItems().length;
        return asPlainKeys
                .run(relaxationWork)
                .or(() -> building.attempt(() -> sketch.measured(items.flood()::reaches, building))
                        .filter(legs -> legs.digraph().hasRoomFor(pickups))
                        .map(legs -> closeTheGap(RuleGraph.of(legs, items, search))));
    }

    private Outcome closeTheGap(RuleGraph graph) {
        search.countIn(STATE_UNIT);
        Budget tables = search.budget().nest();
        RuleEstimator estimator = new RuleEstimator(graph, 0, tables);
        RuleAStar exact = new RuleAStar(graph, estimator, search.within(tables));
        for (long work = FIRST_ROUND; ; work *= 2) {
            Optional<Outcome> answer = exact.run(work);
            if (answer.isEmpty() && RELAXATIONS_SHARE * work >= 8 * relaxationWork) {
                relaxationWork = RELAXATIONS_SHARE * work;
                answer = asPlainKeys.run(relaxationWork);
            }
            if (answer.isPresent()) {
                return answer.get();
            }
            search.countIn(STATE_UNIT);
            if (work == HARD && items.obtainableItems().length > 0) {
                tables.close();
                tables = search.budget().nest();
                estimator = new RuleEstimator(graph, TUNING, tables);
                exact = new RuleAStar(graph, estimator, search.within(tables));
            }
            lookForARoute(graph, estimator, work);
        }
    }

    /** Until there is a route, looking for one gets most of the work. Beams widen for as long as they finish. */
    private void lookForARoute(RuleGraph graph, RuleEstimator estimator, long work) {
        if (search.best().isEmpty() && !hasWalked) {
            Optional<Optional<Route>> walked = inTurn(WALKS_SHARE * work, GridWalk::find);
            hasWalked = walked.isPresent();
            walked.flatMap(route -> route).ifPresent(search::offer);
        }
        inTurn(search.best().isPresent() ? work / 2 : 4 * work, turn -> widenBeams(graph, estimator, turn));
        search.best()
                .flatMap(best -> inTurn(2 * work, turn -> PickupAnnealing.vary(best.route(), graph, work / 2, turn)))
                .flatMap(route -> route)
                .ifPresent(search::offer);
    }

    /** Returns the result of a task, or nothing if it needs more work than this or half the memory. */
    private <T> Optional<T> inTurn(long work, Function<Search, T> task) {
        try (Budget turn = search.budget().nest(Limits.NONE.withMaxBytes(search.bytesLeft() / 2), work)) {
            return turn.attempt(() -> task.apply(search.within(turn)));
        }
    }

    /** Runs beams until the turn ends, and returns how many have finished. Every other one spares locks, which a hurried route wastes. */
    private int widenBeams(RuleGraph graph, RuleEstimator estimator, Search turn) {
        long leg = 1 + search.lowerBound() / (1 + items.obtainableItems().length + Long.bitCount(items.testedFlags()));
        for (; beams < MOST_BEAMS; beams++) {
            try (Budget own = turn.budget().nest()) {
                RuleBeam.run(graph, estimator, 1 << (beams / 2), beams % 2 == 0 ? leg : 0, search.within(own));
                own.checkTime();
            }
        }
        return beams;
    }
}
