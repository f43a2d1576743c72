package dev.keymaze.lab.check;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Moves;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Position;
import dev.keymaze.core.Replay;
import dev.keymaze.core.Route;
import dev.keymaze.core.State;
import dev.keymaze.core.StateSpace;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Looks for the cheapest way to get stuck on a solvable level. Whether there is one is settled on {@link Places}, and
 * only then is the cheapest route sought.
 */
final class SoftlockSearch {
    private static final Softlock NONE = new Softlock.None();

    private final Level level;
    private final Budget budget;
    private final Maze maze;
    private final StateSpace space;

    SoftlockSearch(Level level, Budget budget) {
        this.level = level;
        this.budget = budget;
        this.maze = level.maze;
        this.space = maze.space();
    }

    Softlock find() {
        Optional<Softlock> early = space.facts().monotone()
                ? level.explore(this::suspectCells).flatMap(this::tryNearestSuspect)
                : Optional.empty();
        if (early.isPresent()) {
            return early.get();
        }
        Optional<Boolean> exists = level.explore(this::exists);
        if (!exists.orElse(true)) {
            return NONE;
        }
        return level.explore(this::cheapest)
                .orElse(exists.isPresent() ? new Softlock.Exists() : new Softlock.Unknown());
    }

    private boolean exists(PlaceGraph graph) {
        return canAlwaysTurnBack(graph) ? anyBestStateIsDoomed(graph) : Arrivals.anyDoomed(graph, level.helpful);
    }

    /** Returns whether opening a small door is the only move that cannot be taken back. */
    private boolean canAlwaysTurnBack(PlaceGraph graph) {
        State start = space.start();
        Moves back = space.newMoves(graph.search).jumpOnto(start.cell(), start.flags());
        return level.helpful != 0
                && !space.facts().hasOneWays()
                && space.facts().unstableFlags() == 0
                && back.count() == 1
                && back.flags(0) == start.flags();
    }

    /** A walker that can turn back can still fetch every key that it passed by, so only the best states need a look. */
    private boolean anyBestStateIsDoomed(PlaceGraph graph) {
        Prospects prospects = new Prospects(graph, level.helpful);
        try (Walk walk =
                new Walk(graph, level.helpful, graph.start(), space.start().flags())) {
            for (int state = walk.next(); state >= 0; state = walk.next()) {
                if (!graph.isRelay(walk.place(state)) && !prospects.canWin(walk.place(state), walk.flags(state))) {
                    return true;
                }
                if (!graph.isGoal(walk.place(state), walk.flags(state))) {
                    walk.expand(state);
                }
            }
        }
        return false;
    }

    private Softlock cheapest(PlaceGraph graph) {
        return StopSearch.suits(graph)
                ? new StopSearch(graph, level.helpful).find()
                : new CellSearch(graph, level.helpful).find();
    }

    /** Returns cells that include the first doomed one of every play that gets stuck. */
    private Route suspectCells(PlaceGraph graph) {
        return space.route(Arrivals.suspectPlaces(graph, level.helpful).stream()
                .flatMap(place ->
                        IntStream.range(0, graph.places.sourceCount(place)).map(i -> graph.places.source(place, i)))
                .toArray());
    }

    /**
     * No softlock costs less than the cheapest route to a suspect cell, so if that route is one, it is the answer. The
     * solver finds it far faster than {@link #cheapest} would when there are many keys.
     */
    private Optional<Softlock> tryNearestSuspect(Route cells) {
        if (cells.isEmpty()) {
            return Optional.of(NONE);
        }
        Outcome outcome = budget.solve(maze.withExits(cells, Goal.EXIT));
        if (!(outcome instanceof Outcome.Solved nearest)) {
            return outcome instanceof Outcome.NoRoute ? Optional.of(NONE) : Optional.empty();
        }
        State end = ((Replay.Legal) maze.replay(nearest.route())).end();
        for (Position passed : nearest.route()) {
            if (space.isGoal(space.grid().cell(passed), end.flags())) {
                return Optional.empty(); // Play may have ended on the way.
            }
        }
        return level.explore(
                        graph -> new Prospects(graph, level.helpful).canWin(graph.places.of(end.cell()), end.flags()))
                .filter(canWin -> !canWin)
                .map(doomed -> new Softlock.Found(nearest.cost(), nearest.route()));
    }
}
