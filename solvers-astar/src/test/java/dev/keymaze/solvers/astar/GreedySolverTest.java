package dev.keymaze.solvers.astar;

import dev.keymaze.core.Solver;

class GreedySolverTest extends HastySolverContract {
    @Override
    protected Solver solver() {
        return new GreedySolver();
    }
}
