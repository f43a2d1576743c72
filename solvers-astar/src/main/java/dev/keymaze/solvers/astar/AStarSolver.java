package dev.keymaze.solvers.astar;

import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Maze;
import dev.keymaze.core.Outcome;
import dev.keymaze.core.Search;
import dev.keymaze.core.Solver;
import dev.keymaze.core.Support;
import dev.keymaze.core.cell.Arguments;
import dev.keymaze.core.cell.Parameter;
import dev.keymaze.core.search.BestFirst;
import dev.keymaze.core.search.GridMoves;
import dev.keymaze.core.search.Order;
import java.util.List;

/**
 * A* over states, each a cell and the flags that are on. It always expands the open state with the least f = g + h,
 * where g is the cost so far and h is a heuristic's estimate of the rest. Here the exit lies behind a door, whose key
 * is the other way, and h is the distance to the exit by way of the key:
 *
 * <pre>
 *                   a     @     .     A     $
 *    with no key         0+5   1+6
 *    with key a    1+4   2+3   3+2   4+1   5+0
 * </pre>
 *
 * <p>The step to the right has f = 7, so it is still open when the goal is reached at f = 5, and is never expanded.
 *
 * <p>The loop is {@link BestFirst#step}, which {@code dijkstra}, {@code greedy} and {@code jps} share. It takes every
 * map, and is optimal with any admissible heuristic, consistent or not. With a {@code weight} above 1 it is weighted
 * A*, whose route may cost that many times the optimum.
 *
 * <pre>{@code Solver mine = new AStarSolver("mine", search -> (cell, flags) -> 0);}</pre>
 */
public final class AStarSolver implements Solver {
    private enum Kind {
        MANHATTAN,
        LANDMARKS
    }

    private static final Parameter<Double> WEIGHT =
            Parameter.number("weight", 1, 1000).orElse(1.0);
    private static final Parameter<Kind> HEURISTIC =
            Parameter.choice("heuristic", Kind.class).orElse(Kind.MANHATTAN);

    private final String name;
    private final Heuristic heuristic;
    private final double weight;

    /** Creates {@code astar}, whose heuristic is the {@link ManhattanHeuristic}. */
    public AStarSolver() {
        this("astar", new ManhattanHeuristic());
    }

    /** Creates an A* of this name with a heuristic of your own. */
    public AStarSolver(String name, Heuristic heuristic) {
        this(name, heuristic, 1);
    }

    private AStarSolver(String name, Heuristic heuristic, double weight) {
        this.name = name;
        this.heuristic = heuristic;
        this.weight = weight;
    }

    @Override
    public Outcome search(Search search) {
        Heuristic.Estimator estimator = heuristic.prepare(search);
        Order order = weight == 1 ? Order.aStar(estimator) : Order.weighted(estimator, weight);
        return GridMoves.findRoute(search, order, search.space()::isGoal)
                .map(route -> weight == 1 ? search.solved(route) : search.found(route))
                .orElseGet(search::noRoute);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String description() {
        return heuristic instanceof ManhattanHeuristic
                ? "A* with Manhattan distance by way of the missing keys"
                : "A* with a custom heuristic";
    }

    @Override
    public Support support(Maze maze) {
        return new Support.Takes(50);
    }

    @Override
    public List<Parameter<?>> options() {
        return heuristic instanceof ManhattanHeuristic ? List.of(WEIGHT, HEURISTIC) : List.of(WEIGHT);
    }

    @Override
    public Solver configured(Arguments options) {
        boolean usesLandmarks = options().contains(HEURISTIC) && options.get(HEURISTIC) == Kind.LANDMARKS;
        Heuristic withLandmarks = search -> heuristic.prepare(search).orHigher(new LandmarkHeuristic().prepare(search));
        return new AStarSolver(name, usesLandmarks ? withLandmarks : heuristic, options.get(WEIGHT));
    }

    @Override
    public double promisedRatio() {
        return weight;
    }
}
