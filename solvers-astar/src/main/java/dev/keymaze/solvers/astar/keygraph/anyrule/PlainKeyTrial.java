package dev.keymaze.solvers.astar.keygraph.anyrule;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Replay;
import dev.keymaze.core.Route;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.graph.ItemLandmarks;
import dev.keymaze.graph.LegGraph;
import dev.keymaze.graph.PlainKeyRelaxation;
import java.util.Optional;

/** Tries to settle a maze by its {@link PlainKeyRelaxation}, whose answer is a bound, and whose route may replay. */
final class PlainKeyTrial {
    private final Search search;
    private final Solver plainKeys;
    private Optional<Maze> relaxed;

    PlainKeyTrial(Search search, Solver plainKeys, LegGraph sketch, ItemLandmarks items) {
        this.search = search;
        this.plainKeys = plainKeys;
        this.relaxed = PlainKeyRelaxation.of(sketch, items, search);
    }

    /** Begins again with so much work, and returns the real maze's outcome if that proves it. */
    Optional<Outcome> run(long work) {
        if (relaxed.isEmpty()) {
            return Optional.empty();
        }
        Outcome outcome;
        try (Budget trial = search.budget().nest(Limits.NONE.withMaxBytes(search.bytesLeft() / 2), work)) {
            outcome = search.solveRelaxation(plainKeys, relaxed.get(), trial);
        }
        if (outcome instanceof Outcome.LimitReached stopped) {
            stopped.best().map(Outcome.Candidate::route).filter(this::replays).ifPresent(search::offer);
            search.budget().checkTime();
            relaxed = stopped.limit() == Outcome.Limit.TIME ? relaxed : Optional.empty();
            return Optional.empty();
        }
        relaxed = Optional.empty();
        if (!(outcome instanceof Outcome.Solved solved)) {
            return outcome instanceof Outcome.NoRoute ? Optional.of(search.noRoute()) : Optional.empty();
        }
        if (replays(solved.route())) {
            search.offer(solved.route());
        }
        return search.best().filter(best -> best.cost() <= solved.cost()).map(best -> search.solved(best.route()));
    }

    private boolean replays(Route route) {
        return search.maze().replay(route) instanceof Replay.Legal legal && legal.meetsGoal();
    }
}
