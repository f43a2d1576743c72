package dev.keymaze.lab.check;

import dev.keymaze.core.Goal;
import dev.keymaze.core.Maze;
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

    /** Says whether there is a softlock, and gives its route only where that comes cheaply. */
    Softlock settle() {
        Optional<Softlock> early = space.facts().monotone()
                ? level.explore(this::suspectCells).flatMap(this::tryNearestSuspect)
                : Optional.empty();
        return early.or(() -> level.explore(this::exists).map(exists -> exists ? new Softlock.Exists() : NONE))
                .orElse(new Softlock.Unknown());
    }

    /** Searches for whatever {@link #settle} left open. */
    Softlock complete(Softlock settled) {
        boolean open = settled instanceof Softlock.Exists || settled instanceof Softlock.Unknown;
        return open ? level.explore(this::cheapest).orElse(settled) : settled;
    }

    private boolean exists(PlaceGraph graph) {
        return level.canTurnBack() ? new DoorSets(graph, level).anyStuck() : Arrivals.anyDoomed(graph, level);
    }

    private Softlock cheapest(PlaceGraph graph) {
        return StopSearch.suits(graph) ? new StopSearch(graph, level).find() : new CellSearch(graph, level).find();
    }

    /** Returns cells that include the first doomed one of every play that gets stuck. */
    private Route suspectCells(PlaceGraph graph) {
        return space.route(Arrivals.suspectPlaces(graph, level).stream()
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
        return level.explore(graph -> new Prospects(graph, level).canWin(graph.places.of(end.cell()), end.flags()))
                .filter(canWin -> !canWin)
                .map(doomed -> new Softlock.Found(nearest.cost(), nearest.route()));
    }
}
