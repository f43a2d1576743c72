package dev.keymaze.solvers.astar.jps;

import dev.keymaze.core.Budget;
import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Limits;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Neighbourhood;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.RuleKind;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.StateSpace;
import dev.keymaze.core.Support;
import dev.keymaze.solvers.astar.AStarSolver;
import dev.keymaze.solvers.astar.LandmarkHeuristic;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;

/** Jump point search: A* from corner to corner, for one walker with octile moves among plain floor and walls. */
public final class JumpPointSolver implements Solver {

    /** Each jump point is tried against each exit, so with more exits than this {@code astar} suits a map better. */
    private static final int FEW_EXITS = 64;

    /** Creates the solver. */
    public JumpPointSolver() {}

    @Override
    public String name() {
        return "jps";
    }

    @Override
    public String description() {
        return "Jump point search: A* from corner to corner; for plain floor and walls with octile moves";
    }

    @Override
    public String stateUnit() {
        return "jump points";
    }

    @Override
    public Support support(Maze maze) {
        if (maze.moves() != Neighbourhood.OCTILE) {
            return new Support.Refuses("its jumps are for octile moves, and this map's are " + maze.moves());
        }
        if (maze.space().terrain().specialCells().length > 0) {
            return new Support.Refuses("some cells are neither floor nor wall, and a jump would pass over their rules");
        }
        return Support.onlyFor(
                EnumSet.of(RuleKind.DIAGONALS), maze, maze.exits().size() <= FEW_EXITS ? 90 : 10);
    }

    @Override
    public Outcome search(Search search) {
        Budget half = search.budget().nest(Limits.NONE.withMaxBytes(search.bytesLeft() / 2));
        Optional<JumpPointGraph> graph = half.attempt(() -> search.within(half).precomputed(JumpPointGraph.OF_TERRAIN));
        if (graph.isPresent()) {
            return search(search, graph.get());
        }
        // The index would not fit. Plain A* takes room only for the cells that it reaches.
        half.close();
        search.countIn(CELL_AND_FLAGS);
        return new AStarSolver().search(search);
    }

    private static Outcome search(Search search, JumpPointGraph graph) {
        Heuristic.Estimator estimator = landmarks(search, graph).orElse((cell, flags) -> 0);
        JumpPointTree tree =
                Objects.requireNonNullElseGet(graph.spareTrees.poll(), () -> new JumpPointTree(graph.points));
        Outcome outcome = new JumpPointSearch(search, graph, tree, estimator).run();
        graph.spareTrees.add(tree);
        StateSpace space = search.space();
        graph.countSearch(
                space.start().cell(), space.exits()[0], outcome.stats().expanded());
        return outcome;
    }

    /** Returns the landmarks once the map has had enough queries, unless they would take half of this one's time or memory. */
    private static Optional<Heuristic.Estimator> landmarks(Search search, JumpPointGraph graph) {
        if (!graph.hasPaidForLandmarks()) {
            return Optional.empty();
        }
        Duration halfTheTime = Duration.ofNanos(Math.max(0, search.budget().nanosLeft() / 2));
        Budget half = search.budget().nest(Limits.NONE.withTimeout(halfTheTime).withMaxBytes(search.bytesLeft() / 2));
        Optional<Heuristic.Estimator> landmarks =
                half.attempt(() -> new LandmarkHeuristic().prepare(search.within(half)));
        if (landmarks.isEmpty()) {
            half.close();
            graph.putOffLandmarks();
        }
        return landmarks;
    }
}
