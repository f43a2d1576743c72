package dev.keymaze.solvers.astar;

import dev.keymaze.core.Heuristic;
import dev.keymaze.core.Solver;
import dev.keymaze.testkit.SolverContract;
import java.util.SplittableRandom;

/** A* with a heuristic that is admissible, but forgets all that it knows at about half of the states. */
class InconsistentHeuristicTest extends SolverContract {
    @Override
    protected Solver solver() {
        return new AStarSolver("fickle", search -> {
            Heuristic.Estimator sound = new ManhattanHeuristic().prepare(search);
            return (cell, flags) ->
                    new SplittableRandom(31 * flags + cell).nextBoolean() ? sound.estimate(cell, flags) : 0;
        });
    }
}
