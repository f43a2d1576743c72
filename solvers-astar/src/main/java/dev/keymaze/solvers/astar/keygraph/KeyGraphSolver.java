package dev.keymaze.solvers.astar.keygraph;

import dev.keymaze.core.Facts;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Support;
import dev.keymaze.solvers.astar.AStarSolver;
import java.util.Optional;

/**
 * The tuned solver, for maps where more keys can only help. It shrinks the maze to a small graph, works out which keys
 * are required and in what order, and then searches from key to key under strong lower bounds.
 */
public final class KeyGraphSolver implements Solver {
    /** With this many flags or fewer, searching the grid costs about as much as shrinking it. */
    private static final int FEW_FLAGS = 1;

    /** About the least that a node takes, with its edges, before the search has begun. */
    private static final long BYTES_OF_A_NODE = 200;

    /** Creates the solver, for {@link java.util.ServiceLoader}. */
    public KeyGraphSolver() {}

    @Override
    public String name() {
        return "keygraph";
    }

    @Override
    public String description() {
        return "A* from key to key, under strong bounds; for maps where more keys can only help";
    }

    @Override
    public String stateUnit() {
        return "key to key";
    }

    @Override
    public Support support(Maze maze) {
        Facts facts = maze.space().facts();
        if (facts.hasSlides()) {
            return new Support.Refuses(
                    "some moves slide on, so a key can hurt: an open door no longer stops the slide");
        }
        if (facts.unstableFlags() != 0) {
            return new Support.Refuses("some cells do more than add keys: they can turn a flag off, as a switch does");
        }
        if (!facts.monotone()) {
            return new Support.Refuses("entering some cells depends on more than holding a key, as at a small door");
        }
        return new Support.Takes(maze.space().terrain().flags().size() <= FEW_FLAGS ? 20 : 80);
    }

    @Override
    public Outcome search(Search search) {
        StateSpace space = search.space();
        if (space.terrain().flags().isEmpty() || space.isGoal(space.start())) {
            // The route is a single leg, and a graph built for it would be used once.
            return new AStarSolver().search(search);
        }
        long bytesLeft = search.bytesLeft();
        return searchIfGraphFits(search).orElseGet(() -> {
            // The grid's states take far less room each, and only as they are reached.
            search.charge(search.bytesLeft() - bytesLeft);
            return new AStarSolver().search(search);
        });
    }

    private static Optional<Outcome> searchIfGraphFits(Search search) {
        Passages passages = new Passages(search);
        Optional<Outcome> early = GridTrial.run(passages, search);
        if (early.isPresent()) {
            return early;
        }
        Places places = new Places(passages, search);
        if (places.count() * BYTES_OF_A_NODE > search.bytesLeft()) {
            return Optional.empty();
        }
        Optional<Problem> problem = Problem.of(places, search);
        return Optional.of(problem.isPresent() ? new Race(problem.get()).run(search) : search.noRoute());
    }
}
