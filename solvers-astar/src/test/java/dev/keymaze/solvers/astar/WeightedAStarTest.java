package dev.keymaze.solvers.astar;

import dev.keymaze.core.Solver;
import dev.keymaze.core.Solvers;

class WeightedAStarTest extends HastySolverContract {
    @Override
    protected Solver solver() {
        return Solvers.named("astar:weight=1.7");
    }
}
